import { z } from 'zod';
import { stored } from '@/lib/input/stored';

/** A step on the undo or redo stack: the entry that holds its changes. */
export const Step = z.object({
  sequence: stored.count,
  label: stored.words,
  /** The party that it was for, where there were several. */
  party: stored.id.optional(),
  /** The step below it that broke camp, to which undoing a whole day goes back. Null if preparation lies between. */
  dawn: z.object({ day: stored.count, sequence: stored.count }).nullable(),
  /** By login: the steps that players have taken since the GM's last, this one included. */
  run: z.record(stored.words, stored.count),
});
export type Step = z.infer<typeof Step>;

export const History = z.object({
  undo: Step.nullable(),
  redo: Step.nullable(),
  /** How often the GM has undone or redone. It renews the GM's turn token, so it is never itself undone. */
  rewinds: stored.count,
});
export type History = z.infer<typeof History>;

export const NO_HISTORY: History = { undo: null, redo: null, rewinds: 0 };
