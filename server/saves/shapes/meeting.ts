import { z } from 'zod';
import { between, glyph, hex, id, keysOf } from '@/lib/protocol/commands/fields';
import { BAND_IDS } from '@/lib/rules/tables/bands';
import { STAGES, VOTES, type Encounter, type Meeting, type Postponed } from '@/lib/terms/encounter';
import { LIMITS } from '@/lib/terms/limits';
import { count, exactly, figure, flag, hours, words } from './values';

const meetingFields = z.object({
  name: words,
  glyph,
  clue: words,
  sign: words,
  sighting: words,
  readAloud: words,
  doing: words,
  wants: words,
  wayThrough: words,
  kind: z.enum(['creatures', 'hazard', 'good-turn', 'feature', 'written']),
  entryId: words.nullable(),
  d100: figure.nullable(),
  d100Typed: flag,
  band: z.enum(BAND_IDS).nullable(),
  foes: z.array(
    z.object({
      name: words,
      count,
      challenge: words,
      xp: figure,
      ac: figure,
      hp: figure,
      stealth: figure,
      passivePerception: figure,
      initiative: figure,
    }),
  ),
  budget: figure.nullable(),
  hazard: z.object({ roll: words, dc: figure, cost: words, hours }).nullable(),
  boons: z
    .array(
      z.union([
        z.object({ kind: z.enum(['food', 'water', 'money', 'shortcut', 'rest']), amount: figure }),
        z.object({ kind: z.literal('reveal'), amount: between(0, LIMITS.mapSide) }),
      ]),
    )
    .max(20),
  stealthy: flag,
});

export const meeting = exactly<Meeting>()(meetingFields);

export const postponed = exactly<Postponed>()(meetingFields.extend({ picture: id.nullable() }));

export const occasion = z.enum(['entering', 'exploring', 'night', 'called']);

export const encounter = exactly<Encounter>()(
  meetingFields.extend({
    hex,
    occasion,
    opening: z.object({
      distance: figure,
      stealth: figure.nullable(),
      lookouts: z.array(z.object({ traveller: id, role: words, total: figure, against: words, noticed: flag })),
      first: z.enum(['party', 'foes', 'both']),
      spotters: z.array(id),
      surprised: z.array(id),
      alone: id.nullable(),
      initiativeBonus: figure,
      verdict: words,
    }),
    stage: z.enum(STAGES).nullable(),
    shown: z.array(z.enum(STAGES)),
    votes: z.record(id, keysOf(VOTES)),
    choice: keysOf(VOTES).nullable(),
    boonsGiven: flag,
    picture: id.nullable(),
    key: words,
    rerolls: count,
  }),
);
