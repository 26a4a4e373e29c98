import type { CreatureId } from '@/lib/content/creatures';
import { BEASTS } from '@/lib/content/encounters/beasts';
import { CALAMITIES } from '@/lib/content/encounters/calamities';
import { CAVERN_CREATURES } from '@/lib/content/encounters/caverns';
import { CITY_CREATURES } from '@/lib/content/encounters/city';
import { DRAGONS } from '@/lib/content/encounters/dragons';
import { ELEMENTALS } from '@/lib/content/encounters/elementals';
import { FEY } from '@/lib/content/encounters/fey';
import { FOLK } from '@/lib/content/encounters/folk';
import { GIANTS } from '@/lib/content/encounters/giants';
import { GREAT_PERILS } from '@/lib/content/encounters/great-perils';
import { HARD_TIMES } from '@/lib/content/encounters/hard-times';
import { MARCHES } from '@/lib/content/encounters/marches';
import { MONSTERS } from '@/lib/content/encounters/monsters';
import { OUTSIDERS } from '@/lib/content/encounters/outsiders';
import { RIVER_CREATURES } from '@/lib/content/encounters/river';
import { SEA_CREATURES } from '@/lib/content/encounters/sea';
import { SMALL_HAUNTINGS } from '@/lib/content/encounters/small-hauntings';
import { UNDEAD } from '@/lib/content/encounters/undead';
import { WILD_THINGS } from '@/lib/content/encounters/wild-things';
import type { CreatureEntry } from '@/lib/content/entries';

export const CREATURE_ENTRIES: readonly CreatureEntry<CreatureId>[] = [
  ...BEASTS,
  ...DRAGONS,
  ...ELEMENTALS,
  ...FEY,
  ...FOLK,
  ...GIANTS,
  ...MONSTERS,
  ...OUTSIDERS,
  ...UNDEAD,
  ...SEA_CREATURES,
  ...HARD_TIMES,
  ...WILD_THINGS,
  ...SMALL_HAUNTINGS,
  ...MARCHES,
  ...GREAT_PERILS,
  ...CALAMITIES,
  ...RIVER_CREATURES,
  ...CAVERN_CREATURES,
  ...CITY_CREATURES,
];
