import { describe, expect, it } from 'vitest';
import { happened, NAVIGATOR, playDay, SURE_NAVIGATOR, tableOn, tripAcross } from '@/lib/commands/testing/table';

const LONG_WAY = Array(24).fill('desert').join(' ');
const inPlate = (options = {}, brann = {}) =>
  tripAcross(LONG_WAY, { party: [SURE_NAVIGATOR, { name: 'Brann', armour: 'heavy', ...brann }], ...options });
const gained = (table) =>
  happened(table, 'exhaustion.gained')
    .filter(({ about }) => about === 'Brann')
    .reduce((sum, { levels }) => sum + levels, 0);
const level = (table) => table.campaign.travellers.Brann.exhaustion;

describe('armour', () => {
  it('fed and watered for ten days, gives a level each dusk that is gone each dawn', () => {
    const table = inPlate();
    for (let day = 0; day < 10; day++) expect([gained(playDay(table)), level(table)]).toEqual([1, 0]);
  });

  it('on half rations of food, is slept off each night', () => {
    const table = inPlate({}, { abilities: { con: 2 } }).send('rations.set', { food: 0.5 });
    for (let day = 0; day < 4; day++) expect([gained(playDay(table)), level(table)]).toEqual([1, 0]);
  });

  it('with no water gives 2 levels, not 3, and the rest removes nothing', () => {
    expect(level(playDay(inPlate({ stores: { water: 0 } })))).toBe(2);
  });

  it.each([
    ['medium', { armour: 'medium' }, {}, 1],
    ['light', { armour: 'light' }, {}, 0],
    ['stowed', { armourStowed: true }, {}, 0],
    ['in Expedition', {}, { ruleset: 'expedition' }, 0],
  ])('%s gives its due', (_, brann, options, levels) => expect(gained(playDay(inPlate(options, brann)))).toBe(levels));

  it('costs nothing on a Camp day', () => expect(gained(inPlate().send('day.camp'))).toBe(0));

  it('tells on a day spent lost', () => {
    expect(gained(playDay(tripAcross('hills', { party: [{ name: 'Brann', armour: 'heavy' }] })))).toBe(1);
  });

  it('builds up when only a Camp day allows rest', () => {
    const table = inPlate({ settings: { restNeedsCamp: true } });
    expect([level(playDay(table)), level(playDay(table)), level(table.send('day.camp'))]).toEqual([1, 2, 1]);
  });
});

describe('a forced march', () => {
  const marching = (face, edition = '2014') =>
    inPlate({ settings: { edition } }, { armour: 'none' })
      .send('day.plan', { extraHours: 3 })
      .load(/save\|Brann/, face)
      .load(/save\|Rhea/, 20);

  it('shows the GM the working of each failed save', () => {
    const levels = happened(playDay(marching(11)), 'exhaustion.gained');
    expect(levels.map(({ secret }) => secret)).toEqual([
      'Constitution save: 11 against DC 12',
      'Constitution save: 11 against DC 13',
    ]);
  });

  it.each([
    [13, 0],
    [12, 1],
    [11, 2],
    [10, 3],
  ])('of three hours is saved against at DC 11, 12 and 13: a %i gains %i levels', (face, levels) => {
    const table = playDay(marching(face));
    expect(gained(table)).toBe(levels);
    expect(table.trek.yesterday.miles).toBe(27.5);
  });

  it('in 2024 makes each later save harder by the levels gained', () => {
    const { rolls } = playDay(marching(10, '2024')).trek.yesterday;
    expect(rolls.filter(({ who }) => who === 'Brann').map(({ total }) => total)).toEqual([10, 8, 6]);
  });

  it('asks no save for hours that were not marched', () => {
    const table = tripAcross('plains', { party: [SURE_NAVIGATOR] }).send('day.plan', { extraHours: 4 });
    expect(playDay(table).trek.yesterday.rolls.map(({ purpose }) => purpose)).toEqual(['Navigator']);
  });
});

describe('the sixth level', () => {
  const dying = () =>
    tableOn('desert', { party: [{ name: 'Rhea' }, { name: 'Brann', exhaustion: 4 }], stores: { water: 0 } })
      .send('day.camp')
      .send('day.resolve');

  it('waits for the GM', () => {
    const table = dying();
    expect(table.gm.stop).toEqual({ kind: 'death', traveller: 'Brann' });
    expect(table.campaign.travellers.Brann).toMatchObject({ exhaustion: 5, dead: false });
  });

  it.each([
    [true, 6],
    [false, 5],
  ])('ruled %s leaves level %i', (dies, exhaustion) => {
    expect(dying().send('death.rule', { dies }).campaign.travellers.Brann).toMatchObject({ exhaustion, dead: dies });
  });
});

describe('checks', () => {
  const weary = (edition) => tripAcross('hills', { settings: { edition }, party: [{ ...NAVIGATOR, exhaustion: 2 }] });

  it('have disadvantage in 2014', () => {
    const table = weary('2014').send('check.roll', { traveller: 'Rhea', faces: [17, 4] });
    expect(table.trek.rolls.Rhea.total).toBe(4);
    expect(table.gm.travellers.Rhea.passivePerception).toBe(5);
  });

  it('lose 2 a level in 2024', () => {
    expect(weary('2024').send('check.roll', { traveller: 'Rhea', faces: [17] }).trek.rolls.Rhea.total).toBe(13);
  });
});
