import { expect, it } from 'vitest';
import { at, player, tableOn } from '@/lib/commands/testing/table';
import { BLANK_WRITING } from '@/lib/terms/key';

const PHONE = player('phone');
const COUNTRY = `
  plains plains  swamp   hills  plains plains
    plains jungle @plains desert water  plains
  plains plains  tundra  moor   plains plains`;

const mapless = (settings = {}) =>
  tableOn(COUNTRY, { settings }).send('settings.set', { noMap: true }).send('seat.claim', { traveller: 'Rhea' }, PHONE);
const seen = ({ table }) =>
  Object.fromEntries(
    table.sights.around.map(({ bearing, seen }) => [
      bearing,
      seen.map(({ land, places }) => land?.terrain ?? places[0]),
    ]),
  );

it('names the six neighbours by compass direction', () =>
  expect(seen(mapless())).toEqual({
    'north-east': ['hills'],
    east: ['desert'],
    'south-east': ['moor'],
    'south-west': ['tundra'],
    west: ['jungle'],
    'north-west': ['swamp'],
  }));

it('reaches as far as the table’s sight, and forgets what is behind', () => {
  expect(seen(mapless({ sight: 2 })).east).toEqual(['desert', 'water']);
  expect(seen(mapless().send('settings.set', { sight: 0 })).east).toEqual([]);
});

it('shows a landmark from afar once it is found, and not before', () => {
  const spire = { ...BLANK_WRITING, name: 'Spire', found: 'landmark', range: 3, hex: at(5, 1) };
  const table = mapless().send('key.import', { entries: [spire], first: 1, prune: false });
  expect(seen(table).east).toEqual(['desert']);
  expect(seen(table.send('entry.reveal', { id: Object.keys(table.trek.key)[0] })).east).toEqual(['desert', 'Spire']);
});

it('takes a route by its direction, and refuses one by its hex', () => {
  const table = mapless();
  expect(() => table.send('route.propose', { traveller: 'Rhea', via: [at(0)] }, PHONE)).toThrow('without a map');
  table.send('route.propose', { traveller: 'Rhea', toward: { side: 3, hexes: 2 } }, PHONE);
  const [{ id, route, way }] = table.table.proposals;
  expect([route.at(-1), way]).toEqual([at(0, 1), `${2 * table.trek.map.hexMiles} miles west`]);
  expect(table.send('route.accept', { proposal: id }).table.sights.heading).toMatch(/west$/);
});
