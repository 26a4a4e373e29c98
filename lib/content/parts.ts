import * as z from 'zod';
import { diceRange } from '@/lib/dice/notation';
import { between } from '@/lib/input/fields';
import { LIMITS } from '@/lib/input/limits';
import { stored } from '@/lib/input/stored';

/** Creatures of one kind, with their figures in the campaign's edition. */
export const Foe = z.object({
  /** With the number in mind: "griffon" or "griffons". */
  name: stored.words,
  count: stored.count,
  challenge: stored.words,
  /** Each. */
  xp: stored.figure,
  ac: stored.figure,
  hp: stored.figure,
  stealth: stored.figure,
  passivePerception: stored.figure,
  initiative: stored.figure,
});
export type Foe = z.infer<typeof Foe>;

/** Creatures of one kind in a row of a GM's table. */
export const RowCreature = z.object({
  /** Its stat block's. */
  name: stored.words,
  /** A number, or dice. */
  count: z.union([stored.count, stored.words.refine((dice) => diceRange(dice) !== null)]),
  /** It and those after it are met in place of those before it, as in "a bear or 2 wolves". */
  or: stored.flag.optional(),
});
export type RowCreature = z.infer<typeof RowCreature>;

export const HazardCheck = z.object({
  /** Who rolls what, such as "Each traveller makes a Dexterity save". */
  roll: stored.words,
  dc: stored.figure,
  /** What a failure costs. `{damage}` stands for dice that suit the party's level. */
  cost: stored.words,
  /** What the hazard usually takes from the day. */
  hours: stored.hours,
});
export type HazardCheck = z.infer<typeof HazardCheck>;

/** A gift that one tap applies. */
export const Boon = z.union([
  /** Food is in pounds, water in gallons, money in gold, a shortcut in miles and rest in levels of exhaustion. */
  z.object({ kind: z.enum(['food', 'water', 'money', 'shortcut', 'rest']), amount: stored.figure }),
  /** Every hex within `amount` of the party is seen. */
  z.object({ kind: z.literal('reveal'), amount: between(0, LIMITS.mapSide) }),
]);
export type Boon = z.infer<typeof Boon>;

/** The words of an encounter, all of which the GM can edit. */
export const Script = z.object({
  name: stored.words,
  glyph: stored.glyph,
  clue: stored.words,
  sign: stored.words,
  sighting: stored.words,
  readAloud: stored.words,
  doing: stored.words,
  wants: stored.words,
  wayThrough: stored.words,
});
export type Script = z.infer<typeof Script>;
