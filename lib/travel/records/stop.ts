import * as z from 'zod';
import { stored } from '@/lib/input/stored';
import { CONTACTS } from '@/lib/terms/movers';
import { Encounter } from './meeting';
import { Clock } from './time';

/** Why a day is waiting, other than for an encounter. */
export const Pause = z.discriminatedUnion('kind', [
  /** The GM is to type the d100. */
  z.object({ kind: z.literal('d100') }),
  z.object({ kind: z.literal('navigation'), traveller: stored.id }),
  /** The table is to roll the saves in the day's call. */
  z.object({ kind: z.literal('saves') }),
  /** The party has found these entries of the key, or come back to them. */
  z.object({ kind: z.literal('found'), entries: z.array(stored.id) }),
  /** The party has come upon a mover. `away` is in hexes if it was seen, and in days if this is its trail. */
  z.object({
    kind: z.literal('mover'),
    name: stored.words,
    words: stored.words,
    how: z.enum(CONTACTS),
    away: stored.count,
  }),
  /** These clocks have fallen due at this dawn. The table is not shown that the day is waiting. */
  z.object({ kind: z.literal('clock'), clocks: z.array(Clock.pick({ name: true, words: true, secret: true })) }),
  /** The route has run out. */
  z.object({ kind: z.literal('arrived') }),
  /** The next hex cannot be entered. */
  z.object({ kind: z.literal('blocked') }),
  /** The party's speed is 0. */
  z.object({ kind: z.literal('halted') }),
  /** The party has learnt where it really is. */
  z.object({ kind: z.literal('corrected') }),
  /** What supper lacks: days of food, gallons of water and pounds of feed. */
  z.object({ kind: z.literal('shortfall'), food: stored.figure, water: stored.figure, feed: stored.figure }),
  /** Someone would reach the sixth level of exhaustion. */
  z.object({ kind: z.literal('death'), traveller: stored.id }),
  /** The ruleset has words for the GM to settle, about the traveller who is named. */
  z.object({ kind: z.literal('ruling'), name: stored.words, words: stored.words }),
  /** The GM stopped the clock. */
  z.object({ kind: z.literal('paused') }),
]);
export type Pause = z.infer<typeof Pause>;

export const Stop = z.union([Pause, z.object({ kind: z.literal('encounter'), encounter: Encounter })]);
export type Stop = z.infer<typeof Stop>;
