import type { GoodTurnEntry } from '@/lib/content/entries';
import { PROVENDER } from './provender';

export const GOOD_TURNS: readonly GoodTurnEntry[] = [...PROVENDER];
