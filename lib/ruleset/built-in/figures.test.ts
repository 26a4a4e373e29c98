import { describe, expect, it } from 'vitest';
import { GOING_OF, MOUNT_TERRAIN, MOUNTS } from '@/lib/terms/animals';
import { BAND_RANGES, XP_BUDGETS, xpBudget } from '@/lib/terms/bands';
import { proficiencyBonus } from '@/lib/terms/characters';
import { LAND_IDS } from '@/lib/terms/terrain';
import { WEATHER_ODDS } from '@/lib/terms/weather';
import { bandOf } from '@/lib/travel/encounters/d100';
import { milesAnHourAt } from '../lookups';
import { EXPEDITION } from './expedition';
import { EXPEDITION_ROLES } from './expedition-roles';
import { JOURNEY } from './journey';

/** Rows of a table typed as text, with fractions read as numbers. */
const rowsOf = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => line.split('|').map((cell) => cell.trim()))
    .map((cells) =>
      cells.map((cell) =>
        /^[\d./]+$/.test(cell)
          ? cell
              .split('/')
              .map(Number)
              .reduce((a, b) => a / b)
          : cell,
      ),
    );

describe('terrain', () => {
  const rows = rowsOf(`
    plains         | 30 | 10 | 12 | wet | Plains          | 12
    farmland       | 30 | 10 | 12 | wet | Plains          | 12
    prairie        | 30 | 10 | 12 | wet | Plains          | 12
    coast          | 20 | 10 | 12 | wet | Plains          | 12
    light-forest   | 20 | 13 | 12 | wet | Forest (sparse) | 14
    medium-forest  | 20 | 13 | 15 | wet | Forest (medium) | 14
    deep-forest    | 10 | 15 | 15 | wet | Forest (dense)  | 14
    hills          | 20 | 13 | 15 | wet | Hills           | 12
    rugged-hills   | 10 | 15 | 15 | wet | Hills           | 12
    barren-hills   | 10 | 15 | 18 | dry | Hills           | 18
    mountains      | 10 | 15 | 18 | wet | Mountains       | 18
    high-mountains | 10 | 15 | 18 | dry | Mountains       | 18
    jungle         | 10 | 15 | 12 | wet | Jungle          | 14
    swamp          | 10 | 15 | 15 | wet | Swamp           | 16
    moor           | 20 | 13 | 15 | wet | Moor            | 16
    desert         | 20 | 13 | 18 | dry | Desert          | 20
    wasteland      | 20 | 13 | 18 | dry | Desert          | 20
    desolation     | 20 | 13 | 18 | dry | Desert          | 20
    tundra         | 20 | 13 | 18 | wet | Tundra, frozen  | 18
    caverns        | 10 | 15 | 15 | wet | Hills           | 12
    city           | 30 | 10 | 12 | wet | Plains          | 12`);

  it('is all listed here', () => expect(rows.map(([id]) => id)).toEqual(LAND_IDS));

  const expeditionRows = rowsOf(`
    Desert          | 1   | 1/2 | 1/2 | 12 | 20
    Forest (sparse) | 1   | 1   | 1/2 | 14 | 14
    Forest (medium) | 1   | 1   | 1/2 | 16 | 14
    Forest (dense)  | 1   | 1   | 1/2 | 18 | 14
    Hills           | 1   | 3/4 | 1/2 | 14 | 12
    Jungle          | 1   | 3/4 | 1/4 | 16 | 14
    Moor            | 1   | 1   | 3/4 | 14 | 16
    Mountains       | 3/4 | 3/4 | 1/2 | 16 | 18
    Plains          | 1   | 1   | 3/4 | 12 | 12
    Swamp           | 1   | 3/4 | 1/2 | 15 | 16
    Tundra, frozen  | 1   | 3/4 | 3/4 | 12 | 18`);

  it.each(rows)('%s has its figures in Journey', (id, miles, navigationDc, forageDc, dry) => {
    expect(JOURNEY.terrains[id]).toMatchObject({
      speed: { trackless: miles, road: 30, highway: 30 },
      navigationDc,
      forageDc,
    });
    expect([Boolean(JOURNEY.terrains[id].dry), JOURNEY.navigation.roadDc]).toEqual([dry === 'dry', 10]);
  });

  it.each(rows)('%s has its figures in Expedition', (id, _miles, _navigationDc, _forageDc, dry, row, forageDc) => {
    const [, highway, road, trackless, navigationDc] = expeditionRows.find(([name]) => name === row);
    expect(EXPEDITION.terrains[id]).toMatchObject({ speed: { trackless, road, highway }, navigationDc, forageDc });
    expect([Boolean(EXPEDITION.terrains[id].dry), GOING_OF[id], MOUNT_TERRAIN[row].walker]).toEqual([
      dry === 'dry',
      row,
      trackless,
    ]);
  });
});

describe('speed', () => {
  it.each(
    rowsOf(`
    20  | 3    | 2   | 1.5  | 1
    25  | 4    | 2.5 | 2    | 1.5
    30  | 4.5  | 3   | 2    | 1.5
    40  | 6    | 4   | 3    | 2
    60  | 9    | 6   | 4    | 3
    100 | 15   | 10  | 7    | 5
    300 | 45   | 30  | 20   | 15
    15  | 2.25 | 1.5 | 1    | 0.75
    35  | 5.25 | 3.5 | 7/3  | 1.75
    50  | 7.5  | 5   | 10/3 | 2.5`),
  )('%i ft at each pace', (speed, ...figures) => {
    ['fast', 'normal', 'slow', 'exploration'].forEach((pace, column) =>
      expect(milesAnHourAt(EXPEDITION.speed.paces[pace], speed)).toBeCloseTo(figures[column], 9),
    );
  });

  it('has every condition’s modifier', () => {
    expect(
      Object.fromEntries(Object.entries(EXPEDITION.speed.conditions).map(([id, { speed }]) => [id, speed])),
    ).toEqual({
      cold: 0.75,
      hot: 0.75,
      'giant-terrain': 0.75,
      hurricane: 0.1,
      'leading-mount': 0.75,
      'poor-visibility': 0.5,
      'river-crossing': 0.75,
      snow: 0.5,
      'heavy-snow': 0.25,
      storm: 0.75,
      'powerful-storm': 0.5,
    });
  });
});

describe('animals', () => {
  const columns = 'camel mule elephant draft-horse riding-horse mastiff pony warhorse megalania cephaloderm'.split(' ');

  it.each(
    rowsOf(`
    Desert          | 1   | 3/4 | 3/4 | 3/4 | 3/4 | 1/2 | 3/4 | 3/4 | 3/4 | 1/4
    Forest (sparse) | 3/4 | 3/4 | 3/4 | 3/4 | 3/4 | 3/4 | 3/4 | 3/4 | 1   | 1
    Forest (medium) | 1/4 | 1/2 | 3/4 | 1/2 | 1/2 | 3/4 | 1/2 | 1/2 | 3/4 | 1
    Forest (dense)  | 1/4 | 1/2 | 1/2 | 1/4 | 1/4 | 1/2 | 1/2 | 1/4 | 1/2 | 3/4
    Hills           | 3/4 | 1   | 1   | 3/4 | 3/4 | 1   | 1   | 3/4 | 1   | 1
    Jungle          | 1/8 | 1/4 | 1/2 | 1/8 | 1/8 | 1/2 | 1/4 | 1/8 | 1/2 | 3/4
    Moor            | 1   | 1   | 1   | 3/4 | 3/4 | 3/4 | 1   | 3/4 | 1   | 1
    Mountains       | 1/2 | 1   | 1/2 | 3/4 | 3/4 | 1   | 1   | 3/4 | 3/4 | 1
    Plains          | 1   | 1   | 1   | 1   | 1   | 1   | 1   | 1   | 1   | 3/4
    Swamp           | 1/4 | 1/2 | 1/2 | 1/4 | 1/4 | 1/2 | 1/2 | 1/4 | 3/4 | 1
    Tundra, frozen  | 3/4 | 3/4 | 1/2 | 3/4 | 3/4 | 1   | 1   | 3/4 | 1/4 | 1/4`),
  )('each animal’s multiplier in %s', (row, ...cells) => {
    expect(MOUNT_TERRAIN[row]).toMatchObject(
      Object.fromEntries(columns.map((mount, column) => [mount, cells[column]])),
    );
  });

  it.each(
    rowsOf(`
    camel        | 50  | 50 | 480
    mule         | 8   | 40 | 420
    elephant     | 200 | 40 | 1320
    draft-horse  | 50  | 40 | 540
    riding-horse | 75  | 60 | 480
    mastiff      | 25  | 40 | 195
    pony         | 30  | 40 | 225
    warhorse     | 400 | 60 | 540`),
  )('the price list for a %s', (id, cost, speed, capacity) =>
    expect(MOUNTS[id]).toMatchObject({ cost, speed, capacity }),
  );
});

it.each(
  rowsOf(`
  navigator     | survival   | nature        | navigator    | -
  trailblazer   | survival   | nature        | woodcarver   | slashing-weapon
  sentinel      | perception | survival      | -            | -
  scout         | stealth    | survival      | -            | -
  quartermaster | nature     | survival      | cook         | -
  forager       | nature     | survival      | herbalism    | -
  cartographer  | nature     | survival      | cartographer | cartographer
  tracker       | survival   | investigation | -            | -`),
)('the Expedition %s has its skills, tool and gear', (role, ...cells) => {
  const { check, gear: needs = '-' } = EXPEDITION_ROLES[role];
  const { skills, minor, tool = '-' } = check;
  expect([...skills, minor, tool, needs]).toEqual(cells);
});

it.each(
  rowsOf(`
  1   | 5   | brutal-ambush
  6   | 20  | difficult
  21  | 40  | moderate
  41  | 50  | easy
  51  | 70  | nothing
  71  | 90  | slightly-positive
  91  | 95  | positive
  96  | 99  | very-positive
  100 | 100 | extremely-positive`),
)('d100 %i to %i is %s', (from, to, band) => {
  for (let face = from; face <= to; face++) expect(bandOf(BAND_RANGES, face)).toBe(band);
});

describe('XP budgets', () => {
  const byLevel = `50/75/100 100/150/200 150/225/400 250/375/500 500/750/1100 600/1000/1400 750/1300/1700
    1000/1700/2100 1300/2000/2600 1600/2300/3100 1900/2900/4100 2200/3700/4700 2600/4200/5400 2900/4900/6200
    3300/5400/7800 3800/6100/9800 4500/7200/11700 5000/8700/14200 5500/10700/17200 6400/13200/22000`.split(/\s+/);

  it('are as listed for each level', () => {
    expect(
      XP_BUDGETS.low.map((low, level) => `${low}/${XP_BUDGETS.moderate[level]}/${XP_BUDGETS.high[level]}`),
    ).toEqual(byLevel);
  });

  it('are 1,250, 1,875 and 2,500 for five level-4 characters', () => {
    expect(['low', 'moderate', 'high'].map((budget) => xpBudget(budget, [4, 4, 4, 4, 4]))).toEqual([1250, 1875, 2500]);
  });
});

it('the proficiency bonus rises every four levels', () => {
  expect([1, 4, 5, 8, 9, 12, 13, 16, 17, 20].map(proficiencyBonus)).toEqual([2, 2, 3, 3, 4, 4, 5, 5, 6, 6]);
});

it('each season’s weather sums to 100%', () => {
  const seasons = Object.values(WEATHER_ODDS).flatMap(Object.values);
  expect(seasons.map((odds) => Object.values(odds).reduce((a, b) => a + b))).toEqual(Array(16).fill(100));
});
