import type { CreatureId } from '@/lib/content/creatures';
import { FOLK } from '@/lib/content/encounters/folk';
import type { CreatureEntry } from '@/lib/content/entries';

export const CREATURE_ENTRIES: readonly CreatureEntry<CreatureId>[] = [...FOLK];
