import * as z from 'zod';
import type { Check } from '@/lib/dice/d20';
import { stored } from '@/lib/input/stored';

const faces = z.array(stored.figure).max(100);
const yields = z.partialRecord(z.enum(['food', 'water', 'goods']), faces);

export const StoredCheck = z.object({
  name: stored.words,
  parts: z.array(z.object({ name: stored.words, value: stored.figure })),
  advantages: z.array(stored.words),
  disadvantages: z.array(stored.words),
}) satisfies z.ZodType<Check>;

const Roll = StoredCheck.extend({
  /** One face, or two with advantage or disadvantage. There are none if only the total was given. */
  faces,
  total: stored.figure,
  /** The faces came from real dice. */
  typed: stored.flag,
  yields,
});
export type Roll = z.infer<typeof Roll>;

/** The roll alone, without whatever else is stored with it. */
export const bareRoll = ({ name, parts, advantages, disadvantages, faces, total, typed, yields }: Roll): Roll => ({
  name,
  parts,
  advantages,
  disadvantages,
  faces,
  total,
  typed,
  yields,
});

/** A traveller's roll for today. `occurrence` says which of their checks it is, since a Navigator may make several. */
export const RoleRoll = Roll.extend({ role: stored.id, occurrence: stored.count });
export type RoleRoll = z.infer<typeof RoleRoll>;

/** A roll in the day's record. Its `purpose` is a role's name, or such as "Forced march, DC 11". */
export const LoggedRoll = Roll.extend({
  traveller: stored.id,
  who: stored.words,
  purpose: stored.words,
  blind: stored.flag,
  /** The GM called for it, so it is no part of the traveller's role. */
  called: stored.flag.optional(),
});
export type LoggedRoll = z.infer<typeof LoggedRoll>;

/** What has been done to the dice of one check or one d100. Any die that is not given here is the campaign's own. */
export const Throw = z.object({
  /** How often the GM has called for fresh dice. */
  rerolls: stored.count,
  /** The faces of real dice. */
  faces,
  /** They are not real dice after all, but those that the traveller rolled before changing party. */
  carried: stored.flag.optional(),
  /** A total that was typed in place of faces, with the role and the bonus that went into it. */
  total: z.object({ value: stored.figure, role: stored.id.nullable(), bonus: stored.figure }).nullable(),
  yields,
});
export type Throw = z.infer<typeof Throw>;

export const UNTOUCHED: Throw = { rerolls: 0, faces: [], total: null, yields: {} };

/** A total held against a DC, with any bonus that the place added to it. */
export const Tried = z.object({
  total: stored.figure,
  dc: stored.figure,
  plus: z.object({ from: z.enum(['mapped', 'favoured']), value: stored.figure }).optional(),
});
export type Tried = z.infer<typeof Tried>;
