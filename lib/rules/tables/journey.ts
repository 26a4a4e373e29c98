import type { LandId } from './terrain';

export interface JourneyTerrain {
  milesPerDay: number;
  navigationDc: number;
  forageDc: number;
}

const figures = (milesPerDay: number, navigationDc: number, forageDc: number): JourneyTerrain => ({
  milesPerDay,
  navigationDc,
  forageDc,
});

export const JOURNEY_TERRAIN: Record<LandId, JourneyTerrain> = {
  plains: figures(30, 10, 12),
  farmland: figures(30, 10, 12),
  prairie: figures(30, 10, 12),
  coast: figures(20, 10, 12),
  'light-forest': figures(20, 13, 12),
  'medium-forest': figures(20, 13, 15),
  'deep-forest': figures(10, 15, 15),
  hills: figures(20, 13, 15),
  'rugged-hills': figures(10, 15, 15),
  'barren-hills': figures(10, 15, 18),
  mountains: figures(10, 15, 18),
  'high-mountains': figures(10, 15, 18),
  jungle: figures(10, 15, 12),
  swamp: figures(10, 15, 15),
  moor: figures(20, 13, 15),
  desert: figures(20, 13, 18),
  wasteland: figures(20, 13, 18),
  desolation: figures(20, 13, 18),
  tundra: figures(20, 13, 18),
};

const SPEED_AND_NAVIGATION = ['milesPerDay', 'navigationDc'] as const;

/** The figures that are house rulings. */
export const JOURNEY_RULINGS: Partial<Record<LandId, readonly (keyof JourneyTerrain)[]>> = {
  coast: SPEED_AND_NAVIGATION,
  'medium-forest': [...SPEED_AND_NAVIGATION, 'forageDc'],
  'barren-hills': SPEED_AND_NAVIGATION,
  jungle: SPEED_AND_NAVIGATION,
  swamp: [...SPEED_AND_NAVIGATION, 'forageDc'],
  moor: [...SPEED_AND_NAVIGATION, 'forageDc'],
  desolation: SPEED_AND_NAVIGATION,
  tundra: [...SPEED_AND_NAVIGATION, 'forageDc'],
};

/** A road or highway is easy going, and forages as the land under it. */
export const JOURNEY_ROAD = { milesPerDay: 30, navigationDc: 10 } as const;
