import { describe, expect, it } from 'vitest';
import { botFor } from '@/lib/commands/testing/bot';
import { at, playDay, rolls, SURE_NAVIGATOR, tableOn, TestTable, tripAcross } from '@/lib/commands/testing/table';
import { hasSomewhereToGo } from '@/lib/travel/movement/position';
import { encounterOf } from '@/lib/travel/play';
import { foodInStore } from '@/lib/travel/survival/needs';
import { stockOf } from '@/lib/travel/survival/stock';
import { answer } from './answer';
import { tripAlong } from './map-trip';
import { outsetFor } from './outset';
import { playTrip } from './trip';

const stockOf = (trek) => ({
  food: expect.closeTo(foodInStore(trek)),
  water: expect.closeTo(trek.party.stores.water),
  feed: expect.closeTo(trek.party.stores.feed),
  hexesLeft: trek.party.route.length,
});

/** The stock at each coming dawn, for as long as a GM who only ever says "go on" has no choice to make. */
function playedAtTheTable({ campaign, trek }) {
  const table = new TestTable(campaign).send('day.plan', { mode: 'pass' });
  const stocks = [];
  for (let { number } = trek.day; stocks.length < 4;) {
    const { stop } = table.trek.day;
    if (!hasSomewhereToGo(table.trek) || stop?.kind === 'death' || stop?.kind === 'halted') break;
    table.send(stop?.kind === 'encounter' ? 'encounter.drop' : 'day.resolve');
    if (table.trek.day.number > number) stocks.push(stockOf(table.trek));
    ({ number } = table.trek.day);
  }
  return stocks;
}

it.each([11, 12, 13, 14])('given the table’s dice, a forecast does what the table does, from seed %i', (seed) => {
  const { table, act, chance } = botFor(seed);
  let compared = 0;
  while (table.trek.day.number <= 60) {
    act();
    const { trek } = table;
    const { day, party, travellers } = trek;
    const nobody = Object.values(travellers).every(({ away, dead }) => away || dead);
    if (party.route.length === 0 || encounterOf(trek) || nobody || !chance(0.4)) continue;
    const expected = playedAtTheTable(table);
    const { stocks } = playTrip(tripAlong(outsetFor(trek, true), party.route), table.dice);
    // The first stock is the one that the party sets out with, unless today's travel is already over. The last
    // is taken as the trip ends, which need not be at a dawn.
    const dawns = stocks.slice(day.phase === 'dawn' || day.phase === 'march' ? 1 : 0, -1);
    expect(dawns.slice(0, expected.length), `on day ${day.number}`).toMatchObject(expected.slice(0, dawns.length));
    compared += Math.min(expected.length, dawns.length);
  }
  expect(compared).toBeGreaterThan(20);
});

const forecast = ({ trek }, destination, whatIf = {}) =>
  answer({ about: 'routes', outset: outsetFor(trek, true), guessing: false, destination, whatIf }).routes[0];

it('a forecast at a stop counts the water that was passed this morning', () => {
  const party = [SURE_NAVIGATOR, ...['A', 'B', 'C', 'D'].map((name) => ({ name }))];
  const table = tripAcross('desert desert desert desert desert', { party, stores: { water: 2 } });
  table.send('map.mark', { hexes: [at(1)], layer: 'lake', value: 1 }).send('day.resolve', { until: 6 });
  const { odds, needed } = forecast(table, at(5));
  expect([odds.chanceUnfinished, odds.chanceOutOfWater, needed.water]).toEqual([0, 0, 0]);
});

describe('taking a forecast route', () => {
  const row = Array(7).fill('plains').join(' ');

  it('makes its what-if, and ends exploring', () => {
    const table = tableOn(row, { ruleset: 'expedition', party: [SURE_NAVIGATOR] }).send('day.plan', {
      mode: 'explore',
    });
    const whatIf = { pace: 'fast' };
    const { route, odds } = forecast(table, at(5), whatIf);
    // 4½ × ¾ miles an hour is 27 miles a day.
    expect([odds.days.p50, table.send('route.take', { via: route, whatIf }).gm.plan.arrivalDay]).toEqual([2, 2]);
  });

  it('while adrift, leaves the players’ flag where it is', () => {
    const table = tableOn(`${row}\n@${row}\n${row}`, {
      ruleset: 'expedition',
      party: [{ name: 'Rhea', role: 'navigator' }],
    });
    rolls(table.send('route.set', { via: [at(5, 1)] }), 'Rhea', 1).send('day.resolve', { until: 1 });
    expect(table.gm.party.believed).toBe(at(1, 1));
    table.send('route.take', { via: forecast(table, at(5, 1)).route, whatIf: {} });
    expect(table.table.party.destination).toBe(at(5, 1));
  });
});

describe('the plan', () => {
  it('gives no day of arrival once water is painted across the route', () => {
    const table = tripAcross('hills hills hills').send('map.paint', { hexes: [at(2)], terrain: 'water' });
    expect(table.gm.plan.arrivalDay).toBeNull();
  });

  it.each(['journey', 'expedition'])(
    'camps and arrives as the party does in %s, when nothing goes wrong',
    (ruleset) => {
      const table = tripAcross('plains hills swamp moor plains mountains jungle plains', {
        ruleset,
        party: [SURE_NAVIGATOR],
      });
      const { camps, arrivalDay } = table.gm.plan;
      for (const { hex } of camps) expect(playDay(table).trek.party.position.hex).toBe(hex);
      expect([table.send('day.travel').gm.stop.kind, table.trek.day.number]).toEqual(['arrived', arrivalDay]);
    },
  );

  it('names the pace of exploring, whatever was ordered for travel', () => {
    const table = tableOn('hills', { ruleset: 'expedition' }).send('day.plan', { pace: 'fast', mode: 'explore' });
    expect(table.table.day.paceNow).toBe('exploration');
  });

  it('slows riders too where the GM has halved the going', () => {
    const hills = { speed: { highway: 1, road: 0.75, trackless: 0.25 } };
    const animal = { name: 'Mule', gait: 'mule', speed: 40, capacity: 420, load: 0, feed: 0, water: 0, away: false };
    const table = tripAcross('hills', { ruleset: 'expedition', settings: { terrains: { hills } } });
    table.send('animal.add', { animal, price: 0 }).send('traveller.set', { traveller: 'Rhea', mount: 'id1' });
    expect(table.gm.rate.milesAnHour).toBe(2);
  });
});
