import * as z from 'zod';
import { stored } from '@/lib/input/stored';
import { Meeting } from './meeting';

/** The exploring of one hex. What it will find is rolled when it starts. */
export const Survey = z.object({
  miles: stored.figure,
  hours: stored.hours,
  feature: Meeting.nullable(),
  inhabitants: Meeting.nullable(),
  /** Those not yet found. */
  clues: z.array(stored.words),
});
export type Survey = z.infer<typeof Survey>;
