import { describe, expect, test } from 'vitest';
import { KNOWLEDGE } from '@/lib/atlas/chunks';
import { at, happened, NAVIGATOR, playDay, player, SURE_NAVIGATOR, tableOn } from '@/lib/commands/testing/table';
import { answer } from '@/lib/forecast/answer';
import { outsetFor } from '@/lib/forecast/outset';
import { working } from '@/lib/narration/rate-working';
import { RULESET_IDS, RULESETS } from '@/lib/ruleset/built-in/all';
import { JUNGLE } from '@/lib/ruleset/testing/jungle';
import { USUAL_VESSELS } from '@/lib/ruleset/vessels';

const row = (terrain, hexes) => Array(hexes).fill(terrain).join(' ');
const along = (first, last, r = 0) => Array.from({ length: last - first + 1 }, (_, n) => at(first + n, r));
const STORES = { food: 500, water: 500, waterCapacity: 500 };

function withVessel(kind, picture, { river = [], ...options } = {}) {
  const table = tableOn(picture, { party: [SURE_NAVIGATOR], stores: STORES, ...options });
  if (river.length > 0) table.send('map.link', { hexes: river, link: 'river' });
  return table.send('vessel.buy', { kind, price: 0 }).send('vessel.board', { id: 'id1' });
}

const bound = (table, hex) => table.send('route.set', { via: [hex] });
const milesInADay = (table) => playDay(table).trek.yesterday.miles;
const told = (table) => happened(table, 'vessel.handled').map(({ told }) => told);

/** The sea is at the eastern end. */
const onRiver = (kind, start, options = {}) =>
  withVessel(kind, `${row('plains', start)} @plains ${row('plains', 15 - start)} water`, {
    river: along(0, 16),
    ...options,
  });

/** Plays to the route's end, and gives the hex of each night on the way and the day of arrival. */
function travel(table) {
  const camps = [];
  while (table.trek.day.stop?.kind !== 'arrived') {
    const { number } = table.trek.day;
    table.send('day.resolve');
    if (table.trek.day.number > number) camps.push({ hex: table.trek.party.position.hex, night: number });
    expect(number).toBeLessThan(40);
  }
  return { camps, arrivalDay: table.trek.day.number };
}

test('the list has the figures of the rules', () =>
  expect(
    Object.entries(USUAL_VESSELS.kinds).map(([id, { milesAnHour, crew, passengers, hours }]) => [
      id,
      milesAnHour,
      crew,
      passengers,
      hours,
    ]),
  ).toEqual([
    ['canoe', 2, 1, 5, 8],
    ['rowboat', 1.5, 1, 3, 8],
    ['keelboat', 1, 1, 6, 8],
    ['sailing-ship', 2, 20, 20, 24],
    ['warship', 2.5, 60, 60, 24],
    ['longship', 3, 40, 150, 24],
    ['galley', 4, 80, 0, 24],
    ['airship', 8, 10, 20, 24],
  ]));

describe.each(RULESET_IDS)('under %s', (ruleset) => {
  const atSea = (options = {}) =>
    bound(withVessel('sailing-ship', `coast ${row('water', 20)}`, { ruleset, ...options }), at(20));

  test('a sailing ship makes 48 miles a day, tires nobody, and its crew feeds itself', () => {
    const table = atSea({ party: [{ ...SURE_NAVIGATOR, armour: 'heavy' }] }).load(/save/, 1);
    expect(table.gm.plan.milesToday).toBeCloseTo(48);
    expect(milesInADay(table)).toBeCloseTo(48);
    expect(happened(table, 'exhaustion.gained')).toEqual([]);
    expect(table.trek.party.stores.food).toBe(499);
    expect(happened(table, 'night.sailed')[0].told).toContain('sailing ship kept on through the night');
  });

  test('a ship takes no pace, and a storm halves its speed', () => {
    const table = atSea().send('day.plan', { pace: 'fast' }).send('weather.set', { weather: 'storm', when: 'today' });
    expect(table.table.day.paceNow).toBeNull();
    expect(milesInADay(table)).toBeCloseTo(24);
  });

  test('a rowboat makes 36 miles down a river and 6 up it, with nobody to navigate', () => {
    const options = { ruleset, party: [{ name: 'Pip' }] };
    expect(milesInADay(bound(onRiver('rowboat', 5, options), at(15)))).toBeCloseTo(36);
    expect(milesInADay(bound(onRiver('rowboat', 5, options), at(0)))).toBeCloseTo(6);
  });

  test('a canoe is carried at half the walking rate', () => {
    const options = { ruleset, party: [SURE_NAVIGATOR], stores: STORES };
    const walked = milesInADay(bound(tableOn(row('plains', 9), options), at(8)));
    expect(milesInADay(bound(withVessel('canoe', row('plains', 9), options), at(8)))).toBeCloseTo(walked / 2);
  });

  test('the plan, the forecast and the play agree on a voyage with a walk at each end', () => {
    const table = withVessel('sailing-ship', `hills hills @coast ${row('water', 11)} swamp hills hills`, { ruleset });
    table.send('vessel.moor', { id: 'id1' }).send('party.move', { hex: at(0) });
    bound(table, at(16));
    const { camps, arrivalDay } = table.gm.plan;
    const { routes } = answer({
      about: 'routes',
      outset: outsetFor(table.trek, true),
      guessing: false,
      destination: at(16),
      whatIf: {},
    });
    expect(travel(table)).toEqual({ camps, arrivalDay });
    expect(routes[0].odds.days).toMatchObject({ p10: arrivalDay, p90: arrivalDay });
    expect(table.gm.vessels[0].hex).toBe(at(13));
  });
});

describe('a river', () => {
  test('shows its working, to players too', () => {
    const table = bound(onRiver('rowboat', 5), at(15));
    expect(working(table.table.rate)).toBe('1.5 mph by rowboat + 3 current = 4.5 mph');
    expect(working(bound(table, at(0)).table.rate)).toBe('1.5 mph by rowboat × ½ upstream = 0.75 mph');
  });

  test('can be turned round, and that can be undone', async () => {
    const table = bound(onRiver('rowboat', 5), at(15)).send('river.turn', { hex: at(9) });
    expect(table.gm.rate.milesAnHour).toBe(0.75);
    expect((await table.undo()).gm.rate.milesAnHour).toBe(4.5);
  });

  test('runs the other way once the sea is painted at its other end', () => {
    const table = bound(onRiver('rowboat', 5), at(15));
    table
      .send('map.paint', { hexes: [at(16)], terrain: 'hills' })
      .send('map.paint', { hexes: [at(0)], terrain: 'water' });
    expect(table.gm.rate.milesAnHour).toBe(0.75);
  });

  test('in the jungle crawl takes a canoe two hexes a day either way, as a lake does', () => {
    for (const goal of [at(0), at(15)])
      expect(milesInADay(bound(onRiver('canoe', 5, { ruleset: JUNGLE }), goal))).toBe(20);
    const lakes = withVessel('canoe', row('jungle', 5), { ruleset: JUNGLE });
    lakes.send('map.mark', { hexes: along(0, 4), layer: 'lake', value: 1 });
    expect(milesInADay(bound(lakes, at(4)))).toBe(20);
  });

  test('is followed round its bends by a slow boat, though walking would be quicker', () => {
    const river = [at(0), at(0, 1), at(1, 2), at(2, 2), at(2, 1), at(3), at(4)];
    const table = withVessel(
      'keelboat',
      `hills plains plains @plains water\n${row('plains', 5)}\n${row('plains', 5)}`,
      { river },
    );
    expect(bound(table, at(0)).gm.party.route).toEqual(river.slice(0, 5).reverse());
  });

  test('has a canoe carried between it and the next', () => {
    const table = withVessel('canoe', row('plains', 6), { river: along(0, 1), settings: { hexMiles: 1 } });
    table.send('map.link', { hexes: along(3, 5), link: 'river' });
    expect(told(playDay(bound(table, at(5))))).toEqual([
      'The party took to the canoe on the plains.',
      'The party lifted the canoe from the water, and carried it.',
      'The party put the canoe in the water.',
    ]);
  });

  test('can be walked beside a boat that was left on purpose, which is boarded on coming back', () => {
    const table = onRiver('keelboat', 5).send('vessel.moor', { id: 'id1' });
    expect(milesInADay(bound(table, at(2)))).toBe(30);
    expect(table.gm.vessels[0].hex).toBe(at(5));
    travel(bound(table, at(8)));
    expect(table.gm.vessels[0].inHand).toBe(true);
  });
});

describe('a ship', () => {
  const STRAIT = `@coast water water coast plains plains\n${row('water', 3)} coast plains plains`;

  test('stays at the shore, on both maps, and a route to sea leads back to it', () => {
    const table = withVessel('sailing-ship', STRAIT);
    travel(bound(table, at(5)));
    expect([table.gm.vessels[0].hex, table.table.vessels[0].hex]).toEqual([at(2), at(2)]);
    expect(() => table.send('vessel.board', { id: 'id1' })).toThrow('lies somewhere else');

    playDay(table);
    expect(bound(table, at(2, 1)).gm.party.route).toEqual([at(4), at(3), at(2), at(2, 1)]);
    travel(table);
    expect(table.gm.vessels[0]).toMatchObject({ inHand: true, hex: null });
    expect(() => table.send('vessel.moor', { id: 'id1' })).toThrow('open water');
  });

  test('cannot be taken across land to another sea, though a canoe can', () => {
    const isthmus = 'coast water plains plains water';
    expect(() => bound(withVessel('longship', isthmus), at(4))).toThrow('no way there');
    expect(() =>
      bound(withVessel('longship', isthmus), at(3)).send('route.set', { via: [at(4)], extend: true }),
    ).toThrow('no way there');
    expect(bound(withVessel('canoe', isthmus), at(4)).gm.plan.arrivalDay).not.toBeNull();
  });

  test('that reaches the shore by night lands the party in the morning', () => {
    const table = bound(withVessel('sailing-ship', 'coast water water water plains'), at(4));
    expect(milesInADay(table)).toBe(30);
    expect(happened(table, 'night.aboard')[0].told).toContain('spent the night aboard the sailing ship');
    expect(table.trek.party.position.hex).toBe(at(3));
  });

  test('meets what comes in the small hours then, once, and as a night encounter', () => {
    const table = withVessel('sailing-ship', `coast ${row('water', 9)}`, {
      ruleset: 'expedition',
      settings: { danger: 100 },
    });
    table
      .send('map.mark', { hexes: along(0, 9), layer: 'known', value: KNOWLEDGE.explored })
      .load(/restless/, 1)
      .load(/d100/, 50);
    bound(table, at(9));
    playDay(table);
    expect(happened(table, 'd100.rolled')).toMatchObject([{ hours: 17, occasion: 'night' }]);
  });

  test('that drifts stays at sea, and is shown to players where they believe it is', () => {
    const picture = `${row('plains', 6)}\n@coast ${row('water', 5)}\n${row('water', 6)}\n${row('water', 6)}`;
    const table = withVessel('sailing-ship', picture, { ruleset: 'expedition', party: [NAVIGATOR] }).load(
      /check|drift/,
      1,
    );
    bound(table, at(5, 1)).send('day.resolve', { until: 1 });
    expect(table.gm.party).toMatchObject({ hex: at(1, 2), believed: at(1, 1) });
    expect(table.table.vessels[0].inHand).toBe(true);
  });

  test('is proposed across blank hexes as if they were sea', () => {
    const table = withVessel('sailing-ship', `coast ${row('water', 6)}`);
    table
      .send('seat.claim', { traveller: 'Rhea' }, player('p'))
      .send('route.propose', { traveller: 'Rhea', via: [at(6)] }, player('p'));
    const { routes } = answer({
      about: 'routes',
      outset: outsetFor(table.trek, false),
      guessing: true,
      destination: at(6),
      whatIf: {},
    });
    expect(table.table.proposals[0].route).toEqual(along(1, 6));
    expect(routes[0].odds.days.p50).toBe(2);
  });
});

test('an airship flies over anything, day and night', () =>
  expect(milesInADay(bound(withVessel('airship', `plains water ${row('mountains', 20)}`), at(21)))).toBe(192));

test('a vessel is paid for, and too small a one brings a warning', () => {
  const party = ['A', 'B', 'C', 'D', 'E'].map((name) => ({ name }));
  const table = tableOn('coast water', { party, stores: { purse: 600 } });
  expect(() => table.send('vessel.buy', { kind: 'keelboat', price: 3000 })).toThrow('the purse holds');
  table.send('vessel.buy', { kind: 'rowboat', price: 50 }).send('vessel.board', { id: 'id1' });
  expect(table.trek.party.stores.purse).toBe(100);
  expect(table.gm.warnings).toContain('There is room in the rowboat for 4, and the party has 5.');
  expect(table.send('vessel.edit', { id: 'id1', name: 'Rowboat', count: 2 }).gm.warnings.join()).not.toContain('room');
});

test('a vessel keeps its figures when the rules lose its kind', () => {
  const table = bound(withVessel('galley', 'coast water'), at(1));
  table.send('ruleset.set', { ruleset: { ...RULESETS.journey, vessels: { kinds: {} } } });
  expect(table.gm.rate.milesAnHour).toBe(4);
});
