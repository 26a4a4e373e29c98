import { BAND_RANGES } from '@/lib/terms/bands';
import type { TerrainRule } from '../schema/movement';
import type { Duty, Role } from '../schema/roles';
import type { Ruleset } from '../schema/ruleset';
import { EIGHT_HOUR_DAY, EXPLORING_REWARDS, PLAIN_SUSTENANCE, terrainTable } from './common';

const FORAGE: Duty = { text: 'Find food and water.', dc: 'forage', success: [{ do: 'forage', water: 'gallons' }] };
const SURVIVAL: Role['check'] = { skills: ['survival'] };

/** All that the two editions' travel rules share. */
const BY_THE_BOOK = {
  version: 1,
  hexMiles: 6,
  day: EIGHT_HOUR_DAY,
  navigation: { role: 'navigator', every: 'day', failure: 'hours', hoursLost: '1d6', onRoads: false, mappedBonus: 5 },
  roles: {
    navigator: {
      name: 'Navigator',
      glyph: 'compass',
      most: 1,
      check: SURVIVAL,
      onlyPassing: true,
      busy: true,
      travelling: { text: 'Keep the party from getting lost.' },
    },
    forager: {
      name: 'Forager',
      glyph: 'berries-bowl',
      check: SURVIVAL,
      unhurried: true,
      busy: true,
      travelling: FORAGE,
      camp: FORAGE,
    },
    tracker: {
      name: 'Tracker',
      glyph: 'paw-print',
      check: SURVIVAL,
      busy: true,
      travelling: { text: 'Read the signs of what is ahead.', dc: 'search', success: [{ do: 'clue' }] },
      camp: { text: 'Learn what lives in this hex.', dc: 'search', success: [{ do: 'clue' }] },
    },
    mapmaker: {
      name: 'Mapmaker',
      glyph: 'quill-ink',
      most: 1,
      busy: true,
      travelling: { text: 'Map each hex you cross.', success: [{ do: 'map' }] },
      camp: { text: 'Map this hex, and survey the distance.', success: [{ do: 'map' }] },
    },
    lookout: {
      name: 'Lookout',
      glyph: 'spyglass',
      travelling: { text: 'Watch for danger, with your passive Perception.' },
      camp: { text: 'Watch over the camp, with your passive Perception.' },
    },
  },
  exploring: { widths: 3, ...EXPLORING_REWARDS },
  sustenance: PLAIN_SUSTENANCE,
  exhaustion: { armour: false, restNeedsCamp: false },
  encounters: {
    checks: { wandering: { when: ['day', 'night'], chance: { dice: '1d20', from: 18, to: 20 }, brings: 'encounter' } },
    bands: BAND_RANGES,
    passiveLookouts: true,
  },
} satisfies Partial<Ruleset>;

const FAST = { name: 'Fast', milesADay: 30, hurried: true };
const NORMAL = { name: 'Normal', milesADay: 24 };
const SLOW = { name: 'Slow', milesADay: 18, leisurely: true };

const OPEN = 1;
const DIFFICULT = 1 / 2;

const in2014 = (trackless: number, navigationDc: number, forageDc: number): Omit<TerrainRule, 'distance'> => ({
  speed: { trackless, road: 1, highway: 1 },
  navigationDc,
  forageDc,
  rulings: ['forageDc'],
});

export const STANDARD_2014: Ruleset = {
  ...BY_THE_BOOK,
  id: 'standard-2014',
  name: 'By the book (2014)',
  summary: 'For tables that play the 2014 travel rules.',
  edition: '2014',
  speed: {
    by: 'pace',
    slowed: 'halve',
    paces: {
      fast: { ...FAST, checks: [{ gives: -5, roles: ['navigator'] }], passivePerception: -5 },
      normal: NORMAL,
      slow: { ...SLOW, checks: [{ gives: 5, roles: ['navigator'] }], note: 'The party can go stealthily.' },
    },
  },
  terrains: terrainTable(
    [['plains', 'farmland', 'prairie', 'coast'], in2014(OPEN, 5, 10)],
    [['light-forest', 'medium-forest'], in2014(OPEN, 15, 10)],
    [['deep-forest', 'jungle'], in2014(DIFFICULT, 15, 10)],
    [['hills', 'moor', 'water'], in2014(OPEN, 10, 15)],
    [['rugged-hills', 'barren-hills'], in2014(DIFFICULT, 10, 15)],
    [['mountains', 'high-mountains', 'caverns'], in2014(DIFFICULT, 15, 20)],
    [['swamp'], in2014(DIFFICULT, 15, 15)],
    [['desert', 'wasteland', 'desolation'], in2014(OPEN, 10, 20)],
    [['tundra'], in2014(DIFFICULT, 10, 20)],
    [['city'], in2014(OPEN, 5, 20)],
  ),
};

const in2024 = (highestPace: string, navigationDc: number, forageDc: number, searchDc: number, distance: string) => ({
  speed: { trackless: 1, road: 1, highway: 1 },
  navigationDc,
  forageDc,
  searchDc,
  highestPace,
  distance,
});

export const STANDARD_2024: Ruleset = {
  ...BY_THE_BOOK,
  id: 'standard-2024',
  name: 'By the book (2024)',
  summary: 'For tables that play the 2024 travel rules.',
  edition: '2024',
  speed: {
    by: 'pace',
    slowed: 'slowest-pace',
    roadsRaisePace: true,
    paces: {
      fast: {
        ...FAST,
        checks: [{ gives: 'disadvantage', skills: ['perception', 'survival', 'stealth'] }],
        passivePerception: -5,
      },
      normal: { ...NORMAL, checks: [{ gives: 'disadvantage', skills: ['stealth'] }] },
      slow: { ...SLOW, checks: [{ gives: 'advantage', skills: ['perception', 'survival'] }], passivePerception: 5 },
    },
  },
  terrains: terrainTable(
    [['plains', 'farmland', 'prairie'], in2024('fast', 5, 15, 15, '6d6')],
    [['coast'], in2024('normal', 5, 10, 15, '2d10')],
    [['light-forest', 'medium-forest', 'deep-forest', 'jungle'], in2024('normal', 15, 10, 15, '2d8')],
    [['hills', 'moor', 'rugged-hills', 'barren-hills'], in2024('normal', 10, 15, 15, '2d10')],
    [['mountains', 'high-mountains'], in2024('slow', 15, 20, 20, '4d10')],
    [['swamp'], in2024('slow', 15, 10, 20, '2d8')],
    [['desert', 'wasteland', 'desolation'], in2024('normal', 10, 20, 10, '6d6')],
    [['tundra'], { ...in2024('normal', 10, 20, 10, '6d6'), fasterWith: { gear: 'skis', pace: 'fast' } }],
    [['caverns'], in2024('normal', 10, 20, 20, '2d6')],
    [['city'], in2024('normal', 15, 20, 15, '2d6')],
    [['water'], in2024('fast', 10, 15, 15, '6d6')],
  ),
};
