import type { CreatureId } from '@/lib/content/creatures';
import { BEASTS } from '@/lib/content/encounters/beasts';
import { FOLK } from '@/lib/content/encounters/folk';
import { GIANTS } from '@/lib/content/encounters/giants';
import { UNDEAD } from '@/lib/content/encounters/undead';
import type { CreatureEntry } from '@/lib/content/entries';

export const CREATURE_ENTRIES: readonly CreatureEntry<CreatureId>[] = [...BEASTS, ...FOLK, ...GIANTS, ...UNDEAD];
