import type { HazardEntry } from '@/lib/content/entries';
import { FIRE_AND_FOUL_AIR } from './airs';
import { CAVERN_PERILS } from './caverns';
import { CITY_PERILS } from './city';
import { TREACHEROUS_GROUND } from './ground';
import { LIVING_PERILS } from './growth';
import { MISCHANCES } from './mischances';
import { OLD_MALICE } from './relics';
import { RIVER_PERILS } from './river';
import { SEA_PERILS } from './sea';
import { WILD_WATERS } from './waters';

export const HAZARDS: readonly HazardEntry[] = [
  ...TREACHEROUS_GROUND,
  ...WILD_WATERS,
  ...FIRE_AND_FOUL_AIR,
  ...LIVING_PERILS,
  ...OLD_MALICE,
  ...SEA_PERILS,
  ...MISCHANCES,
  ...RIVER_PERILS,
  ...CAVERN_PERILS,
  ...CITY_PERILS,
];
