import { describe, expect, test } from 'vitest';
import { KNOWLEDGE, setLink, terrainCode, write } from '@/lib/atlas/chunks';
import { trekOf } from '@/lib/campaign/treks';
import { entryIn } from '@/lib/commands/testing/entries';
import { at, tableOn } from '@/lib/commands/testing/table';
import { seededDice } from '@/lib/dice/dice';
import { BAND_IDS } from '@/lib/terms/bands';
import { putEntry } from '@/lib/travel/key/entries';
import { answer } from './answer';
import { tripAlong } from './map-trip';
import { outsetFor } from './outset';
import { playTrip } from './trip';

const skilled = (extra, skill = 'survival') => ({ [skill]: { training: 0, extra } });
const RHEA = { name: 'Rhea', role: 'navigator', skills: skilled(30) };
const row = (count, terrain) => Array(count).fill(terrain).join(' ');

/** Test tables are frozen, so a forecast that changed its trek would throw. */
function ask(trek, destination, { gm = true, about = 'routes', whatIf = {} } = {}) {
  return answer({ about, outset: outsetFor(trek, gm), guessing: !gm, destination, whatIf });
}

function altered(trek, change) {
  const copy = structuredClone(trek);
  change(copy);
  return copy;
}

const placeAt = (trek, hex, kind, found = 'obvious') =>
  putEntry(trek, `${kind}-${hex}`, entryIn(hex, kind, 'X', { found }).entry);

describe('a route', () => {
  const hills = () => tableOn(row(8, 'hills'), { party: [RHEA, { name: 'Dov' }], stores: { food: 5, water: 20 } });

  test('has its days, camps, supplies and needs', () => {
    const [{ merits, route, camps, odds, needed }, ...others] = ask(hills().trek, at(6)).routes;
    expect([merits, others]).toEqual([['quickest', 'safest'], []]);
    expect(route).toEqual([1, 2, 3, 4, 5, 6].map((column) => at(column)));
    expect(camps).toEqual([
      { hex: at(2), night: 1 },
      { hex: at(4), night: 2 },
    ]);
    expect(odds).toMatchObject({ days: { mean: 3 }, chanceOutOfFood: 1, chanceOutOfWater: 0, chanceUnfinished: 0 });
    expect(odds.supplies.map(({ water }) => water.p50)).toEqual([20, 18, 16, 14]);
    expect(needed).toEqual({ food: 6, water: 6, skins: 0, feed: 0 });
  });

  test('needs only the water that lasts between rivers', () => {
    const trek = altered(hills().trek, ({ chunks }) => write(chunks, 'lake', at(3), 1));
    expect(ask(trek, at(6)).routes[0].needed.water).toBe(2);
  });

  test('sets out from the hour that it is', () => {
    const table = hills()
      .send('route.set', { via: [at(6)] })
      .send('day.resolve', { until: 6 })
      .send('day.spend', { hours: 2 });
    // 15 miles are made, today is spent, and 45 are left.
    expect(ask(table.trek, at(6)).routes[0]).toMatchObject({
      merits: ['planned', 'quickest', 'safest'],
      odds: { days: { mean: 4 } },
    });
  });

  test('counts from tomorrow once the day’s travel is over', () => {
    const table = hills()
      .send('stores.set', { food: 0 })
      .send('route.set', { via: [at(6)] })
      .send('day.resolve');
    expect(table.trek.day.stop.kind).toBe('shortfall');
    expect(ask(table.trek, at(6)).routes[0]).toMatchObject({
      odds: { firstDay: 2, days: { mean: 2 } },
      camps: [{ hex: at(4), night: 2 }],
    });
  });

  test('meets what the GM has keyed in place of the d100', () => {
    const trek = altered(hills().trek, (copy) => {
      copy.settings.danger = 100;
      placeAt(copy, at(1), 'encounter');
    });
    const { odds } = ask(trek, at(3)).routes[0];
    expect(odds.keyedEncounters).toBe(1);
    expect(BAND_IDS.reduce((sum, band) => sum + odds.encounters[band], 0)).toBeCloseTo(2);
  });

  test('is refused where there is no way, nowhere to go or nobody to go', () => {
    const { trek } = tableOn('hills water hills');
    expect(() => ask(trek, at(2))).toThrow('There is no way there');
    expect(() => ask(trek, at(0))).toThrow('already there');
    expect(() => ask(tableOn('hills hills', { party: [] }).trek, at(1))).toThrow('Nobody is with the party');
  });
});

test('the safest route goes the long way round, by explored country', () => {
  const table = tableOn(`${row(6, 'plains')}\n${row(6, 'mountains')}`, { party: [RHEA], settings: { danger: 100 } });
  const trek = altered(table.trek, ({ chunks }) => {
    for (let column = 0; column < 5; column++) write(chunks, 'known', at(column, 1), KNOWLEDGE.explored);
  });
  const [quickest, safest] = ask(trek, at(5)).routes;
  expect(quickest).toMatchObject({ merits: ['quickest'], route: [1, 2, 3, 4, 5].map((column) => at(column)) });
  expect(safest).toMatchObject({
    merits: ['safest'],
    route: [...[0, 1, 2, 3, 4].map((column) => at(column, 1)), at(5)],
  });
});

test('a party that drifts still ends at its destination, later', () => {
  const party = [{ name: 'Rhea', role: 'navigator', speed: 300, skills: skilled(-3) }];
  const { trek } = tableOn(Array(9).fill(row(9, 'hills')).join('\n'), { ruleset: 'expedition', party });
  const outset = outsetFor(trek, true);
  const trip = tripAlong(outset, [at(0, 1), at(1, 2), at(1, 3)]);
  const dice = seededDice(3);
  let drifts = 0;
  for (let run = 0; run < 40; run++) {
    let last;
    const newGuide = () => (play) => trip.newGuide()((last = play));
    const outcome = playTrip({ ...trip, newGuide }, dice);
    expect([outcome.finished, last.trek.party.position.hex]).toEqual([true, at(1, 3)]);
    drifts += outcome.drifts;
  }
  expect(drifts).toBeGreaterThan(20);
});

describe('what if', () => {
  const pony = { name: 'Pony', gait: 'pony', speed: 40, capacity: 225, load: 0, feed: 10, water: 4, away: false };
  const { trek } = tableOn(row(5, 'hills'), { ruleset: 'expedition', party: [{ ...RHEA, speed: 20 }] });
  const stabled = altered(trek, (copy) => (copy.animals.pony = pony));
  const days = (whatIf) => ask(stabled, at(4), { whatIf }).routes[0].odds.days.mean;

  test('tries another pace, mount or role', () => {
    expect(days({})).toBe(5);
    expect(days({ pace: 'fast' })).toBe(4);
    expect(days({ mounts: [{ traveller: 'Rhea', mount: 'pony' }] })).toBe(2);
    expect(days({ roles: [{ traveller: 'Rhea', role: null }] })).toBe(6);
  });

  test('is refused for someone or something that has gone', () => {
    expect(() => days({ roles: [{ traveller: 'Zed', role: null }] })).toThrow('no longer in the party');
    expect(() => days({ mounts: [{ traveller: 'Rhea', mount: 'mule' }] })).toThrow('That animal is gone');
  });
});

describe('suggested roles', () => {
  const party = [
    { name: 'Pip', role: 'navigator', skills: skilled(9, 'perception') },
    { name: 'Rhea', skills: skilled(30) },
    { name: 'Dov', skills: skilled(20, 'nature') },
  ];
  const suggest = (members, food) => {
    const { trek } = tableOn(row(13, 'hills'), { party: members, stores: { food, water: 99, waterCapacity: 99 } });
    return Object.fromEntries(
      ask(trek, at(12), { about: 'roles' }).roles.map(({ traveller, role }) => [traveller, role]),
    );
  };

  test('put the best at the helm, and a lookout before a Forager while the stores will last', () => {
    expect(suggest(party.slice(0, 2), 99)).toEqual({ Rhea: 'navigator', Pip: 'scout' });
  });

  test('send the best Forager out when they will not', () => {
    expect(suggest(party, 6)).toEqual({ Rhea: 'navigator', Dov: 'forager', Pip: 'scout' });
  });
});

describe('the players’ forecast', () => {
  const country = Array(7).fill(row(9, 'plains')).join('\n');
  const table = (settings = {}) =>
    tableOn(country, {
      ruleset: 'expedition',
      party: [{ name: 'Rhea', role: 'navigator' }],
      settings: { weather: true, ...settings },
    });

  test('takes blank hexes for hills, and says which they are', () => {
    const { trek } = tableOn(row(8, 'plains'), { party: [RHEA] });
    const [{ guessed, odds }] = ask(trek, at(6), { gm: false }).routes;
    expect(guessed).toEqual([2, 3, 4, 5, 6].map((column) => at(column)));
    expect([odds.days.mean, ask(trek, at(6)).routes[0].odds.days.mean]).toEqual([3, 2]);
  });

  const { trek } = table({ blindNavigation: true }).send('route.set', { via: [at(6, 2)] });
  const SECRETS: [string, (copy) => unknown][] = [
    [
      'unseen terrain',
      ({ chunks }) => [0, 1, 2, 3].forEach((r) => write(chunks, 'terrain', at(4, r), terrainCode('water'))),
    ],
    [
      'an unseen road',
      ({ chunks }) => [2, 3, 4, 5].forEach((c) => setLink(chunks, 'road', at(c, 2), at(c + 1, 2), true)),
    ],
    ['a hidden settlement', (copy) => [at(1), at(0, 1)].forEach((hex) => placeAt(copy, hex, 'settlement'))],
    ['a keyed encounter', (copy) => placeAt(copy, at(6, 2), 'encounter')],
    ['the danger setting', (copy) => (copy.settings.danger = 50)],
    ['tomorrow’s weather', (copy) => (copy.party.nextWeather = 'hurricane')],
    ['a blind wrong turn', (copy) => (copy.party.delay = 2)],
    ['blind bearings', (copy) => copy.party.boosts.push({ name: 'Bearings', gives: 'advantage', from: 'navigator' })],
    ['the bends of the GM’s route', (copy) => copy.party.route.splice(-1, 0, at(5, 3), at(6, 3))],
    [
      'a drift',
      (copy) => {
        copy.party.course = { kind: 'adrift', offset: at(0, 2) - at(0), footsteps: [at(0)], sketches: [] };
        copy.party.position.hex = at(0, 2);
      },
    ],
  ];

  test.each(SECRETS)('sets out the same whatever %s, unlike the GM’s', (_, secret) => {
    const other = altered(trek, secret);
    expect(JSON.stringify(outsetFor(other, false))).toBe(JSON.stringify(outsetFor(trek, false)));
    expect(outsetFor(other, true)).not.toEqual(outsetFor(trek, true));
  });

  test.each(['routes', 'roles'])('gives the same bytes of %s with every secret changed', (about) => {
    const other = altered(trek, (copy) => SECRETS.forEach(([, secret]) => secret(copy)));
    const bytes = (asked) => JSON.stringify(ask(asked, at(3, 1), { gm: false, about }));
    expect(bytes(other)).toBe(bytes(trek));
  });
});

test('nobody’s forecast holds or depends on the campaign’s dice', () => {
  const table = tableOn(row(5, 'hills'), { party: [{ name: 'Rhea', role: 'navigator' }] });
  const { campaign } = table.send('check.roll', { traveller: 'Rhea', faces: [1] });
  const rekeyed = altered(campaign, ({ room }) => (room.secret = 'another'));
  expect(outsetFor(trekOf(rekeyed), true)).toEqual(outsetFor(trekOf(campaign), true));
});
