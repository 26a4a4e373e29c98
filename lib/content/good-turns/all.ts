import type { GoodTurnEntry } from '@/lib/content/entries';
import { FORTUNES } from './fortunes';
import { PROVENDER } from './provender';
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
];
