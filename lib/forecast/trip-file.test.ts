import { expect, test } from 'vitest';
import { JOURNEY } from '@/lib/ruleset/built-in/journey';
import { readTrip } from './trip-file';

const LEAST = { ruleset: 'journey', party: [{}], route: [{ terrain: 'hills' }] };

test('fills in the defaults', () => {
  expect(readTrip(LEAST)).toEqual({
    ruleset: JOURNEY,
    edition: '2014',
    pace: 'normal',
    hexMiles: 10,
    conditions: [],
    supplies: {},
    runs: 2000,
    seed: 1,
    party: [{ speed: 30, bonus: 0, wis: 0, armor: 'none' }],
    route: [{ terrain: 'hills', way: 'trackless', explored: false, explore: false }],
  });
});

test('takes values as people type them', () => {
  const typed = { ruleset: 'Expedition ', edition: 2024, route: [{ terrain: 'Light forest', way: 'ROAD' }] };
  expect(readTrip({ ...LEAST, ...typed })).toMatchObject({
    ruleset: { id: 'expedition' },
    edition: '2024',
    route: [{ terrain: 'light-forest', way: 'road' }],
  });
});

test.each([
  [{ ruleset: undefined }, '“ruleset” must be one of journey, expedition'],
  [{ edition: 2020 }, '“edition” must be one of 2014, 2024'],
  [{ runs: 0 }, '“runs” must be a whole number'],
  [{ food: -1 }, '“food”'],
  [{ water: '15' }, '“water” must be a number'],
  [{ conditions: ['storm', 'drizzle'] }, 'Condition 2 must be one of'],
  [{ party: [] }, '“party” must be a list of 1 to 20'],
  [{ party: [{}, { mount: 'goat' }] }, 'The field “mount” of traveller 2 must be one of'],
  [{ party: [{ armour: 'heavy' }] }, 'no field “armour”: the fields are name, speed, role, bonus, wis, armor, mount'],
  [{ party: [{ role: 'navigator' }, { role: 'navigator' }] }, 'Check traveller 2. A party has only one navigator'],
  [{ route: undefined }, '“route” must be a list'],
  [{ route: Array(501).fill({ terrain: 'hills' }) }, '“route” must be a list of 1 to 500'],
  [{ route: [{ terrain: 'water' }] }, '“terrain” of hex 1 is open water, so the trip needs a “vessel”'],
  [{ route: [{ terrain: 'lava' }] }, '“terrain” of hex 1 must be one of plains'],
  [{ vessel: 'raft' }, '“vessel” must be one of canoe, rowboat'],
  [{ route: ['hills'] }, 'Hex 1 must be written in braces'],
  [{ route: [{ terrain: 'hills', explore: 'yes' }] }, '“explore” of hex 1 must be true or false'],
  [{ wether: 'storm' }, 'no field “wether”'],
])('names the wrong field: %#', (wrong, message) => {
  expect(() => readTrip({ ...LEAST, ...wrong })).toThrow(message);
});
