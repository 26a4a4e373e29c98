import { z } from 'zod';
import { stored } from '@/lib/input/stored';

export const Seat = z.object({
  /** The login that holds it. */
  holder: stored.words.nullable(),
  /** A one-time key with which another phone can take it over. */
  key: stored.id.nullable(),
  /** The login that the GM took it from, for as long as that phone is to be told so. */
  former: stored.words.optional(),
});
export type Seat = z.infer<typeof Seat>;
