import * as z from 'zod';
import { stored } from '@/lib/input/stored';
import { GAITS } from '@/lib/terms/animals';

/** An animal or a vehicle. */
export const Animal = z.object({
  name: stored.words,
  gait: z.enum(GAITS),
  /** Feet. */
  speed: stored.figure,
  /** Pounds: what it can bear, and what it is loaded with besides riders. */
  capacity: stored.figure,
  load: stored.figure,
  /** Its daily need in dry land: pounds and gallons. */
  feed: stored.figure,
  water: stored.figure,
  /** Stabled or moored somewhere else. */
  away: stored.flag,
});
export type Animal = z.infer<typeof Animal>;
