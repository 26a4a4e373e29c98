import * as z from 'zod';
import { keysOf } from '@/lib/input/fields';
import { stored } from '@/lib/input/stored';
import { MOVE_KINDS, OWN_FACTS } from '@/lib/terms/own-creature';

/** A creature that the GM has added to the bestiary. */
export const OwnCreature = z.object({
  /** Of one such creature. */
  name: stored.words,
  size: stored.words,
  type: stored.words,
  challenge: stored.words,
  ac: stored.figure,
  hp: stored.figure,
  hitDice: stored.words,
  /** The six scores, from Strength to Charisma. */
  abilities: z.array(stored.figure).length(6),
  initiative: stored.figure,
  stealth: stored.figure,
  passivePerception: stored.figure,
  facts: z.partialRecord(keysOf(OWN_FACTS), stored.words),
  moves: z.array(z.object({ kind: z.enum(MOVE_KINDS), name: stored.words, text: stored.words })),
});
export type OwnCreature = z.infer<typeof OwnCreature>;
