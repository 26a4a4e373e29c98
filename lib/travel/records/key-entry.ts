import * as z from 'zod';
import { stored } from '@/lib/input/stored';
import { ENTRY_KINDS, WAYS_FOUND } from '@/lib/terms/key';
import { Meeting } from './meeting';

/** One thing in a hex: see `Writing`. The GM writes most, and play adds what it rolls and leaves there. */
export const KeyEntry = z.object({
  hex: stored.hex,
  name: stored.words,
  kind: z.enum(ENTRY_KINDS).optional(),
  glyph: stored.glyph.optional(),
  /** The id of the GM's own picture, which players see once it is found. */
  picture: stored.id.optional(),
  found: z.enum(WAYS_FOUND),
  range: stored.count.max(100),
  chance: stored.count,
  text: stored.words,
  players: stored.words,
  clues: z.array(stored.words),
  /** The creatures and reveal that it was rolled or prepared with, ready for the GM's card. */
  meeting: Meeting.optional(),
});
export type KeyEntry = z.infer<typeof KeyEntry>;

/** What play has made of an entry. It is a record apart, so that a day's undo step holds none of the key's text. */
export const Find = z.object({
  day: stored.count,
  /** The days of the party's last two visits, the later first. A landmark that has only been seen has none. */
  visits: z.array(stored.count),
  /** The GM's own words for what happened there. */
  happened: stored.words,
  /** The day on which a lair was cleared or an encounter met. From then on it is out of play, and only the GM reads it. */
  over: stored.count.optional(),
});
export type Find = z.infer<typeof Find>;
