import * as z from 'zod';
import { stored } from '@/lib/input/stored';
import { WANTED } from '@/lib/terms/calls';
import { StoredCheck } from './roll';

/** A place in the order of initiative. Creatures of one kind share a place, and have no `traveller`. */
export const Initiative = z.object({
  traveller: stored.id.nullable(),
  name: stored.words,
  total: stored.figure,
  bonus: stored.figure,
});
export type Initiative = z.infer<typeof Initiative>;

/** One traveller's part in a call. `subject` names their dice, and `result` is worked out from those. */
const Asked = z.object({
  traveller: stored.id,
  check: StoredCheck,
  subject: stored.words,
  result: z.object({ faces: z.array(stored.figure).max(2), total: stored.figure, typed: stored.flag }).nullable(),
});
export type Asked = z.infer<typeof Asked>;

/** One roll that is asked of some travellers, apart from their roles. It stays on the table until it is put away. */
export const Call = z.object({
  /** Which of today's calls it is. */
  number: stored.count,
  wanted: z.enum(WANTED),
  /** What the day itself wants a save for, such as "Forced march". Null if it was the GM who called. */
  hardship: stored.words.nullable(),
  dc: stored.figure.nullable(),
  /** Everyone succeeds if at least half of them do. */
  group: stored.flag,
  blind: stored.flag,
  asked: z.array(Asked),
  /** For initiative: those who already have their places. */
  placed: z.array(Initiative),
  /** For initiative: the encounter that it is for. */
  encounter: stored.words.nullable(),
});
export type Call = z.infer<typeof Call>;
