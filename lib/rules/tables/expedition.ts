import type { LandId, Way } from './terrain';

export const PACE_IDS = ['fast', 'normal', 'slow', 'exploration'] as const;
export type PaceId = (typeof PACE_IDS)[number];

/** `factor` × speed ÷ 10 gives miles an hour for a speed that `SPEED_TABLE` does not list. */
export const PACES: Record<PaceId, { name: string; factor: number; effect: string }> = {
  fast: {
    name: 'Fast',
    factor: 1.5,
    effect: 'Disadvantage on navigation, −5 to noticing, and no foraging, gathering or mapping.',
  },
  normal: { name: 'Normal', factor: 1, effect: 'No effect on any check.' },
  slow: { name: 'Slow', factor: 2 / 3, effect: 'Advantage on navigation and on the Sentinel’s check.' },
  exploration: { name: 'Exploration', factor: 1 / 2, effect: 'As Slow, and the pace for exploring a hex.' },
};

export const FAST_NOTICING = -5;

/** Miles an hour, by speed in feet. */
export const SPEED_TABLE: Record<number, Record<PaceId, number>> = {
  20: { fast: 3, normal: 2, slow: 1.5, exploration: 1 },
  25: { fast: 4, normal: 2.5, slow: 2, exploration: 1.5 },
  30: { fast: 4.5, normal: 3, slow: 2, exploration: 1.5 },
  40: { fast: 6, normal: 4, slow: 3, exploration: 2 },
  60: { fast: 9, normal: 6, slow: 4, exploration: 3 },
  100: { fast: 15, normal: 10, slow: 7, exploration: 5 },
  300: { fast: 45, normal: 30, slow: 20, exploration: 15 },
};

export const milesAnHour = (speed: number, pace: PaceId): number =>
  SPEED_TABLE[speed]?.[pace] ?? (speed / 10) * PACES[pace].factor;

/** Each way's speed multiplier, and the two DCs. */
export type ExpeditionTerrain = Record<Way | 'navigationDc' | 'forageDc', number>;

const row = (highway: number, road: number, trackless: number, navigationDc: number, forageDc: number) => ({
  highway,
  road,
  trackless,
  navigationDc,
  forageDc,
});

export const EXPEDITION_ROWS = {
  Desert: row(1, 1 / 2, 1 / 2, 12, 20),
  'Forest (sparse)': row(1, 1, 1 / 2, 14, 14),
  'Forest (medium)': row(1, 1, 1 / 2, 16, 14),
  'Forest (dense)': row(1, 1, 1 / 2, 18, 14),
  Hills: row(1, 3 / 4, 1 / 2, 14, 12),
  Jungle: row(1, 3 / 4, 1 / 4, 16, 14),
  Moor: row(1, 1, 3 / 4, 14, 16),
  Mountains: row(3 / 4, 3 / 4, 1 / 2, 16, 18),
  Plains: row(1, 1, 3 / 4, 12, 12),
  Swamp: row(1, 3 / 4, 1 / 2, 15, 16),
  'Tundra, frozen': row(1, 3 / 4, 3 / 4, 12, 18),
} satisfies Record<string, ExpeditionTerrain>;
export type ExpeditionRow = keyof typeof EXPEDITION_ROWS;

/** The row that each terrain takes its figures from. A `forageDc` here, like any `ruling`, is a house ruling. */
export const ROW_OF: Record<LandId, { row: ExpeditionRow; ruling?: true; forageDc?: number }> = {
  plains: { row: 'Plains' },
  farmland: { row: 'Plains' },
  prairie: { row: 'Plains' },
  coast: { row: 'Plains', ruling: true },
  'light-forest': { row: 'Forest (sparse)' },
  'medium-forest': { row: 'Forest (medium)' },
  'deep-forest': { row: 'Forest (dense)' },
  hills: { row: 'Hills' },
  'rugged-hills': { row: 'Hills' },
  'barren-hills': { row: 'Hills', forageDc: 18 },
  mountains: { row: 'Mountains' },
  'high-mountains': { row: 'Mountains' },
  jungle: { row: 'Jungle' },
  swamp: { row: 'Swamp' },
  moor: { row: 'Moor' },
  desert: { row: 'Desert' },
  wasteland: { row: 'Desert', ruling: true },
  desolation: { row: 'Desert', ruling: true },
  tundra: { row: 'Tundra, frozen' },
};

export const EXPEDITION_TERRAIN = Object.fromEntries(
  Object.entries(ROW_OF).map(([terrain, { row, forageDc }]) => [
    terrain,
    { ...EXPEDITION_ROWS[row], forageDc: forageDc ?? EXPEDITION_ROWS[row].forageDc },
  ]),
) as Record<LandId, ExpeditionTerrain>;

export const MINOR_SKILL = -2;
export const MAPPED_BONUS = 5;
export const WRONG_TURN_HOURS = 2;
/** A navigation check that misses by this much drifts, and a Scout who misses by it is caught alone. */
export const BAD_MISS = 5;
export const SCOUT_INITIATIVE = 2;
export const TRAILBLAZING = 1 / 2;
