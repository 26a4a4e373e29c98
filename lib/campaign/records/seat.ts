import * as z from 'zod';
import { stored } from '@/lib/input/stored';

export const Seat = z.object({
  /** The login that holds it. */
  holder: stored.words.nullable(),
  /** A one-time key with which another phone can take it over. */
  key: stored.id.nullable(),
  /**
   * The login that held the seat until the GM took it away. It is kept so that the phone can be told why it lost it.
   */
  former: stored.words.optional(),
});
export type Seat = z.infer<typeof Seat>;
