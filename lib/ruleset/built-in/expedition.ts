import { BAND_RANGES } from '@/lib/terms/bands';
import type { Modifier } from '../schema/basics';
import type { TerrainRule } from '../schema/movement';
import type { Ruleset } from '../schema/ruleset';
import { D100_ON_ENTERING, EIGHT_HOUR_DAY, EXPLORING_REWARDS, PLAIN_SUSTENANCE, terrainTable } from './common';
import { EXPEDITION_ROLES } from './expedition-roles';

const land = (highway: number, road: number, trackless: number, navigationDc: number, forageDc: number) => ({
  speed: { trackless, road, highway },
  navigationDc,
  forageDc,
});

const ALL_OURS: Pick<TerrainRule, 'rulings'> = { rulings: ['speed', 'navigationDc', 'forageDc'] };
const PLAINS = land(1, 1, 3 / 4, 12, 12);
const HILLS = land(1, 3 / 4, 1 / 2, 14, 12);
const DESERT = land(1, 1 / 2, 1 / 2, 12, 20);

const FEET = [20, 25, 30, 40, 60, 100, 300];
const bySpeed = (...rates: number[]) => FEET.map((feet, place) => ({ feet, milesAnHour: rates[place]! }));

const WATCHFUL = ['navigator', 'sentinel'];
const CAREFUL: Modifier[] = [{ gives: 'advantage', roles: WATCHFUL }];
const BLINDING: Modifier[] = [{ gives: 'disadvantage', roles: WATCHFUL }];

export const EXPEDITION: Ruleset = {
  version: 1,
  id: 'expedition',
  name: 'Expedition',
  summary: 'For detail: eight roles, paces, mounts and weather.',
  hexMiles: 10,
  day: EIGHT_HOUR_DAY,
  speed: {
    by: 'travellers',
    paces: {
      fast: {
        name: 'Fast',
        perTenFeet: 1.5,
        bySpeed: bySpeed(3, 4, 4.5, 6, 9, 15, 45),
        checks: [
          { gives: 'disadvantage', roles: ['navigator'] },
          { gives: -5, roles: ['sentinel'] },
        ],
        passivePerception: -5,
        hurried: true,
      },
      normal: { name: 'Normal', perTenFeet: 1, bySpeed: bySpeed(2, 2.5, 3, 4, 6, 10, 30) },
      slow: {
        name: 'Slow',
        perTenFeet: 2 / 3,
        bySpeed: bySpeed(1.5, 2, 2, 3, 4, 7, 20),
        checks: CAREFUL,
        leisurely: true,
      },
      exploration: {
        name: 'Exploration',
        perTenFeet: 1 / 2,
        bySpeed: bySpeed(1, 1.5, 1.5, 2, 3, 5, 15),
        checks: CAREFUL,
        leisurely: true,
      },
    },
    conditions: {
      cold: { speed: 3 / 4 },
      hot: { speed: 3 / 4 },
      'giant-terrain': { speed: 3 / 4 },
      hurricane: { speed: 1 / 10, checks: BLINDING },
      'leading-mount': { speed: 3 / 4 },
      'poor-visibility': { speed: 1 / 2, checks: BLINDING },
      'river-crossing': { speed: 3 / 4 },
      snow: { speed: 1 / 2 },
      'heavy-snow': { speed: 1 / 4 },
      storm: { speed: 3 / 4 },
      'powerful-storm': { speed: 1 / 2, checks: BLINDING },
    },
  },
  terrains: terrainTable(
    [['plains', 'farmland', 'prairie'], PLAINS],
    [['coast', 'city'], { ...PLAINS, ...ALL_OURS }],
    [['light-forest'], land(1, 1, 1 / 2, 14, 14)],
    [['medium-forest'], land(1, 1, 1 / 2, 16, 14)],
    [['deep-forest'], land(1, 1, 1 / 2, 18, 14)],
    [['hills', 'rugged-hills'], HILLS],
    [['barren-hills'], { ...HILLS, forageDc: 18, rulings: ['forageDc'] }],
    [['caverns'], { ...HILLS, ...ALL_OURS }],
    [['mountains', 'high-mountains'], land(3 / 4, 3 / 4, 1 / 2, 16, 18)],
    [['jungle'], land(1, 3 / 4, 1 / 4, 16, 14)],
    [['swamp'], land(1, 3 / 4, 1 / 2, 15, 16)],
    [['moor'], land(1, 1, 3 / 4, 14, 16)],
    [['desert'], DESERT],
    [['wasteland', 'desolation'], { ...DESERT, ...ALL_OURS }],
    [['tundra'], land(1, 3 / 4, 3 / 4, 12, 18)],
    [['water'], { ...land(1, 1, 1, 13, 15), ...ALL_OURS }],
  ),
  navigation: {
    role: 'navigator',
    every: 'hex',
    failure: 'drift',
    hoursLost: '2',
    driftAt: 5,
    onRoads: false,
    mappedBonus: 5,
  },
  roles: EXPEDITION_ROLES,
  exploring: { widths: 1.5, pace: 'exploration', role: 'cartographer', ...EXPLORING_REWARDS },
  sustenance: PLAIN_SUSTENANCE,
  exhaustion: { armour: false, restNeedsCamp: false },
  encounters: {
    checks: {
      hex: D100_ON_ENTERING,
      restless: { when: 'night', chance: { dice: '1d6', from: 1, to: 1 }, brings: 'd100' },
    },
    bands: BAND_RANGES,
  },
};
