import { expect, test } from 'vitest';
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
