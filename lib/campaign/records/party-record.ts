import * as z from 'zod';
import { stored } from '@/lib/input/stored';

// What people at the table write down for themselves. The rules read none of it.

export const Signature = z.object({
  /** Whose it is. Null for the GM's. */
  traveller: stored.id.nullable(),
  /** The name that its writer then had, shown once they have left the party. Null for the GM's. */
  by: stored.words.nullable(),
});
export type Signature = z.infer<typeof Signature>;

/** Someone's own words on a day of a party's journal. */
export const Writing = Signature.extend({
  party: stored.id,
  day: stored.count,
  order: stored.count,
  text: stored.words,
  /** Only its writer is sent it. */
  private: stored.flag,
});
export type Writing = z.infer<typeof Writing>;

/** A rumour or a loose end. Everyone sees it, even if its hex is unknown. */
export const Lead = Signature.extend({
  /** The day on which it was noted. */
  day: stored.count,
  order: stored.count,
  text: stored.words,
  at: z.object({ map: stored.id, hex: stored.hex }).nullable(),
  done: stored.flag,
});
export type Lead = z.infer<typeof Lead>;

/** What the party calls a hex of its own map. */
export const HexName = Signature.extend({ name: stored.words });
export type HexName = z.infer<typeof HexName>;
