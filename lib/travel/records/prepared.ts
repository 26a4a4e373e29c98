import * as z from 'zod';
import { Boon, HazardCheck, Script } from '@/lib/content/parts';
import { keysOf } from '@/lib/input/fields';
import { stored } from '@/lib/input/stored';
import { ROW_MOODS } from '@/lib/terms/moods';

/** An encounter that the GM has written ahead of play. Its creatures' figures are looked up when it is put to use. */
export const Prepared = Script.extend({
  mood: keysOf(ROW_MOODS).exclude(['nothing']),
  creatures: z.array(z.object({ name: stored.words, count: stored.count })),
  stealthy: stored.flag,
  picture: stored.id.nullable(),
  /** These two come only with a copy of a built-in entry. */
  hazard: HazardCheck.nullable(),
  boons: z.array(Boon).max(20),
});
export type Prepared = z.infer<typeof Prepared>;
