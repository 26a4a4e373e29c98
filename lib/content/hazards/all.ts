import type { HazardEntry } from '@/lib/content/entries';
import { FIRE_AND_FOUL_AIR } from './airs';
import { TREACHEROUS_GROUND } from './ground';
import { LIVING_PERILS } from './growth';
import { OLD_MALICE } from './relics';
import { SEA_PERILS } from './sea';
import { WILD_WATERS } from './waters';

export const HAZARDS: readonly HazardEntry[] = [
  ...TREACHEROUS_GROUND,
  ...WILD_WATERS,
  ...FIRE_AND_FOUL_AIR,
  ...LIVING_PERILS,
  ...OLD_MALICE,
  ...SEA_PERILS,
];
