import { z } from 'zod';
import { Boon, HazardCheck, Script } from '@/lib/content/parts';
import { keysOf } from '@/lib/input/fields';
import { stored } from '@/lib/input/stored';
import { ROW_MOODS } from '@/lib/terms/moods';
import { MOVE_KINDS, OWN_FACTS } from '@/lib/terms/own-creature';

/** An encounter that the GM has written ahead of play. Its creatures' figures are looked up when it is put to use. */
export const Prepared = Script.extend({
  mood: keysOf(ROW_MOODS).exclude(['nothing']),
  creatures: z.array(z.object({ name: stored.words, count: stored.count })),
  stealthy: stored.flag,
  picture: stored.id.nullable(),
  /** These two come only with a copy of a built-in entry. */
  hazard: HazardCheck.nullable(),
  boons: z.array(Boon).max(20),
});
export type Prepared = z.infer<typeof Prepared>;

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
