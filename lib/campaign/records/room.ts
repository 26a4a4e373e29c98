import * as z from 'zod';
import { stored } from '@/lib/input/stored';

export const Room = z.object({
  name: stored.words,
  code: z.string().regex(/^[A-Z0-9]{6}$/),
  locked: stored.flag,
  /** Every die is worked out from this secret. It leaves the server only in the GM's export. */
  secret: stored.words,
  /** Logins: those that the GM has removed, and shared screens let in under the present code. */
  removed: z.array(stored.words),
  screens: z.array(stored.words),
});
export type Room = z.infer<typeof Room>;

export const newRoom = (given: Pick<Room, 'name' | 'code' | 'secret'>): Room => ({
  ...given,
  locked: false,
  removed: [],
  screens: [],
});
