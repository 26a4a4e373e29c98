import * as z from 'zod';
import { stored } from '@/lib/input/stored';

/** The step that broke camp on a day. */
const Dawn = z.object({ day: stored.count, sequence: stored.count });
type Dawn = z.infer<typeof Dawn>;

/** A step on the undo or redo stack: the entry that holds its changes. */
export const Step = z.object({
  sequence: stored.count,
  label: stored.words,
  /** The party that it was for, where there were several. */
  party: stored.id.optional(),
  /** Where undoing a whole day goes back to. It is null if the GM has done any preparation since, which would be lost. */
  dawn: Dawn.nullable(),
  /** The same for each other party that has one. */
  otherDawns: z.record(stored.id, Dawn).optional(),
  /** How many steps each player's login has taken since the GM's last step, counting this one. */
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

/** Where undoing one party's whole day goes back to, if it can. */
export const dawnOf = ({ undo }: History, party: string): Dawn | null =>
  ((undo?.party ?? party) === party ? undo?.dawn : undo?.otherDawns?.[party]) ?? null;

/** What a step of one party's remembers of the others' days. */
export function dawnsBesides({ undo }: History, party: string | undefined): Pick<Step, 'otherDawns'> {
  if (party === undefined || undo?.party === undefined) return {};
  const { [party]: _, ...otherDawns } = { ...undo.otherDawns, ...(undo.dawn && { [undo.party]: undo.dawn }) };
  return { otherDawns };
}

export const NO_HISTORY: History = { undo: null, redo: null, rewinds: 0 };
