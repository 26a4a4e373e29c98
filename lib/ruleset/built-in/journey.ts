import { BAND_RANGES } from '@/lib/terms/bands';
import type { TerrainRule } from '../schema/movement';
import type { Duty } from '../schema/roles';
import type { Ruleset } from '../schema/ruleset';
import { D100_ON_ENTERING, EIGHT_HOUR_DAY, EXPLORING_REWARDS, PLAIN_SUSTENANCE, terrainTable } from './common';

const ROAD_MILES = 30;

const land = (
  miles: number,
  navigationDc: number,
  forageDc: number,
  ...rulings: NonNullable<TerrainRule['rulings']>
) => ({
  speed: { trackless: miles, road: ROAD_MILES, highway: ROAD_MILES },
  navigationDc,
  forageDc,
  ...(rulings.length > 0 && { rulings }),
});

const FORAGE: Duty = { text: 'Find food and water.', dc: 'forage', success: [{ do: 'forage', water: 'fills' }] };
const GATHER: Duty = { text: 'Gather supplies for your craft.', dc: 15, success: [{ do: 'craft' }] };

export const JOURNEY: Ruleset = {
  version: 1,
  id: 'journey',
  name: 'Journey',
  summary: 'For a quick start: four roles, one roll each a day.',
  hexMiles: 10,
  day: EIGHT_HOUR_DAY,
  speed: { by: 'terrain', slowed: 'in-proportion' },
  terrains: terrainTable(
    [['plains', 'farmland', 'prairie'], land(30, 10, 12)],
    [['coast'], land(20, 10, 12, 'speed', 'navigationDc')],
    [['light-forest'], land(20, 13, 12)],
    [['medium-forest', 'moor'], land(20, 13, 15, 'speed', 'navigationDc', 'forageDc')],
    [['deep-forest', 'rugged-hills'], land(10, 15, 15)],
    [['hills'], land(20, 13, 15)],
    [['barren-hills'], land(10, 15, 18, 'speed', 'navigationDc')],
    [['mountains', 'high-mountains'], land(10, 15, 18)],
    [['jungle'], land(10, 15, 12, 'speed', 'navigationDc')],
    [['swamp', 'caverns'], land(10, 15, 15, 'speed', 'navigationDc', 'forageDc')],
    [['desert', 'wasteland'], land(20, 13, 18)],
    [['desolation'], land(20, 13, 18, 'speed', 'navigationDc')],
    [['tundra'], land(20, 13, 18, 'speed', 'navigationDc', 'forageDc')],
    [['city'], land(30, 10, 12, 'speed', 'navigationDc', 'forageDc')],
    [['water'], land(30, 13, 15, 'speed', 'navigationDc', 'forageDc')],
  ),
  navigation: {
    role: 'navigator',
    every: 'day',
    failure: 'day',
    hoursLost: '2',
    onRoads: true,
    roadDc: 10,
    mappedBonus: 5,
  },
  roles: {
    navigator: {
      name: 'Navigator',
      glyph: 'compass',
      most: 1,
      check: { skills: ['survival', 'nature'], stackingTool: 'cartographer' },
      onlyPassing: true,
      travelling: { text: 'Keep the party on course.' },
    },
    scout: {
      name: 'Scout',
      glyph: 'spyglass',
      check: { skills: ['perception', 'nature'] },
      travelling: { text: 'Spot trouble before it spots you.', dc: 'navigation', success: [{ do: 'see-first' }] },
      camp: { text: 'Keep an eye on the country round the camp.', dc: 'navigation', success: [{ do: 'see-first' }] },
    },
    forager: {
      name: 'Forager',
      glyph: 'berries-bowl',
      check: { skills: ['survival', 'nature'] },
      unhurried: true,
      travelling: FORAGE,
      camp: FORAGE,
    },
    gatherer: {
      name: 'Gatherer',
      glyph: 'herbs-bundle',
      check: { skills: ['perception'] },
      unhurried: true,
      travelling: GATHER,
      camp: GATHER,
    },
  },
  exploring: { widths: 3, twoExplorers: true, ...EXPLORING_REWARDS },
  sustenance: PLAIN_SUSTENANCE,
  exhaustion: { armour: true, restNeedsCamp: false },
  encounters: { checks: { hex: D100_ON_ENTERING }, bands: BAND_RANGES },
};
