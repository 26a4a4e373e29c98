import { TERRAIN_IDS, type TerrainId } from '@/lib/terms/terrain';
import type { EncounterCheck } from '../schema/encounters';
import type { TerrainRule } from '../schema/movement';
import type { Ruleset } from '../schema/ruleset';

// What several of the built-in documents have in common.

export const EIGHT_HOUR_DAY: Ruleset['day'] = {
  periods: {
    day: { name: 'Day', hours: 8, marching: true },
    evening: { name: 'Evening', hours: 4 },
    night: { name: 'Night', hours: 12 },
  },
  forcedMarchDc: 10,
};

export const PLAIN_SUSTENANCE: Ruleset['sustenance'] = { food: 1, water: 1, riversRefill: true };
export const EXPLORING_REWARDS = { xpPercent: 20, silver: 30 };

export const D100_ON_ENTERING: EncounterCheck = {
  when: 'entering',
  chance: 'always',
  inExploredCountry: 'never',
  brings: 'd100',
};

const DRY: TerrainId[] = ['barren-hills', 'high-mountains', 'desert', 'wasteland', 'desolation', 'water'];
const CLOSE: TerrainId[] = ['light-forest', 'medium-forest', 'deep-forest', 'jungle', 'swamp', 'caverns', 'city'];

type Figures = Omit<TerrainRule, 'distance'> & Partial<TerrainRule>;

/** Every built-in terrain, from rows that each give the figures of one or more. */
export function terrainTable(...rows: [TerrainId[], Figures][]): Ruleset['terrains'] {
  return Object.fromEntries(
    TERRAIN_IDS.map((id) => {
      const [, figures] = rows.find(([terrains]) => terrains.includes(id))!;
      return [
        id,
        {
          ...figures,
          ...(DRY.includes(id) && { dry: true }),
          distance: figures.distance ?? (CLOSE.includes(id) ? '2d8' : '6d6'),
        },
      ];
    }),
  );
}
