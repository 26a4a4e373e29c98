import * as z from 'zod';
import { whole } from '@/lib/input/fields';
import { stored } from '@/lib/input/stored';
import { ABILITY_IDS, ARMOURS, GEAR_IDS, SKILL_IDS, TOOL_IDS, type SkillId } from '@/lib/terms/characters';
import { LAND_IDS } from '@/lib/terms/terrain';

/** What travel needs to know of a character. Browsers start one from `BLANK_SHEET`, which needs no schema. */
export const Sheet = z.object({
  name: stored.words,
  /** A few words, such as "Halfling rogue". */
  calling: stored.words,
  /** A glyph from `PORTRAITS`. */
  portrait: stored.glyph,
  /** A place in `PORTRAIT_COLOURS`. */
  colour: stored.count,
  level: whole(1, 20),
  /** Feet. */
  speed: stored.count,
  /** Modifiers, not scores. */
  abilities: z.record(z.enum(ABILITY_IDS), stored.figure),
  /**
   * `training` is how many times the proficiency bonus counts, and `extra` is any other bonus, such as an item's. A
   * skill that is left out has neither.
   */
  skills: z.partialRecord(z.enum(SKILL_IDS), z.object({ training: z.literal([0, 0.5, 1, 2]), extra: stored.figure })),
  /** The saving throws that the character is proficient in. */
  saves: z.array(z.enum(ABILITY_IDS)),
  tools: z.array(z.enum(TOOL_IDS)),
  gear: z.array(z.enum(GEAR_IDS)),
  armour: z.enum(ARMOURS),
  /** Pounds, with kit: what a mount carries. */
  weight: stored.count,
  /** A 2014 ranger's favoured terrains. */
  favouredTerrains: z.array(z.enum(LAND_IDS)),
  /** The trait "feeds six where the land allows". */
  feedsSix: stored.flag,
});
export type Sheet = z.infer<typeof Sheet>;

export type Training = NonNullable<Sheet['skills'][SkillId]>['training'];
