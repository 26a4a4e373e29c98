import { expect, test } from 'vitest';
import { readText } from '../read-text';
import { foundryTable } from '../testing/files';
import { readFoundryTables } from './foundry';

const rowsOf = (...results) => readFoundryTables(foundryTable(results)).tables[0].rows;

test('ranges decide, whatever the weights and the order', () =>
  expect(rowsOf({ range: [6, 6], weight: 9, text: 'Heron' }, { range: [1, 5], weight: 1, text: 'Eels' })).toEqual([
    { from: 1, to: 5, text: 'Eels' },
    { from: 6, to: 6, text: 'Heron' },
  ]));

test.each([
  [{ name: '', description: '<p>Eels</p><p>&amp; leeches</p>' }, 'Eels & leeches'],
  [{ name: 'Heron', description: '' }, 'Heron'],
  [{ name: 'Heron', description: 'Fishing' }, 'Heron: Fishing'],
  [{ text: '[[/r 1d4]] @UUID[Compendium.pack.Actor.x1]{Bog hags}' }, '[[/r 1d4]] Bog hags'],
  [{ text: '@Actor[Old Meg]<script>alert(1)</script> if luck < 3' }, 'Old Meg if luck < 3'],
])('the label of %j', (result, text) => expect(rowsOf({ range: [1, 6], ...result })[0].text).toBe(text));

test('a formula is kept even if it does not fit, and replaced only if it is not dice', () => {
  const read = (formula) => readFoundryTables(foundryTable([{ range: [1, 100], text: 'Eels' }], { formula }));
  expect(read('1d101').tables[0].dice).toBe('1d101');
  expect(read('').tables[0].dice).toBe('1d100');
  expect(read('1d20 + @luck')).toMatchObject({
    tables: [{ dice: '1d100' }],
    problems: [expect.stringContaining('1d20 + @luck')],
  });
});

test('a file of result ids holds no table', () =>
  expect(() => rowsOf('k1', 'k2')).toThrow('only the ids of its results'));

const only = (name, result, more = {}) => foundryTable([{ range: [1, 6], ...result }], { name, ...more });
const BIRDS = 'abcdefgh12345678';

test.each([
  { type: 1, collection: 'RollTable', resultId: BIRDS, text: 'Old name' },
  { type: 'pack', documentCollection: 'world.fen', documentId: BIRDS, text: 'Old name' },
  { type: 'document', documentUuid: 'RollTable.zzzzzzzz12345678', name: 'Birds' },
  { type: 'text', text: `@UUID[RollTable.${BIRDS}]{fowl}` },
])('%j rolls on another table', (result) =>
  expect(readFoundryTables([only('Fen', result), only('Birds', { text: 'Heron' }, { _id: BIRDS })])).toMatchObject({
    tables: [{ rows: [{ text: '[[Birds]]' }] }, {}],
    problems: [],
  }),
);

test('an inline roll that we cannot roll is no link', () =>
  expect(rowsOf({ range: [1, 6], text: '[[1d6x + @mod]] eels, [[2d4r1]] rats' })[0].text).toBe(
    '[[1d6x + @mod]] eels, [[2d4r1]] rats',
  ));

test('a pack keeps the last line for each id, and names what it leaves out', () => {
  const lines = [
    only('Draft', { text: 'Eels' }, { _id: 'a' }),
    only('Gone', { text: 'Eels' }, { _id: 'b' }),
    foundryTable([], { name: 'Blank' }),
    only('Fen', { text: 'Eels' }, { _id: 'a' }),
    { _id: 'b', $$deleted: true },
  ].map((line) => JSON.stringify(line));
  expect(readText(lines.join('\r\n'), 'fen.db')).toMatchObject({
    tables: [{ name: 'Fen' }],
    problems: [expect.stringContaining('“Blank” was left out')],
  });
  expect(() => readText(lines.join('\n').slice(0, -5), 'fen.db')).toThrow('Line 5 of this pack is cut short');
});

test('YAML is read when pasted, and a fault in it is given its line', () => {
  const yaml = (name) => `name: ${name}\nresults:\n  - range: [1, 4]\n    text: >-\n      Eels in\n      a trap\n`;
  expect(readText(`---\n${yaml('Fen')}---\n${yaml('Mere')}`).tables).toEqual(
    ['Fen', 'Mere'].map((name) => ({ name, dice: '1d4', rows: [{ from: 1, to: 4, text: 'Eels in a trap' }] })),
  );
  expect(() => readText(yaml('Fen: wet'), 'fen.yml')).toThrow(/YAML.*line 1/);
  expect(() => readText('port: 80\nhost: here', 'app.yml')).toThrow('neither a Foundry roll table');
});
