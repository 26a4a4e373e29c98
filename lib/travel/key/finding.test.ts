import { describe, expect, test } from 'vitest';
import { terrainAt } from '@/lib/atlas/chunks';
import { blankAtlas } from '@/lib/atlas/strokes';
import { at, playDay, SURE_NAVIGATOR, tableOn, tripAcross } from '@/lib/commands/testing/table';
import { answer } from '@/lib/forecast/answer';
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

describe('a forecast', () => {
  const oddsOf = ({ trek }, gm) =>
    answer({ about: 'routes', outset: outsetFor(trek, gm), guessing: !gm, destination: at(4), whatIf: {} }).routes[0]
      .odds;

  test('counts the entries that will stop the day, by their chances, and only for the GM', () => {
    const table = keyed(
      entry(1, 'Ferry'),
      entry(2, 'Cache', { found: 'hidden', chance: 25 }),
      entry(2, 'Door', { found: 'secret' }),
      entry(3, 'Toll', { kind: 'encounter' }),
    );
    expect(oddsOf(table, true)).toMatchObject({ entries: expect.closeTo(1.25, 1), keyedEncounters: 1 });
    expect(oddsOf(table, false)).toEqual(oddsOf(keyed(), false));
  });

  test('draws water at a settlement only if the table would, and for players only if they know of it', () => {
    const refills = (found, gm) => {
      const table = tripAcross('desert desert desert desert', {
        party: [SURE_NAVIGATOR],
        stores: { food: 99, water: 9 },
      });
      bring(table, [entry(1, 'Well', { kind: 'settlement', found })]);
      return oddsOf(table, gm).supplies.some(
        ({ water }, day, all) => day > 0 && water.p50 >= all[day - 1].water.p50 && water.p50 > 0,
      );
    };
    const ways = ['charted', 'obvious', 'hidden', 'secret'];
    expect(ways.map((found) => refills(found, true))).toEqual([true, true, false, false]);
    expect(ways.map((found) => refills(found, false))).toEqual([true, false, false, false]);
  });
});

describe('an entry with a kind', () => {
  test('stays the GM’s to read once it is cleared, leaves the maps, and is not brought back by importing again', () => {
    const den = entry(1, 'Den', { kind: 'lair', found: 'charted' });
    const table = keyed(den);
    expect(known(table)).toEqual(['Den']);
    bring(table.send('entry.clear', { id: idOf(table, 'Den') }), [den], true);
    expect([known(table), table.gm.places, searchKey(table.trek, 'truth').hits.length]).toEqual([[], {}, 1]);
    expect(JSON.stringify(walk(table, 2).gm.log)).not.toContain('Den');
    expect(known(table.send('entry.reset', { id: idOf(table, 'Den') }))).toEqual(['Den']);
  });

  test('stays a charted settlement when a file that gives no kinds writes it up', () => {
    const table = keyed(entry(1, 'Saltmere', { kind: 'settlement', glyph: 'castle', found: 'charted', text: '' }));
    bring(table, [entry(1, 'Saltmere')], true);
    expect(Object.values(table.trek.key)).toMatchObject([
      { kind: 'settlement', glyph: 'castle', found: 'charted', text: 'Truth of Saltmere' },
    ]);
  });

  test('outlasts a new drawing of its map only if something is written in it', () => {
    const town = { kind: 'settlement', found: 'charted' };
    const table = keyed(entry(1, 'Saltmere', town), entry(2, 'Nowhere', { ...town, text: '' }));
    table.send('map.replace', { atlas: blankAtlas(table.table.frame, 'moor'), keepKey: true });
    expect(Object.values(table.trek.key).map(({ name }) => name)).toEqual(['Saltmere']);
  });
});

test('an import paints the terrains that it is given, in the same undo step', async () => {
  const table = keyed();
  table.send('key.import', { entries: [entry(1, 'Ferry')], first: 1, prune: false, paint: { swamp: [at(1), at(9)] } });
  const terrains = () => [1, 2, 9].map((column) => terrainAt(table.trek.chunks, at(column)));
  expect(terrains()).toEqual(['swamp', 'plains', null]);
  await table.undo();
  expect([terrains(), table.trek.key]).toEqual([['plains', 'plains', null], {}]);
});

test('a hex goes by the name of a feature that maps show, and by no other entry’s', () => {
  const tower = entry(1, 'The Grey Tower', { kind: 'feature', found: 'charted', text: '' });
  const table = keyed(tower, entry(2, 'Ferry'));
  expect(walk(table, 1).table.day.where).toBe('at the Grey Tower');
  expect(walk(table, 2).table.day.where).toBe('on the plains');
});

test('a charted entry stops the day only if it has text, and the journal does not tell which', () => {
  const [bare, written] = ['', 'The reeve is a spy.'].map((text) =>
    walk(keyed(entry(1, 'Saltmere', { kind: 'settlement', found: 'charted', text })), 4),
  );
  expect([bare.trek.day.number, written.gm.stop.kind]).toEqual([2, 'found']);
  expect(written.send('day.resolve').table.yesterday).toEqual(bare.table.yesterday);
});
