import { expect, test } from 'vitest';
import { BLANK_SHEET } from '@/lib/character/blank-sheet';
import { parseCommand } from '@/lib/commands/all';
import { entryIn } from '@/lib/commands/testing/entries';

const place = (fields) => ({ type: 'entry.set', ...entryIn(1, 'lair', 'Den', fields) });
const sheet = (fields) => ({ type: 'traveller.add', sheet: { ...BLANK_SHEET, ...fields } });
const table = (...rows) => ({ type: 'tables.add', tables: [{ name: 'Fen', dice: '1d6', rows }] });
const ROW = { from: 1, to: 2, text: 'Frogs' };

function refusalOf(command) {
  try {
    parseCommand(command);
  } catch (refusal) {
    return refusal;
  }
}

test.each([
  [place({ clues: Array(11).fill('Tracks') }), 'The clues must number at most 10.'],
  [place({ clues: ['Tracks', 'x'.repeat(301)] }), 'Clue 2 must be at most 300 characters.'],
  [place({ name: ' ' }), 'The name cannot be blank.'],
  [place({ name: undefined }), 'The name must be given.'],
  [place({ name: 7 }), 'The name must be text.'],
  [place({ kind: 'castle' }), 'The kind must be one of the choices on offer.'],
  [place({ glyph: '<b>' }), 'The symbol cannot be understood.'],
  [
    sheet({ name: 'Pip', abilities: { ...BLANK_SHEET.abilities, wis: 11 } }),
    'The Wisdom must be a whole number from -5 to 10.',
  ],
  [table(), 'The rows of table 1 cannot be left empty.'],
  [table(ROW, { ...ROW, text: 'x'.repeat(4001) }), 'The text of row 2 must be at most 4000 characters.'],
  [table(ROW, { ...ROW, from: 3 }), 'Check row 2. A range must run from low to high.'],
  [{ type: 'stores.set', waterCapacity: -1 }, 'The water capacity must be a number from 0 to 10000000.'],
  [
    { type: 'route.accept', proposal: 'a', extra: 1 },
    'Hexmarch could not understand that. Reload the page, then try again.',
  ],
])('a wrong field is told in plain words: %#', (command, sentence) => {
  expect(refusalOf(command).message).toBe(sentence);
});

test('a form is told which field to mark', () => {
  expect(refusalOf(table(ROW, { ...ROW, text: 'x'.repeat(4001) }))).toMatchObject({
    field: ['tables', '0', 'rows', '1', 'text'],
  });
});
