import { z } from 'zod';
import { stored } from '@/lib/input/stored';
import { WAYS_FOUND } from '@/lib/terms/key';

/** One thing that the GM has written into a hex: see `Writing`. Play reads it, and never changes it. */
export const KeyEntry = z.object({
  hex: stored.hex,
  name: stored.words,
  found: z.enum(WAYS_FOUND),
  range: stored.count.max(100),
  chance: stored.count,
  text: stored.words,
  players: stored.words,
  clues: z.array(stored.words),
});
export type KeyEntry = z.infer<typeof KeyEntry>;

/** What play has made of an entry. It is a record apart, so that a day's undo step holds none of the key's text. */
export const Find = z.object({
  day: stored.count,
  /** The days of the party's last two visits, the later first. A landmark that has only been seen has none. */
  visits: z.array(stored.count),
  /** The GM's own words for what happened there. */
  happened: stored.words,
});
export type Find = z.infer<typeof Find>;
