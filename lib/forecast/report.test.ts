import { describe, expect, test } from 'vitest';
import { reportOn, summaryOf } from './report';
import { readTrip } from './trip-file';

/** Cannot fail any check. */
const SURE = { role: 'navigator', bonus: 30 };

const hexes = (count, terrain, more = {}) => Array(count).fill({ terrain, ...more });
const file = (ruleset, route, more) => readTrip({ ruleset, route, party: [SURE], runs: 3, ...more });
const journey = (route, more = {}) => reportOn(file('journey', route, more));
const expedition = (route, more = {}) => reportOn(file('expedition', route, more));
const always = (days) => ({ mean: days, p10: days, p50: days, p90: days });
const d100s = ({ encounters }) => Object.values<number>(encounters).reduce((sum, mean) => sum + mean);

describe('days', () => {
  test.each([
    ['three plains hexes are exactly a day', hexes(3, 'plains'), 1],
    ['a fourth begins another', hexes(4, 'plains'), 2],
    ['a road is easy going', hexes(3, 'mountains', { way: 'road' }), 1],
    ['miles carry over the night', [...hexes(2, 'plains'), ...hexes(2, 'hills'), ...hexes(1, 'plains')], 2],
    ['the longest route', hexes(500, 'plains'), 167],
    ['exploring prairie', hexes(1, 'prairie', { explore: true }), 1],
    ['exploring mountains, whatever the way in', hexes(1, 'mountains', { explore: true, way: 'road' }), 3],
    ['exploring hills leaves half a day', [...hexes(1, 'hills', { explore: true }), ...hexes(1, 'hills')], 2],
    ['an explored hex is only crossed', hexes(1, 'mountains', { explore: true, explored: true }), 1],
  ])('Journey: %s', (_, route, days) => {
    expect(journey(route)).toMatchObject({ days: always(days), daysLost: { mean: 0 }, chanceUnfinished: 0 });
  });

  test('+5 against DC 15 loses 0.718 days', () => {
    const { daysLost, days } = journey(hexes(1, 'mountains'), {
      party: [{ role: 'navigator', bonus: 5 }],
      runs: 10_000,
    });
    expect(daysLost.mean).toBeCloseTo(0.718, 1.5);
    expect(days.mean).toBeCloseTo(1 + daysLost.mean);
    // 55% arrive on day 1, 82% by day 2 and 94% by day 3.
    expect(days).toMatchObject({ p10: 1, p50: 1, p90: 3 });
  });

  test('the bonus is the whole bonus, whatever the Wisdom', () => {
    const lost = (bonus) =>
      journey(hexes(1, 'mountains'), { party: [{ role: 'navigator', bonus, wis: 4 }], runs: 200 });
    expect(lost(14).daysLost.mean).toBe(0);
    expect(lost(13).daysLost.mean).toBeGreaterThan(0);
  });

  test('Expedition: walkers make 12 miles a day in the hills, and exploring takes 15 at half the pace', () => {
    expect(expedition(hexes(6, 'hills')).days).toEqual(always(5));
    expect(expedition(hexes(2, 'hills', { explore: true })).days).toEqual(always(5));
  });

  test('Expedition: with no Navigator each hex costs two hours more', () => {
    expect(expedition(hexes(12, 'hills'), { party: [{}] }).days).toEqual(always(13));
  });

  test('Expedition: a blazed trail does not spare the next hex its navigation', () => {
    // 8.9 hours a hex at half speed, and 2 lost.
    expect(expedition(hexes(5, 'plains'), { party: [{ role: 'trailblazer' }] }).days).toEqual(always(7));
  });

  test('Expedition: each drift adds a hex', () => {
    // +0 misses DC 12 by 5 or more on 7 faces of 20, and a flier's speed keeps the trip within a day.
    const report = expedition(hexes(1, 'plains'), { party: [{ role: 'navigator', speed: 300 }], runs: 5_000 });
    expect(d100s(report)).toBeCloseTo(1 / (1 - 0.35), 1.3);
  });
});

describe('legs', () => {
  const rate = (party, leg, more = {}) => expedition([leg], { party, ...more }).legs[0].milesPerHour;

  test('give both DCs where no check is rolled', () => {
    expect(journey([{ terrain: 'desert', way: 'road', explored: true }, { terrain: 'jungle' }]).legs).toEqual([
      { milesPerHour: 3.75, navigationDc: 10, forageDc: 18 },
      { milesPerHour: 1.25, navigationDc: 15, forageDc: 12 },
    ]);
    expect(
      expedition([{ terrain: 'hills', way: 'road' }], { party: [{ mount: 'pony' }], conditions: ['storm'] }).legs,
    ).toEqual([{ milesPerHour: 3, navigationDc: 14, forageDc: 12 }]);
  });

  test('follow mounts, pace, conditions, trailblazing and exploring', () => {
    expect(rate([{}, { mount: 'draft-horse' }], { terrain: 'swamp' })).toBe(1);
    expect(rate([{ mount: 'camel' }], { terrain: 'desert' }, { pace: 'fast' })).toBe(7.5);
    expect(rate([{ mount: 'megalania' }], { terrain: 'plains' })).toBe(3);
    expect(rate([{}], { terrain: 'plains', way: 'road' }, { conditions: ['snow', 'heavy-snow'] })).toBe(0.75);
    expect(rate([{ role: 'trailblazer' }, { role: 'trailblazer' }], { terrain: 'plains' })).toBe(1.125);
    expect(rate([{}], { terrain: 'hills', explore: true }, { pace: 'fast' })).toBe(0.75);
  });
});

describe('encounters', () => {
  test('fall in the d100’s bands', () => {
    const { encounters } = journey(hexes(3, 'plains'), { runs: 6_000 });
    [5, 15, 20, 10, 20, 20, 5, 4, 1].forEach((faces, band) =>
      expect(Object.values(encounters)[band]).toBeCloseTo((3 * faces) / 100, 1.2),
    );
  });

  test('are rolled once for entering, never in explored country, and once more for exploring', () => {
    expect(d100s(journey(hexes(2, 'mountains'), { party: [{ role: 'navigator' }] }))).toBeCloseTo(2);
    expect(d100s(journey(hexes(5, 'hills', { explored: true })))).toBe(0);
    expect(d100s(journey(hexes(2, 'hills', { explore: true })))).toBeCloseTo(4);
  });

  test('come on one Expedition night in six, and the last day has no night', () => {
    const explored = (count) => expedition(hexes(count, 'hills', { explored: true }), { runs: 1_500 });
    expect(d100s(explored(1))).toBe(0);
    expect(d100s(explored(6))).toBeCloseTo(4 / 6, 0.9);
  });
});

describe('supplies', () => {
  const FORAGER = { role: 'forager', bonus: 1, wis: 2 };
  const desert = (count) => hexes(count, 'desert', { explored: true });

  test('a Forager at +1 finds d6 + 2 lb on half of all days in the plains, the last included', () => {
    const report = journey(hexes(6, 'plains'), { party: [SURE, FORAGER], runs: 2_000 });
    expect(report.foodFound.mean).toBeCloseTo(2 * 0.5 * 5.5, 0.2);
  });

  test('exploring takes nobody from their role', () => {
    const party = [{ role: 'forager', bonus: 30, wis: -9 }];
    expect(journey(hexes(1, 'mountains', { explore: true }), { party }).foodFound.mean).toBe(3);
  });

  test('nobody forages at a Fast pace, unless exploring', () => {
    const more = { party: [SURE, { role: 'forager', bonus: 30, wis: -9 }], pace: 'fast' };
    expect(expedition(hexes(3, 'plains'), more).foodFound.mean).toBe(0);
    expect(expedition(hexes(1, 'plains', { explore: true }), more).foodFound.mean).toBe(2);
  });

  test('just enough does not run out, and the last supper counts', () => {
    expect(journey(desert(6), { food: 3, water: 3 })).toMatchObject({ chanceOutOfFood: 0, chanceOutOfWater: 0 });
    expect(journey(desert(6), { food: 2 })).toMatchObject({ chanceOutOfFood: 1, chanceOutOfWater: 0 });
    expect(journey(desert(6), { water: 2 })).toMatchObject({
      chanceOutOfFood: 0,
      chanceOutOfWater: 1,
      chanceUnfinished: 0,
    });
  });

  test('heat doubles thirst in 2014 alone, and a mount drinks in dry land', () => {
    const dry = (more) => journey(desert(2), more).chanceOutOfWater;
    expect(dry({ water: 1, conditions: ['hot'] })).toBe(1);
    expect(dry({ water: 1, conditions: ['hot'], edition: '2024' })).toBe(0);
    expect([4, 5].map((water) => dry({ water, party: [{ mount: 'camel' }] }))).toEqual([1, 0]);
  });
});

describe('an unfinished trip', () => {
  const far = hexes(40, 'desert', { explored: true });

  test.each([
    ['2014 thirst leaves levels 1, 3 and 5, so the fourth day has no speed', far, { water: 0 }, 4],
    ['2024 thirst kills on the sixth evening', far, { water: 0, edition: '2024' }, 6],
    ['armour adds its level to thirst: 2, then 5', far, { water: 0, party: [{ armor: 'heavy' }] }, 3],
    ['a lost party stops when it cannot move', hexes(1, 'desert'), { water: 0, party: [{}] }, 4],
    ['a walker with no speed never starts', far, { party: [{ speed: 0 }] }, 1],
    ['with no Navigator, it ends on day 365', hexes(1, 'plains'), { party: [{}] }, 365],
  ])('%s', (_, route, more, days) => {
    expect(journey(route, more)).toMatchObject({ days: always(days), chanceUnfinished: 1 });
  });

  test('may meet its death on the evening that it arrives', () => {
    // A rider keeps its speed, and 2024 thirst takes six days.
    const more = { water: 0, edition: '2024', party: [{ mount: 'pony' }] };
    expect([10, 12].map((count) => journey(far.slice(0, count), more).chanceUnfinished)).toEqual([0, 1]);
  });
});

test('a seed gives the same answer every time, and another seed another', () => {
  const play = (seed) => journey(hexes(9, 'hills'), { party: [{ role: 'navigator' }], seed });
  expect(play(7)).toEqual(play(7));
  expect(play(7)).not.toEqual(play(8));
});

test('the summary says what the trip needs, even though it dies for want of it', () => {
  const summary = summaryOf(file('journey', hexes(20, 'desert'), { party: [SURE, { mount: 'mule' }], water: 6 }));
  expect(summary).toMatch(/Food needed +20 lb/);
  expect(summary).toMatch(/Water needed +60 gal.*\n +Runs out +100%/);
  expect(summary).toMatch(/Feed needed +100 lb/);
  expect(summary).toMatch(/Unfinished +100%/);
});

describe.each(['journey', 'expedition', 'standard-2014', 'standard-2024', 'watches'])(
  'a vessel under %s',
  (ruleset) => {
    const voyage = (vessel, route, more = {}) => reportOn(file(ruleset, route, { vessel, hexMiles: 6, ...more }));

    test('a sailing ship makes 48 miles a day, and 24 in a storm', () => {
      expect(voyage('sailing-ship', hexes(16, 'water')).days).toEqual(always(2));
      expect(voyage('sailing-ship', hexes(17, 'water')).days).toEqual(always(3));
      expect(voyage('Sailing ship', hexes(16, 'water'), { conditions: ['storm'] }).days).toEqual(always(4));
    });

    test('a rowboat makes 36 miles a day down a river, and 6 up it', () => {
      expect(voyage('rowboat', hexes(12, 'hills', { river: 'downstream' })).days).toEqual(always(2));
      expect(voyage('rowboat', hexes(12, 'hills', { river: 'upstream' })).days).toEqual(always(12));
    });

    test('on land a ship is left and a canoe is carried', () => {
      const route = [...hexes(1, 'water'), ...hexes(1, 'plains'), ...hexes(1, 'water')];
      const walking = voyage(null, hexes(1, 'plains')).legs[0].milesPerHour;
      expect(voyage('canoe', route).legs.map(({ milesPerHour }) => milesPerHour)).toEqual([2, walking / 2, 2]);
      expect(voyage('galley', route)).toMatchObject({ legs: [{}, { milesPerHour: walking }, {}], days: always(1) });
    });
  },
);
