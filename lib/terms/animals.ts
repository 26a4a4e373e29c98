import type { LandId } from './terrain';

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

const COLUMNS = ['walker', ...MOUNT_IDS] as const;

const multipliers = (...eighths: number[]) =>
  Object.fromEntries(COLUMNS.map((gait, column) => [gait, eighths[column]! / 8])) as Record<MountId | 'walker', number>;

/** Trackless speed multipliers, written in eighths: first for walkers, and then in the order of `MOUNT_IDS`. */
export const MOUNT_TERRAIN = {
  Desert: multipliers(4, 8, 6, 6, 6, 6, 4, 6, 6, 6, 2),
  'Forest (sparse)': multipliers(4, 6, 6, 6, 6, 6, 6, 6, 6, 8, 8),
  'Forest (medium)': multipliers(4, 2, 4, 6, 4, 4, 6, 4, 4, 6, 8),
  'Forest (dense)': multipliers(4, 2, 4, 4, 2, 2, 4, 4, 2, 4, 6),
  Hills: multipliers(4, 6, 8, 8, 6, 6, 8, 8, 6, 8, 8),
  Jungle: multipliers(2, 1, 2, 4, 1, 1, 4, 2, 1, 4, 6),
  Moor: multipliers(6, 8, 8, 8, 6, 6, 6, 8, 6, 8, 8),
  Mountains: multipliers(4, 4, 8, 4, 6, 6, 8, 8, 6, 6, 8),
  Plains: multipliers(6, 8, 8, 8, 8, 8, 8, 8, 8, 8, 6),
  Swamp: multipliers(4, 2, 4, 4, 2, 2, 4, 4, 2, 6, 8),
  'Tundra, frozen': multipliers(6, 6, 6, 4, 6, 6, 8, 8, 6, 2, 2),
};
export type Going = keyof typeof MOUNT_TERRAIN;

/** The kind of going that each terrain is. */
export const GOING_OF: Record<LandId, Going> = {
  plains: 'Plains',
  farmland: 'Plains',
  prairie: 'Plains',
  coast: 'Plains',
  city: 'Plains',
  'light-forest': 'Forest (sparse)',
  'medium-forest': 'Forest (medium)',
  'deep-forest': 'Forest (dense)',
  hills: 'Hills',
  'rugged-hills': 'Hills',
  'barren-hills': 'Hills',
  caverns: 'Hills',
  mountains: 'Mountains',
  'high-mountains': 'Mountains',
  jungle: 'Jungle',
  swamp: 'Swamp',
  moor: 'Moor',
  desert: 'Desert',
  wasteland: 'Desert',
  desolation: 'Desert',
  tundra: 'Tundra, frozen',
};

/** How an animal or vehicle takes the terrain: as a listed mount or a walker does, or ignoring it. */
export const GAITS = [...MOUNT_IDS, 'walker', 'boat', 'flier'] as const;
export type Gait = (typeof GAITS)[number];
