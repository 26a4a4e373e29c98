import { describe, expect, it } from 'vitest';
import { read } from '@/lib/atlas/chunks';
import {
  at,
  NAVIGATOR,
  playDay,
  rolls,
  SURE_NAVIGATOR,
  tableOn,
  trained,
  tripAcross,
} from '@/lib/commands/testing/table';
import { CREATURE_ENTRIES } from '@/lib/content/encounters/all';
import { working } from '@/lib/narration/rate-working';
import { TERRAIN_IDS } from '@/lib/terms/terrain';
import { roleCheck } from '@/lib/travel/checks/bonuses';
import { keepsWatch } from '@/lib/travel/encounters/lookouts';
import { rateOn } from '@/lib/travel/movement/rate';
import { JUNGLE } from '../testing/jungle';
import { RULESETS } from './all';

const BOOKS = ['standard-2014', 'standard-2024'];
const times = (count, terrain) => Array(count).fill(terrain).join(' ');
const eventsOf = (table, wanted) => table.trek.yesterday.events.filter(({ type }) => type === wanted);

/** In eight hours on one kind of ground. */
function milesADay(ruleset, terrain, { pace = 'normal', way = 'trackless', party = [{ name: 'Rhea' }] } = {}) {
  const { trek } = tableOn('plains', { ruleset, party }).send('day.plan', { pace });
  return 8 * rateOn(trek, { terrain, way, own: 0, giant: false, fording: false, afloat: false }).milesAnHour;
}

/** A day's march east, with more of the same country ahead. */
const dayAcross = (terrain, ruleset, options = {}) =>
  tripAcross(times(8, terrain), { ruleset, party: [SURE_NAVIGATOR], ...options });

function join(table, link, hexes) {
  return table.send('map.link', { link, hexes: Array.from({ length: hexes }, (_, place) => at(place)) });
}

/** How many of each kind of event a day brings on average, by playing it once for each face of the checks' die. */
function meanADay(ruleset, sides, type) {
  let count = 0;
  for (let face = 1; face <= sides; face++) {
    const table = dayAcross('plains', ruleset, { settings: { danger: 100 } }).load(/\|chance$/, face);
    count += eventsOf(playDay(table), type).length;
  }
  return count / sides;
}

describe('terrain by the book', () => {
  const rows = `
    plains farmland prairie     | open      | 5  | 10 | 30 | 5  | 15 | 15 | 6d6
    coast                       | open      | 5  | 10 | 24 | 5  | 10 | 15 | 2d10
    light-forest medium-forest  | open      | 15 | 10 | 24 | 15 | 10 | 15 | 2d8
    deep-forest jungle          | difficult | 15 | 10 | 24 | 15 | 10 | 15 | 2d8
    hills moor                  | open      | 10 | 15 | 24 | 10 | 15 | 15 | 2d10
    rugged-hills barren-hills   | difficult | 10 | 15 | 24 | 10 | 15 | 15 | 2d10
    mountains high-mountains    | difficult | 15 | 20 | 18 | 15 | 20 | 20 | 4d10
    swamp                       | difficult | 15 | 15 | 18 | 15 | 10 | 20 | 2d8
    desert wasteland desolation | open      | 10 | 20 | 24 | 10 | 20 | 10 | 6d6
    tundra                      | difficult | 10 | 20 | 24 | 10 | 20 | 10 | 6d6
    caverns                     | difficult | 15 | 20 | 24 | 10 | 20 | 20 | 2d6
    city                        | open      | 5  | 20 | 24 | 15 | 20 | 15 | 2d6
    water                       | open      | 10 | 15 | -  | 10 | 15 | 15 | 6d6`
    .trim()
    .split('\n')
    .map((line) => line.split('|').map((cell) => Number(cell) || cell.trim()))
    .flatMap(([ids, ...cells]) => ids.split(' ').map((id) => [id, ...cells]));

  it('is all listed here', () => expect(rows.map(([id]) => id).sort()).toEqual(TERRAIN_IDS.toSorted()));

  it.each(rows)('%s', (id, going, navigation, forage, fastest, navigationDc, forageDc, searchDc, distance) => {
    expect(RULESETS['standard-2014'].terrains[id]).toMatchObject({ navigationDc: navigation, forageDc: forage });
    expect(RULESETS['standard-2024'].terrains[id]).toMatchObject({ navigationDc, forageDc, searchDc, distance });
    if (id === 'water') return;
    expect(milesADay('standard-2014', id)).toBe(going === 'open' ? 24 : 12);
    expect(milesADay('standard-2014', id, { way: 'road' })).toBe(24);
    expect(milesADay('standard-2024', id, { pace: 'fast' })).toBe(fastest);
    expect(milesADay('standard-2024', id, { pace: 'fast', way: 'highway' })).toBe(Math.min(30, fastest + 6));
  });

  it('lets a party go Fast over tundra in 2024 only if everyone has skis', () => {
    const skier = { name: 'Rhea', gear: ['skis'] };
    expect(milesADay('standard-2024', 'tundra', { pace: 'fast', party: [skier] })).toBe(30);
    expect(milesADay('standard-2024', 'tundra', { pace: 'fast', party: [skier, { name: 'Dov' }] })).toBe(24);
  });
});

it.each(['journey', 'expedition', 'watches'])('in %s, caverns play as rugged hills and a city as farmland', (id) => {
  const figures = (terrain) => {
    const { navigationDc, forageDc } = RULESETS[id].terrains[terrain];
    return [navigationDc, forageDc, milesADay(id, terrain), milesADay(id, terrain, { way: 'road' })];
  };
  expect([figures('caverns'), figures('city')]).toEqual([figures('rugged-hills'), figures('farmland')]);
});

describe.each([...BOOKS, 'watches'])('%s', (ruleset) => {
  it('has 6-mile hexes, and armour does not tire', () => {
    const table = playDay(dayAcross('plains', ruleset, { party: [{ ...SURE_NAVIGATOR, armour: 'heavy' }] }));
    expect([table.trek.map.hexMiles, eventsOf(table, 'exhaustion.gained')]).toEqual([6, []]);
  });

  it('needs no Navigator on a road', () => {
    const table = join(dayAcross('plains', ruleset, { party: [{ name: 'Rhea' }] }), 'road', 9);
    expect(playDay(table).trek.yesterday.miles).toBe(24);
  });

  it('checks for encounters in explored country, and never draws Nothing', () => {
    const table = tableOn('plains', { ruleset, settings: { danger: 100 } })
      .send('map.mark', { hexes: [at(0)], layer: 'known', value: 3 })
      .load(/\|chance$/, ruleset === 'watches' ? 1 : 18)
      .load(/\|something$/, 51);
    const bands = eventsOf(playDay(table), 'd100.rolled').map(({ band }) => band);
    expect(bands).toEqual(Array(ruleset === 'watches' ? 6 : 2).fill('slightly-positive'));
  });
});

describe.each(BOOKS)('%s', (ruleset) => {
  it.each([
    ['fast', 30],
    ['normal', 24],
    ['slow', 18],
  ])('takes a halfling and a rider %s over plains, %i miles', (pace, miles) => {
    const table = dayAcross('plains', ruleset, { party: [{ ...SURE_NAVIGATOR, speed: 25 }, { name: 'Dov' }] });
    const animal = { name: 'Horse', gait: 'riding-horse', speed: 60, capacity: 480, load: 0, feed: 0, water: 0 };
    table.send('animal.add', { price: 0, animal: { ...animal, away: false } });
    table.send('traveller.set', { traveller: 'Dov', mount: Object.keys(table.trek.animals)[0] });
    expect(playDay(table.send('day.plan', { pace })).trek.yesterday.miles).toBeCloseTo(miles, 9);
  });

  it('checks navigation once in a day that goes well', () => {
    expect(eventsOf(playDay(dayAcross('plains', ruleset)), 'course.held')).toHaveLength(1);
  });

  it('loses 1d6 hours on a failure, and then checks again', () => {
    const table = dayAcross('hills', ruleset, { party: [NAVIGATOR] })
      .load(/check\|Rhea\|0\|/, 9)
      .load(/check\|Rhea\|1\|/, 10)
      .load(/wrong-turn/, 5);
    expect(playDay(table).trek.yesterday.miles).toBeCloseTo(9, 9);
    expect(eventsOf(table, 'course.held')).toMatchObject([{ hours: 5, tried: { total: 10, dc: 10 } }]);
  });

  it('forages d6 + Wisdom of food and of water, at least 1, and not at a Fast pace', () => {
    const found = (pace, wis) => {
      const forager = { name: 'Dov', role: 'forager', abilities: { wis }, skills: { survival: trained(0, 20) } };
      const table = dayAcross('plains', ruleset, { party: [SURE_NAVIGATOR, forager] }).send('day.plan', { pace });
      return eventsOf(playDay(table.load(/food0$/, 2).load(/water0$/, 5)), 'food.foraged')[0]?.found;
    };
    expect([found('normal', 2), found('slow', -4), found('fast', 2)]).toEqual([
      { pounds: 4, herbs: 0, water: 7 },
      { pounds: 1, herbs: 0, water: 1 },
      undefined,
    ]);
  });

  it('has a Mapmaker map the hexes crossed with no roll', () => {
    const table = playDay(dayAcross('plains', ruleset, { party: [SURE_NAVIGATOR, { name: 'Dov', role: 'mapmaker' }] }));
    expect([1, 2, 3, 4, 5].map((column) => read(table.trek.chunks, 'mapped', at(column)))).toEqual([1, 1, 1, 1, 0]);
    expect(table.trek.yesterday.rolls.map(({ who }) => who)).toEqual(['Rhea']);
  });

  it('has only Lookouts and those with no role keep watch', () => {
    const roles = ['navigator', 'forager', 'tracker', 'mapmaker', 'lookout', null];
    const { trek } = dayAcross('plains', ruleset, { party: roles.map((role) => ({ name: `T-${role}`, role })) });
    const watching = Object.values(trek.travellers).filter((traveller) => keepsWatch(trek, traveller));
    expect(watching.map(({ role }) => role)).toEqual(['lookout', null]);
  });

  it('meets something on 18 or more, once by day and once by night', () => {
    expect(meanADay(ruleset, 20, 'd100.rolled')).toBe(0.3);
  });
});

describe('2014', () => {
  it('goes 12 miles through trackless swamp, and 24 by road', () => {
    expect(playDay(dayAcross('swamp', 'standard-2014')).trek.yesterday.miles).toBeCloseTo(12, 9);
    expect(playDay(join(dayAcross('swamp', 'standard-2014'), 'road', 9)).trek.yesterday.miles).toBeCloseTo(24, 9);
  });

  it.each([
    ['slow', 7],
    ['normal', 12],
    ['fast', 17],
  ])('at a %s pace, +3 against DC 15 needs the die to show %i', (pace, needed) => {
    const misses = (face) => {
      const party = [{ ...NAVIGATOR, skills: { survival: trained(0, 3) } }];
      const table = dayAcross('swamp', 'standard-2014', { party }).send('day.plan', { pace });
      return eventsOf(playDay(table.load(/check\|Rhea/, face)), 'course.missed').length > 0;
    };
    expect([misses(needed - 1), misses(needed)]).toEqual([true, false]);
  });

  it('is halved by exhaustion that halves anyone’s speed', () => {
    const at = (exhaustion) =>
      milesADay('standard-2014', 'plains', { party: [{ name: 'Dov' }, { name: 'Rhea', exhaustion }] });
    expect([1, 2].map(at)).toEqual([24, 12]);
  });
});

describe('2024', () => {
  it('says when it is the ground that holds the pace down', () => {
    const workingIn = (terrain) =>
      working(dayAcross(terrain, 'standard-2024').send('day.plan', { pace: 'fast' }).gm.rate);
    expect(['plains', 'mountains'].map(workingIn)).toEqual([
      '3.75 mph at a fast pace',
      '2.25 mph at a slow pace (the most in mountains)',
    ]);
  });

  it('holds the party to Slow when someone is at half speed', () => {
    const at = (exhaustion) =>
      milesADay('standard-2024', 'plains', { pace: 'fast', party: [{ name: 'Rhea', exhaustion }] });
    expect([2, 3].map(at)).toEqual([30, 18]);
  });

  it.each([
    ['fast', 'plains', { perception: 'disadvantage', survival: 'disadvantage', stealth: 'disadvantage' }],
    ['normal', 'plains', { stealth: 'disadvantage' }],
    ['slow', 'plains', { perception: 'advantage', survival: 'advantage' }],
    ['fast', 'mountains', { perception: 'advantage', survival: 'advantage' }],
  ])('choosing %s on %s has its edges', (pace, terrain, edges) => {
    const skills = ['perception', 'survival', 'stealth'];
    const book = RULESETS['standard-2024'];
    const roles = Object.fromEntries(
      skills.map((skill) => [skill, { ...book.roles.tracker, check: { skills: [skill] } }]),
    );
    const { trek } = dayAcross(terrain, { ...book, roles: { ...book.roles, ...roles } }).send('day.plan', { pace });
    const found = skills.flatMap((skill) => {
      const { advantages, disadvantages } = roleCheck(trek, trek.travellers.Rhea, skill).check;
      return advantages.length ? [[skill, 'advantage']] : disadvantages.length ? [[skill, 'disadvantage']] : [];
    });
    expect(Object.fromEntries(found)).toEqual(edges);
  });
});

describe('six watches', () => {
  it('takes walkers 6 miles a watch through trackless hills, with a check in each', () => {
    const table = dayAcross('hills', 'watches').send('day.resolve', { until: 4 });
    expect(table.trek.day.miles).toBe(6);
    expect(playDay(table).trek.yesterday.miles).toBe(12);
    expect(eventsOf(table, 'course.held').map(({ hours }) => hours)).toEqual([0, 4]);
  });

  it('makes a third watch a forced march', () => {
    const { miles, rolls: made } = playDay(
      dayAcross('hills', 'watches').send('day.plan', { extraHours: 4 }).load(/save/, 20),
    ).trek.yesterday;
    const saves = made.map(({ purpose }) => purpose).filter((purpose) => purpose.startsWith('Forced'));
    expect([miles, saves]).toEqual([18, [11, 12, 13, 14].map((dc) => `Forced march, DC ${dc}`)]);
  });

  it('drifts on any failure', () => {
    const table = tableOn(`hills hills hills\n@hills hills hills\nhills hills hills`, {
      ruleset: 'watches',
      party: [NAVIGATOR],
    });
    rolls(table.send('route.set', { via: [at(2, 1)] }), 'Rhea', 13).send('day.resolve', { until: 1 });
    expect(table.trek.party.course.kind).toBe('adrift');
  });

  it('brings 0.75 encounters and 0.75 sets of tracks in a day and night', () => {
    expect([meanADay('watches', 8, 'd100.rolled'), meanADay('watches', 8, 'tracks.found')]).toEqual([0.75, 0.75]);
  });

  it('tells of tracks by an encounter’s first sign, which gives nothing away', () => {
    const table = dayAcross('plains', 'watches', { settings: { danger: 100 } }).load(/\|chance$/, 2);
    const signs = new Map(CREATURE_ENTRIES.map(({ name, sign }) => [name, sign]));
    const found = eventsOf(playDay(table), 'tracks.found').filter(({ name }) => signs.has(name));
    expect(found).not.toEqual([]);
    for (const { name, clue } of found) expect(clue).toBe(signs.get(name));
  });

  it('makes each check within its own watch', () => {
    const checks = eventsOf(playDay(dayAcross('hills', 'watches')), 'check.made');
    expect(checks.map(({ hours }) => Math.floor(hours / 4))).toEqual([0, 1, 2, 3, 4, 5]);
  });

  it('settles the duty of someone who must make way in the second watch, and gives it back at dawn', () => {
    const party = [SURE_NAVIGATOR, { name: 'Dov', role: 'quartermaster' }, { name: 'Ines', role: 'sentinel' }];
    const table = dayAcross('hills', 'watches', { party });
    playDay(table.send('role.plan', { traveller: 'Ines', period: 'second', role: 'quartermaster' }));
    expect(eventsOf(table, 'food.improved').map(({ who, hours }) => [who.name, hours])).toEqual([
      ['Dov', 4],
      ['Ines', 8],
    ]);
    expect(Object.values(table.trek.travellers).map(({ role }) => role)).toEqual(party.map(({ role }) => role));
  });

  it('has whoever was given a night watch look out during it', () => {
    const table = tableOn('plains', {
      ruleset: 'watches',
      party: [{ name: 'Rhea' }, { name: 'Dov' }],
      settings: { danger: 100 },
    })
      .send('day.plan', { watch: 'Rhea', watches: { fifth: 'Dov' } })
      .load(/\|chance$/, 8)
      .load(/(fourth|fifth)\|chance$/, 1)
      .load(/\|something$/, 1);
    const lookouts = () => table.gm.encounter.opening.lookouts.map(({ traveller }) => traveller);
    table.send('day.resolve');
    expect(lookouts()).toEqual(['Rhea']);
    table.send('encounter.drop');
    if (!table.gm.encounter) table.send('day.resolve');
    expect(lookouts()).toEqual(['Dov']);
  });
});

describe('the jungle crawl', () => {
  const FIVE = ['Rhea', 'Dov', 'Ines', 'Pip', 'Zoe'].map((name) => ({ name }));
  const camp = (stores, party = FIVE) => tableOn('jungle', { ruleset: JUNGLE, party, stores });
  const afflictions = ({ trek }) => Object.values(trek.travellers).map((each) => each.afflictions.map(({ id }) => id));

  it.each(TERRAIN_IDS.filter((id) => id !== 'water'))('crosses one hex of %s in a day', (terrain) => {
    const table = playDay(dayAcross(terrain, JUNGLE, { stores: { water: 20 } }));
    expect(table.trek.party.position).toMatchObject({ hex: at(1), miles: 10 });
    expect(eventsOf(table, 'course.held')).toMatchObject([{ tried: { dc: terrain === 'coast' ? 10 : 15 } }]);
  });

  it.each([
    ['slow', 10],
    ['normal', 15],
    ['fast', 20],
  ])('at a %s pace, drifts unless the die shows %i', (pace, needed) => {
    const course = (face) =>
      tableOn(`jungle jungle jungle\n@jungle jungle jungle\njungle jungle jungle`, {
        ruleset: JUNGLE,
        party: [NAVIGATOR],
      })
        .send('route.set', { via: [at(2, 1)] })
        .send('day.plan', { pace })
        .load(/check\|Rhea/, face)
        .send('day.resolve', { until: 1 }).trek.party.course.kind;
    expect([course(needed - 1), course(needed)]).toEqual(['adrift', 'sure']);
  });

  it('brings 0.75 encounters a day', () => expect(meanADay(JUNGLE, 20, 'd100.rolled')).toBe(0.75));

  it('rolls the terrain’s own table directly', () => {
    const table = tableOn('jungle', { ruleset: JUNGLE, settings: { danger: 100 } }).load(/\|chance$/, 16);
    table.send('tables.add', { tables: [{ name: 'Green', dice: '1d1', rows: [{ from: 1, to: 1, text: 'Frogs' }] }] });
    const use = { for: 'encounters', terrains: ['jungle'], regions: [], mode: 'instead' };
    table.send('table.edit', { id: Object.keys(table.trek.tables)[0], use }).send('day.resolve');
    expect(table.gm.encounter).toMatchObject({ doing: expect.stringMatching(/^Frogs/), d100: null });
  });

  it.each([
    ['rain', 14],
    ['clear', 10],
  ])('leaves five travellers with two rain catchers and 20 gallons, after a %s day, %i', (weather, gallons) => {
    const table = camp({ water: 20, own: { 'rain-catchers': 2, salve: 5 } }).send('weather.set', {
      weather,
      when: 'today',
    });
    expect(playDay(table).trek.party.stores.water).toBe(gallons);
  });

  it('does not fill the skins from a river, and drinking from it is a DC 12 save', () => {
    const table = join(
      tableOn('jungle jungle', { ruleset: JUNGLE, party: FIVE.slice(0, 2), stores: { water: 0 } }),
      'river',
      2,
    );
    table
      .load(/save\|Rhea/, 11)
      .load(/save\|Dov/, 12)
      .send('day.resolve');
    expect(table.trek.day.stop).toMatchObject({ kind: 'shortfall', water: 4 });
    table.send('supper.drink-river');
    if (table.trek.day.number === 1) playDay(table);
    expect([afflictions(table), table.trek.party.stores.water]).toEqual([[['river-sickness'], []], 0]);
    expect(eventsOf(table, 'water.ran-short')).toEqual([]);
  });

  it('asks a table that rolls its own saves for that one, before anyone falls sick', () => {
    const options = { ruleset: JUNGLE, party: FIVE.slice(0, 2), stores: { water: 0 } };
    const table = join(tableOn('jungle jungle', { ...options, settings: { tableRollsSaves: true } }), 'river', 2);
    const { token: call, dc } = table.send('day.resolve').send('supper.drink-river').gm.call;
    expect([dc, afflictions(table)]).toEqual([12, [[], []]]);
    table
      .send('call.roll', { call, traveller: 'Rhea', total: 12 })
      .send('call.roll', { call, traveller: 'Dov', total: 11 });
    expect(afflictions(table.load(/save/, 1).send('day.resolve'))).toEqual([[], ['river-sickness']]);
  });

  it('gives a fever for want of salve, which stops rest until a DC 11 save at dawn', () => {
    const party = FIVE.slice(0, 3).map((sheet) => ({ ...sheet, exhaustion: 2 }));
    const table = camp({ own: { salve: 1 } }, party)
      .load(/save/, 10)
      .load(/save\|Ines/, 11);
    const exhaustion = () => Object.values(table.trek.travellers).map((each) => each.exhaustion);
    expect([afflictions(playDay(table)), exhaustion()]).toEqual([
      [[], ['fever'], []],
      [1, 2, 1],
    ]);
    expect([afflictions(playDay(table.load(/save/, 11))), exhaustion()]).toEqual([
      [[], [], []],
      [0, 2, 0],
    ]);
    playDay(table);
    expect(exhaustion()).toEqual([0, 1, 0]);
  });

  it('pays the guide 5 gp a day, and asks the GM when it cannot', () => {
    const table = playDay(camp({ purse: 70 }));
    expect(table.trek.party.stores.purse).toBe(20);
    expect(table.send('day.resolve').trek.day.stop).toMatchObject({ kind: 'ruling' });
  });
});
