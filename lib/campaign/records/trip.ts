import * as z from 'zod';
import { stored } from '@/lib/input/stored';
import { believedHex } from '@/lib/travel/records/hexes';

/** A journey from home that a player has posted for others to sign up to. */
export const Trip = z.object({
  name: stored.words,
  /** A line from whoever posted it, such as the evening on which they hope to play. */
  note: stored.words,
  map: stored.id,
  route: z.array(believedHex),
  /** In the order in which they signed. */
  travellers: z.array(stored.id),
});
export type Trip = z.infer<typeof Trip>;
