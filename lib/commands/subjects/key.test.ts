import { describe, expect, test } from 'vitest';
import { LIMITS } from '@/lib/input/limits';
import { BLANK_WRITING, NOTE_GLYPH } from '@/lib/terms/key';
import { entryIn, noting } from '../testing/entries';
import { at, SURE_NAVIGATOR, tableOn } from '../testing/table';

const plains = () => tableOn('plains plains plains', { party: [SURE_NAVIGATOR], stores: { food: 99, water: 99 } });
const bring = (table, entries, prune = false) => table.send('key.import', { entries, first: 1, prune });
const WEIR = { ...BLANK_WRITING, hex: at(1), name: 'Weir', text: 'Eels.' };

describe('two windows that edit one entry', () => {
  const opened = () => plains().send('entry.set', { entry: WEIR });
  const save = (table, change) =>
    table.send('entry.set', { id: 'id1', was: WEIR, entry: { ...WEIR, glyph: 'position-marker', ...change } });

  test('each keep the fields that only they changed', () => {
    const table = save(opened(), { name: 'Eel Weir', glyph: 'well', picture: 'traps', clues: ['Wet'] });
    expect(save(table, { text: 'Eels and a bell.' }).trek.key.id1).toEqual({
      ...WEIR,
      ...{ name: 'Eel Weir', glyph: 'well', picture: 'traps', clues: ['Wet'], text: 'Eels and a bell.' },
    });
  });

  test('cannot write over each other, but can agree', () => {
    const table = save(opened(), { text: 'Pike.' });
    expect(() => save(table, { name: 'Eel Weir', text: 'Perch.' })).toThrow(/changed elsewhere/);
    expect(save(table, { text: 'Pike.' }).trek.key.id1).toMatchObject({ name: 'Weir', text: 'Pike.' });
  });

  test('put it back by saving it, if the other has removed it', () => {
    const table = save(opened().send('entry.remove', { id: 'id1' }), { text: 'Pike.' });
    expect(table.trek.key.id1).toMatchObject({ name: 'Weir', text: 'Pike.' });
  });

  test('cannot write over each other’s note of what happened', () => {
    const table = opened().send('entry.reveal', { id: 'id1' });
    const remember = (happened, was) => table.send('entry.remember', { id: 'id1', happened, was });
    remember('They paid.', '');
    expect(() => remember('They ran.', '')).toThrow(/changed elsewhere/);
    expect(remember('They paid. They ran.', 'They paid.').trek.finds.id1.happened).toBe('They paid. They ran.');
  });
});

describe('a note', () => {
  test('is off the party’s map and stops no day, even if it was a place that they had found', () => {
    const table = plains().send('entry.set', { entry: WEIR }).send('entry.reveal', { id: 'id1' });
    table.send('entry.set', { id: 'id1', entry: { ...WEIR, glyph: NOTE_GLYPH, found: 'secret' } });
    table.send('route.set', { via: [at(2)] }).send('day.resolve');
    expect(table.table.places).toEqual({});
    expect(table.gm.stop?.kind).not.toBe('found');
  });

  test('cannot be revealed, and outlasts an import that removes what its file lacks', () => {
    const table = plains().send('entry.set', { entry: noting(at(1), 'Hush').entry });
    expect(() => table.send('entry.reveal', { id: 'id1' })).toThrow(/only for you/);
    expect(bring(table, [WEIR], true).trek.key.id1.text).toBe('Hush');
  });
});

test('importing again tells apart entries that share a name, in whatever order they come', () => {
  const twins = ['A cache', 'A grave'].map((players) => ({ ...WEIR, found: 'hidden', players }));
  const table = bring(plains(), twins).send('entry.reveal', { id: 'id1' });
  expect(bring(table, twins.toReversed()).trek.key.id1.players).toBe('A cache');
});

describe('an entry that is on the card', () => {
  const den = (name, more = {}) => entryIn(at(0), 'lair', name, { text: 'Two cubs.', ...more });
  const onCard = (more = {}) => plains().send('entry.set', den('Den', more)).send('encounter.call');
  const end = (table, more = {}) =>
    table.send('encounter.end', { ending: 'avoided', hours: 0, awardXp: false, next: 'pause', ...more });

  test('keeps what is written in the key meanwhile', () => {
    const table = onCard({ picture: 'bear' });
    table.send('entry.set', { id: 'id1', ...den('Bear Den', { text: 'Three cubs.' }) });
    end(table.send('encounter.edit', { script: { readAloud: 'It stinks.' } }));
    const { name, text, players, picture } = table.trek.key.id1;
    expect([name, text, players, picture]).toEqual(['Bear Den', 'Three cubs.', 'It stinks.', undefined]);
  });

  test('keeps both versions of a text that is changed in the key and on the card', () => {
    const table = onCard().send('entry.set', { id: 'id1', ...den('Den', { text: 'Three cubs.' }) });
    end(table.send('encounter.edit', { script: { doing: 'Asleep.' } }));
    expect(table.trek.key.id1.text).toBe('Three cubs.\n\nAsleep.');
  });

  test('keeps the end of a text that was too long for the card', () => {
    const table = onCard({ text: `${'a'.repeat(LIMITS.textLength)} The end.` });
    end(table.send('encounter.edit', { script: { doing: 'Asleep.' } }));
    expect(table.trek.key.id1.text).toBe('Asleep. The end.');
  });

  test.each([false, true])('is not mistaken for another once it is removed (cleared: %s)', (cleared) => {
    const warren = den('Warren', { text: 'Rats.' });
    const table = onCard().send('entry.set', warren).send('entry.remove', { id: 'id1' });
    end(table, { cleared });
    expect([table.trek.key.id2, table.trek.finds.id2]).toEqual([warren.entry, undefined]);
  });
});
