import type { ExpeditionRow } from './expedition';

export const MOUNT_IDS = [
  'camel',
  'mule',
  'elephant',
  'draft-horse',
  'riding-horse',
  'mastiff',
  'pony',
  'warhorse',
  'megalania',
  'cephaloderm',
] as const;
export type MountId = (typeof MOUNT_IDS)[number];

/** Cost is in gold, speed in feet and capacity in pounds. The GM is asked for those that are missing. */
export const MOUNTS: Record<
  MountId,
  { name: string; glyph: string; cost?: number; speed?: number; capacity?: number }
> = {
  camel: { name: 'Camel', glyph: 'camel-head', cost: 50, speed: 50, capacity: 480 },
  mule: { name: 'Mule', glyph: 'donkey', cost: 8, speed: 40, capacity: 420 },
  elephant: { name: 'Elephant', glyph: 'elephant-head', cost: 200, speed: 40, capacity: 1320 },
  'draft-horse': { name: 'Draft horse', glyph: 'horse-head', cost: 50, speed: 40, capacity: 540 },
  'riding-horse': { name: 'Riding horse', glyph: 'horse-head', cost: 75, speed: 60, capacity: 480 },
  mastiff: { name: 'Mastiff', glyph: 'sitting-dog', cost: 25, speed: 40, capacity: 195 },
  pony: { name: 'Pony', glyph: 'horse-head', cost: 30, speed: 40, capacity: 225 },
  warhorse: { name: 'Warhorse', glyph: 'chess-knight', cost: 400, speed: 60, capacity: 540 },
  megalania: { name: 'Megalania', glyph: 'gecko' },
  cephaloderm: { name: 'Cephaloderm', glyph: 'giant-squid' },
};

export const OFFERED_SPEED = 30;

/** Animals that are kept to be ridden: one with no rider suggests the leading-mount condition. */
export const RIDING_ANIMALS: readonly string[] = ['riding-horse', 'warhorse', 'pony', 'camel'];

/** What one animal needs each day in dry land: pounds of feed and gallons of water. */
export const ANIMAL_NEEDS = { feed: 10, water: 4 } as const;

const multipliers = (...eighths: number[]) =>
  Object.fromEntries(MOUNT_IDS.map((mount, column) => [mount, eighths[column]! / 8])) as Record<MountId, number>;

/** Trackless speed multipliers, written in eighths in the order of `MOUNT_IDS`. Walkers use the terrain's own. */
export const MOUNT_TERRAIN: Record<ExpeditionRow, Record<MountId, number>> = {
  Desert: multipliers(8, 6, 6, 6, 6, 4, 6, 6, 6, 2),
  'Forest (sparse)': multipliers(6, 6, 6, 6, 6, 6, 6, 6, 8, 8),
  'Forest (medium)': multipliers(2, 4, 6, 4, 4, 6, 4, 4, 6, 8),
  'Forest (dense)': multipliers(2, 4, 4, 2, 2, 4, 4, 2, 4, 6),
  Hills: multipliers(6, 8, 8, 6, 6, 8, 8, 6, 8, 8),
  Jungle: multipliers(1, 2, 4, 1, 1, 4, 2, 1, 4, 6),
  Moor: multipliers(8, 8, 8, 6, 6, 6, 8, 6, 8, 8),
  Mountains: multipliers(4, 8, 4, 6, 6, 8, 8, 6, 6, 8),
  Plains: multipliers(8, 8, 8, 8, 8, 8, 8, 8, 8, 6),
  Swamp: multipliers(2, 4, 4, 2, 2, 4, 4, 2, 6, 8),
  'Tundra, frozen': multipliers(6, 6, 4, 6, 6, 8, 8, 6, 2, 2),
};

/** How an animal or vehicle takes the terrain: as a listed mount or a walker does, or ignoring it. */
export const GAITS = [...MOUNT_IDS, 'walker', 'boat', 'flier'] as const;
export type Gait = (typeof GAITS)[number];
