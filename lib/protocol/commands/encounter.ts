import { z } from 'zod';
import { ENDINGS, STAGES, VOTES } from '@/lib/terms/encounter';
import { face, hours } from './day';
import { glyph, id, keysOf, name, nothing, text, traveller, turn, whole } from './fields';

const script = z
  .strictObject({
    name,
    glyph,
    clue: text,
    sign: text,
    sighting: text,
    readAloud: text,
    doing: text,
    wants: text,
    wayThrough: text,
  })
  .partial();

export const ENCOUNTER_COMMANDS = {
  /** Answers a stop for the d100 with the GM's own die. */
  'encounter.d100': z.strictObject({ turn, face: face(100) }),
  /** Stops the day for an encounter now: the one written here, else the one put off, else a roll of the d100. */
  'encounter.call': z.strictObject({
    script: script.optional(),
    /** Rolls a new one, and leaves the one that was put off waiting. */
    fresh: z.boolean().optional(),
  }),
  /**
   * `script` is the stage's words as the GM's card shows them, so that no others can go in their place. With `turn`,
   * this and an edit are refused if another window has put a different encounter on the card.
   */
  'encounter.reveal': z.strictObject({ turn: turn.optional(), stage: z.enum(STAGES), script: script.optional() }),
  /** Rolls the d100 again, or takes the GM's own die. */
  'encounter.reroll': z.strictObject({ d100: face(100).optional() }),
  'encounter.swap': z.strictObject({ entry: id }),
  /** `counts` are in the order of the foes. `blank` first clears the card, for the GM to write their own. */
  'encounter.edit': z.strictObject({
    turn: turn.optional(),
    script: script.optional(),
    counts: z.array(whole(1, 100)).max(2).optional(),
    stealthy: z.boolean().optional(),
    picture: id.nullable().optional(),
    blank: z.boolean().optional(),
  }),
  /** These two play on as if nothing had been rolled. */
  'encounter.postpone': z.strictObject({ turn }),
  'encounter.drop': z.strictObject({ turn }),
  'encounter.vote': z.strictObject({ traveller, vote: keysOf(VOTES) }),
  'encounter.choose': z.strictObject({ vote: keysOf(VOTES) }),
  /** Gives the party a good turn's boons. */
  'encounter.bestow': nothing,
  /** `cleared` takes a lair off the map. */
  'encounter.end': z.strictObject({
    turn,
    ending: keysOf(ENDINGS),
    hours,
    awardXp: z.boolean(),
    cleared: z.boolean().optional(),
    next: z.enum(['go-on', 'camp', 'pause']),
  }),
};
