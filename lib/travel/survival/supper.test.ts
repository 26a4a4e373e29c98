import { describe, expect, it } from 'vitest';
import { playDay, tableOn } from '@/lib/commands/testing/table';

const MULE = { name: 'Mule', gait: 'mule', speed: 40, capacity: 420, load: 0, feed: 10, water: 4, away: false };
const five = ['A', 'B', 'C', 'D', 'E'].map((name) => ({ name }));

const camp = (options, terrain = 'desert') => tableOn(terrain, options).send('day.plan', { mode: 'camp' });

/** Rhea's exhaustion at each of the next dawns. */
const dawns = (table, days) => Array.from({ length: days }, () => playDay(table).campaign.travellers.Rhea.exhaustion);

describe.each(['journey', 'expedition'])('hunger and thirst in %s', (ruleset) => {
  const starving = (edition, rhea = {}, stores = {}) =>
    camp({ ruleset, settings: { edition }, party: [{ name: 'Rhea', ...rhea }], stores: { food: 0, ...stores } });
  const parched = (edition, rhea = {}, water = 0) => starving(edition, rhea, { food: 40, water });

  describe('2014', () => {
    it.each([
      [0, [0, 0, 0, 1, 2]],
      [1, [0, 0, 0, 0, 1]],
      [-4, [0, 1, 2, 3, 4]],
    ])('at Constitution %i, going without food gives %j', (con, levels) => {
      expect(dawns(starving('2014', { abilities: { con } }), 5)).toEqual(levels);
    });

    it('counts half rations as half a day without, until a full day’s food', () => {
      const table = starving('2014', {}, { food: 10 }).send('rations.set', { food: 0.5 });
      expect(dawns(table, 7)).toEqual([0, 0, 0, 0, 0, 0, 1]);
      expect(table.trek.party.stores.food).toBe(6.5);
      expect(playDay(table.send('rations.set', { food: 1 })).campaign.travellers.Rhea).toMatchObject({
        daysWithoutFood: 0,
        exhaustion: 0,
      });
    });

    it('gives a level for no water, and two to someone already exhausted', () => {
      expect(dawns(parched('2014'), 3)).toEqual([1, 3, 5]);
    });

    it.each([
      [15, 0],
      [14, 1],
    ])('on half water, a save of %i gives %i levels', (face, levels) => {
      expect(dawns(parched('2014', {}, 0.5).load(/save/, face), 1)).toEqual([levels]);
    });

    it('needs two gallons when hot', () => {
      const table = parched('2014', {}, 10).send('weather.set', { weather: 'heat', when: 'today' });
      expect(table.table.supplies.waterDays).toBe(5);
      expect(playDay(table).trek.party.stores.water).toBe(8);
    });
  });

  describe('2024', () => {
    it('gives a level at the end of the fifth day without food, and each day after', () => {
      expect(dawns(starving('2024', { abilities: { con: 4 } }), 6)).toEqual([0, 0, 0, 0, 1, 2]);
    });

    it.each([
      [0.25, 10, 0],
      [0.25, 9, 1],
      [0.5, 1, 0],
    ])('with %d lb and a save of %i gives %i levels', (food, face, levels) => {
      expect(dawns(starving('2024', {}, { food }).load(/save/, face), 1)).toEqual([levels]);
    });

    it.each([
      [0.5, 1, 0],
      [0.25, 1, 1],
      [0.25, 0, 1],
    ])('with %d gallons and a night’s rest, takes exhaustion from %i to %i', (water, exhaustion, after) => {
      expect(dawns(parched('2024', { exhaustion }, water).load(/save/, 1), 1)).toEqual([after]);
    });

    it('needs one gallon even when hot', () => {
      const table = parched('2024', {}, 10).send('weather.set', { weather: 'heat', when: 'today' });
      expect(playDay(table).trek.party.stores.water).toBe(9);
    });
  });
});

describe('a shortfall', () => {
  const short = () => camp({ party: five, stores: { food: 3, water: 1 } }).send('day.resolve');
  const levels = (table) => Object.values(table.campaign.travellers).map(({ exhaustion }) => exhaustion);

  it('stops the day before any harm', () => {
    const table = short();
    expect(table.gm.stop).toEqual({ kind: 'shortfall', food: 2, water: 4, feed: 0 });
    expect(levels(table)).toEqual([0, 0, 0, 0, 0]);
    expect(table.trek.party.stores).toMatchObject({ food: 3, water: 1 });
  });

  it('shrinks with each remedy', () => {
    const table = short().send('rations.set', { food: 0.5 });
    expect(table.gm.stop).toMatchObject({ food: 0, water: 4 });
    table.send('spell.cast', { spell: 'create-water' }).send('day.resolve');
    expect(table.trek.party.stores).toMatchObject({ food: 0.5, water: 6 });
    expect(levels(table)).toEqual([0, 0, 0, 0, 0]);
  });

  it('is met by conjured food, which does not keep', () => {
    const table = short().send('spell.cast', { spell: 'create-food-and-water' }).send('day.resolve');
    expect(table.trek.party.stores).toMatchObject({ food: 3, water: 20 });
    expect(table.table.supplies.freshFood).toBe(0);
  });

  it('is waved away on the GM’s say-so', () => expect(levels(short().send('supper.waive'))).toEqual([0, 0, 0, 0, 0]));

  it('is otherwise suffered by all alike', () => expect(levels(short().send('day.resolve'))).toEqual([1, 1, 1, 1, 1]));
});

it.each([
  ['hills', 39, 19],
  ['desert', 33, 13],
])('someone who feeds six leaves a party of seven in %s with %i lb and %i gallons', (terrain, food, water) => {
  const party = [...five, { name: 'F' }, { name: 'G', feedsSix: true }];
  expect(playDay(camp({ party }, terrain)).trek.party.stores).toMatchObject({ food, water });
});

it.each([
  ['hills', 25, 19],
  ['desert', 15, 15],
])('a mule in %s leaves %i lb of feed and %i gallons', (terrain, feed, water) => {
  const table = camp({ stores: { feed: 25 } }, terrain).send('animal.add', { animal: MULE, price: 8 });
  expect(playDay(table).trek.party.stores).toMatchObject({ feed, water, purse: 920 });
});

it('resupply is paid from the purse, and refused past it', () => {
  const table = camp({ stores: { purse: 60, water: 0 } }).send('stores.buy', {
    wares: { food: 10, feed: 100, parchment: 1 },
  });
  expect(table.trek.party.stores).toMatchObject({ purse: 4, food: 50, feed: 100, parchment: 21, water: 20 });
  expect(() => table.send('stores.buy', { wares: { food: 1 } })).toThrow('That costs 5 sp, and the purse holds 4 sp.');
});

describe('half rations at a shortfall', () => {
  const short = (water) => camp({ party: five, stores: { water } }).load(/save/, 20).send('day.resolve');

  it('are offered only where half would go round', () => {
    expect([short(2.5).gm.halving, short(2).gm.halving]).toEqual([['water'], []]);
  });

  it('end as soon as there is enough', () => {
    const table = short(3).send('rations.set', { water: 0.5 }).send('day.resolve');
    expect(table.table.supplies.rations.water).toBe(0.5);
    playDay(table.send('stores.set', { water: 17 }));
    expect(table.table.supplies).toMatchObject({ rations: { water: 1 }, water: 12 });
  });

  it('stand if they were ordered ahead of need', () => {
    const table = camp({ party: five }).load(/save/, 20).send('rations.set', { water: 0.5 });
    expect(playDay(table).table.supplies).toMatchObject({ rations: { water: 0.5 }, water: 17.5 });
  });
});

it('a level from hunger stays through rests on half rations, and goes after a full day’s food', () => {
  const table = camp({ settings: { edition: '2024' }, stores: { food: 0 } });
  expect(dawns(table, 5)).toEqual([0, 0, 0, 0, 1]);
  expect(dawns(table.send('stores.set', { food: 0.5 }), 1)).toEqual([1]);
  expect(dawns(table.send('stores.set', { food: 1 }), 1)).toEqual([0]);
});

it.each([
  ['2014', 15],
  ['2024', 45],
])('in %s, create food and water feeds %i', (edition, fed) => {
  const table = camp({ settings: { edition } }).send('spell.cast', { spell: 'create-food-and-water' });
  expect(table.table.supplies).toMatchObject({ freshFood: fed, foundWater: 30 });
});

it('Camp stands from day to day', () => expect(playDay(camp({})).table.day.mode).toBe('camp'));
