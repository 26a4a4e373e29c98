import type { GoodTurnEntry } from '@/lib/content/entries';
import { CAVERN_LUCK } from './caverns';
import { CITY_LUCK } from './city';
import { FORTUNES } from './fortunes';
import { KINDNESSES } from './kindnesses';
import { PROVENDER } from './provender';
import { RIVER_LUCK } from './river';
import { SEA_LUCK } from './sea';
import { SIGNS_AND_TOKENS } from './tokens';
import { WAYFARERS } from './wayfarers';
import { WONDERS } from './wonders';

export const GOOD_TURNS: readonly GoodTurnEntry[] = [
  ...PROVENDER,
  ...WAYFARERS,
  ...SIGNS_AND_TOKENS,
  ...FORTUNES,
  ...WONDERS,
  ...SEA_LUCK,
  ...KINDNESSES,
  ...RIVER_LUCK,
  ...CAVERN_LUCK,
  ...CITY_LUCK,
];
