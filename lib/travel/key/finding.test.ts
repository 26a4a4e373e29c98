import { expect, test } from 'vitest';
import { at, playDay, SURE_NAVIGATOR, tableOn } from '@/lib/commands/testing/table';
import { outsetFor } from '@/lib/forecast/outset';
import { BLANK_WRITING } from '@/lib/terms/key';
import { searchKey } from '@/lib/views/key';

const entry = (column, name, more = {}) => ({
  ...BLANK_WRITING,
  hex: at(column),
  name,
  text: `Truth of ${name}`,
  ...more,
});
const bring = (table, entries, prune = false) => table.send('key.import', { entries, first: 1, prune });
const keyed = (...entries) =>
  bring(
    tableOn('plains plains plains plains plains', { party: [SURE_NAVIGATOR], stores: { food: 99, water: 99 } }),
    entries,
  );
const walk = (table, column) => table.send('route.set', { via: [at(column)] }).send('day.resolve');
const known = (table) =>
  Object.values(table.table.places)
    .map(({ name }) => name)
    .sort();
const idOf = (table, name) => Object.keys(table.trek.key).find((id) => table.trek.key[id].name === name);

test('entering finds what is obvious, lucky or in sight, and stops the day', async () => {
  const table = keyed(
    entry(1, 'Ferry'),
    entry(1, 'Cache', { found: 'hidden', chance: 25 }),
    entry(1, 'Cellar', { found: 'hidden', chance: 24 }),
    entry(1, 'Door', { found: 'secret', chance: 100 }),
    entry(3, 'Spire', { found: 'landmark', range: 2 }),
    entry(4, 'Peak', { found: 'landmark', range: 2 }),
  ).load(/luck/, 25);
  walk(table, 2);
  expect(table.gm.stop.kind).toBe('found');
  expect(known(table)).toEqual(['Cache', 'Ferry', 'Spire']);
  expect(table.table.log.map(({ text }) => text)).toContain('The party found Ferry.');
  expect(JSON.stringify([table.entries.get(table.sequence), table.gm, table.table])).not.toContain('Truth');
  await table.undo();
  expect(known(table)).toEqual([]);
});

test.each([
  [10, ['Cellar']],
  [11, []],
])('a passive Perception of 10 against a Search DC of %i finds %j', (searchDc, found) => {
  const table = keyed(entry(1, 'Cellar', { found: 'hidden' }));
  const ruleset = structuredClone(table.trek.ruleset);
  ruleset.terrains.plains.searchDc = searchDc;
  expect(known(walk(table.send('ruleset.set', { ruleset }), 2))).toEqual(found);
});

test('exploring finds what is hidden, and only the GM what is secret', () => {
  const table = keyed(entry(0, 'Cellar', { found: 'hidden' }), entry(0, 'Door', { found: 'secret' }));
  table.send('traveller.add', { sheet: { ...table.trek.travellers.Rhea.sheet, name: 'Tam' } });
  table.send('day.plan', { mode: 'explore' });
  for (let day = 0; day < 8; day++) playDay(table);
  expect(known(table)).toEqual(['Cellar']);
  expect(known(table.send('entry.reveal', { id: idOf(table, 'Door') }))).toEqual(['Cellar', 'Door']);
});

test('coming back stops for what happened, which importing again keeps', () => {
  const table = walk(keyed(entry(1, 'Ferry'), entry(1, 'Shed'), entry(4, 'Gibbet')), 2);
  const id = idOf(table, 'Ferry');
  table.send('entry.remember', { id, happened: 'They cut the rope.' });
  while (table.trek.party.route.length > 0 || table.trek.day.phase !== 'dawn') playDay(table);
  bring(table, [entry(1, 'Ferry', { text: 'Rewritten' })], true);
  expect(Object.values(table.trek.key).map(({ text }) => text)).toEqual(['Rewritten', 'Truth of Shed']);
  walk(table, 0);
  expect(table.gm.stop).toEqual({ kind: 'found', entries: [id] });
  expect(searchKey(table.trek, 'ROPE cut').hits).toEqual([{ hex: at(1), number: '0201', name: 'Ferry' }]);
  expect(searchKey(table.trek, '0201').hits).toHaveLength(2);
});

test('what is unfound or the GM’s changes no byte that a player gets', () => {
  const [plain, secret] = [
    keyed(entry(1, 'Ferry')),
    keyed(
      entry(1, 'Aa', { found: 'secret' }),
      entry(1, 'Ab', { found: 'hidden' }),
      entry(1, 'Ferry', { text: 'A trap' }),
      entry(4, 'Far'),
    ),
  ].map((table) => JSON.stringify([walk(table, 2).table, outsetFor(table.trek, false), playDay(table).table]));
  expect(secret).toBe(plain);
});
