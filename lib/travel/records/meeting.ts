import * as z from 'zod';
import { Boon, Foe, HazardCheck, Script } from '@/lib/content/parts';
import { keysOf } from '@/lib/input/fields';
import { stored } from '@/lib/input/stored';
import { BAND_IDS } from '@/lib/terms/bands';
import { STAGES, VOTES } from '@/lib/terms/encounter';
import { ROW_MOODS } from '@/lib/terms/moods';
import { Initiative } from './call';
import { trueHex } from './hexes';

/** Something to meet, before anyone has met it. */
export const Meeting = Script.extend({
  kind: z.enum(['creatures', 'hazard', 'good-turn', 'feature', 'written']),
  /** The built-in entry that it came from. */
  entryId: stored.words.nullable(),
  d100: stored.figure.nullable(),
  d100Typed: stored.flag,
  band: z.enum(BAND_IDS).nullable(),
  foes: z.array(Foe),
  /** The party's XP budget for the band. */
  budget: stored.figure.nullable(),
  hazard: HazardCheck.nullable(),
  boons: z.array(Boon).max(20),
  stealthy: stored.flag,
  /** What a row of the GM's table is. Anything else goes by its kind and band. */
  mood: keysOf(ROW_MOODS).optional(),
  /** The id of the GM's own picture, shown with the name. */
  picture: stored.id.nullable().optional(),
  /** The prepared encounter that it is a copy of. */
  prepared: stored.id.optional(),
  /** The entry of the key that it was dealt from, with its words as they were dealt. */
  dealt: Script.pick({ name: true, glyph: true, readAloud: true, doing: true })
    .extend({ id: stored.id, picture: stored.id.nullable() })
    .optional(),
});
export type Meeting = z.infer<typeof Meeting>;

/** An encounter that the GM has put off, and can call for at any time. */
export const Postponed = Meeting.extend({ picture: stored.id.nullable() });
export type Postponed = z.infer<typeof Postponed>;

/** What a lookout's total is held against: the terrain's DC, the foe's Stealth or senses, or a hidden hazard's DC. */
export const Bar = z.object({ kind: z.enum(['dc', 'stealth', 'senses', 'hazard']), value: stored.figure });
export type Bar = z.infer<typeof Bar>;

/** How a meeting begins, given the day's lookouts. */
export const Opening = z.object({
  /** Feet. */
  distance: stored.figure,
  /** The total to beat, if it lies in wait. */
  stealth: stored.figure.nullable(),
  /** `role` is the name of the post that each was keeping. */
  lookouts: z.array(
    z.object({
      traveller: stored.id,
      role: stored.words,
      total: stored.figure,
      against: z.array(Bar),
      noticed: stored.flag,
    }),
  ),
  first: z.enum(['party', 'foes', 'both']),
  /** Those whose phones get the clue. */
  spotters: z.array(stored.id),
  surprised: z.array(stored.id),
  /** A Scout who blundered into it ahead of the party. */
  alone: stored.id.nullable(),
  initiativeBonus: stored.figure,
});
export type Opening = z.infer<typeof Opening>;

/** It came of entering a hex, of a check during the day, of exploring, of the night, or of the GM's calling for it. */
export const Occasion = z.enum(['entering', 'passing', 'exploring', 'night', 'called']);
export type Occasion = z.infer<typeof Occasion>;

/** The meeting that has stopped the day. */
export const Encounter = Meeting.extend({
  hex: trueHex,
  occasion: Occasion,
  opening: Opening,
  /** The stage that is showing, if any. */
  stage: z.enum(STAGES).nullable(),
  /** Every stage that has been shown. Going back a stage does not make the table forget a later one. */
  shown: z.array(z.enum(STAGES)),
  /** By traveller. */
  votes: z.record(stored.id, keysOf(VOTES)),
  /** What the GM took the party to choose. */
  choice: keysOf(VOTES).nullable(),
  boonsGiven: stored.flag,
  /** The total of the reaction roll, where the campaign makes one. */
  reaction: stored.figure.optional(),
  /** The order of initiative, first to last, once it has been rolled. */
  order: z.array(Initiative).optional(),
  picture: stored.id.nullable(),
  /** What keys its dice, with the number of times that the GM has rerolled it. */
  key: stored.words,
  rerolls: stored.count,
});
export type Encounter = z.infer<typeof Encounter>;
