import type { LandId } from '@/lib/terms/terrain';
import type { Climate } from '@/lib/terms/weather';

/** Terrains from driest to wettest, each with its percentage of the ground. */
export type Belts = readonly (readonly [LandId, number])[];

export interface Land {
  /** Scales the number of rivers and lakes. */
  rainfall: number;
  /** The share of the land, lowest and wettest first, that is swamp. */
  swamp: number;
  lowland: Belts;
  upland: Belts;
  /** The hills at the very foot of the mountains. */
  crags: LandId;
}

export const LANDS: Record<Climate, Land> = {
  temperate: {
    rainfall: 1,
    swamp: 0.055,
    lowland: [
      ['prairie', 12],
      ['plains', 40],
      ['light-forest', 17],
      ['medium-forest', 17],
      ['deep-forest', 14],
    ],
    upland: [
      ['moor', 27],
      ['hills', 58],
      ['deep-forest', 15],
    ],
    crags: 'rugged-hills',
  },
  cold: {
    rainfall: 1,
    swamp: 0.04,
    lowland: [
      ['tundra', 44],
      ['moor', 14],
      ['medium-forest', 14],
      ['deep-forest', 28],
    ],
    upland: [
      ['tundra', 25],
      ['barren-hills', 20],
      ['rugged-hills', 30],
      ['deep-forest', 25],
    ],
    crags: 'rugged-hills',
  },
  arid: {
    rainfall: 0.35,
    swamp: 0.012,
    lowland: [
      ['desolation', 6],
      ['wasteland', 13],
      ['desert', 52],
      ['prairie', 22],
      ['plains', 7],
    ],
    upland: [
      ['wasteland', 18],
      ['barren-hills', 57],
      ['hills', 25],
    ],
    crags: 'barren-hills',
  },
  tropical: {
    rainfall: 1.3,
    swamp: 0.1,
    lowland: [
      ['prairie', 16],
      ['plains', 9],
      ['light-forest', 13],
      ['jungle', 62],
    ],
    upland: [
      ['hills', 52],
      ['jungle', 48],
    ],
    crags: 'rugged-hills',
  },
};
