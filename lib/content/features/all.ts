import type { FeatureEntry } from '@/lib/content/entries';
import { DWELLINGS } from './dwellings';
import { FAR_PLACES } from './far-places';
import { HOLY_PLACES } from './holy-places';
import { NATURAL_MARVELS } from './marvels';
import { RUINS } from './ruins';
import { SEA_MARKS } from './sea';
import { BURIED_SECRETS } from './secrets';

export const FEATURES: readonly FeatureEntry[] = [
  ...RUINS,
  ...NATURAL_MARVELS,
  ...HOLY_PLACES,
  ...DWELLINGS,
  ...BURIED_SECRETS,
  ...SEA_MARKS,
  ...FAR_PLACES,
];
