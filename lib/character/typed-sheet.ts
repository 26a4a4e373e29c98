import * as z from 'zod';
import { label, name, someOf, whole } from '@/lib/input/fields';
import { ABILITY_IDS, ARMOURS, GEAR_IDS, SKILL_IDS, TOOL_IDS } from '@/lib/terms/characters';
import { LAND_IDS } from '@/lib/terms/terrain';
import { PORTRAIT_COLOURS, PORTRAITS } from './portraits';
import type { Sheet } from './sheet';

/** A sheet as someone may type or import it. */
export const typedSheet: z.ZodType<Sheet, Sheet> = z.strictObject({
  name,
  calling: label,
  portrait: z.string().refine((glyph) => PORTRAITS.some((portrait) => portrait === glyph), 'is not a portrait'),
  colour: whole(0, PORTRAIT_COLOURS.length - 1),
  level: whole(1, 20),
  speed: whole(5, 300),
  abilities: z.record(z.enum(ABILITY_IDS), whole(-5, 10)),
  skills: z.partialRecord(
    z.enum(SKILL_IDS),
    z.strictObject({ training: z.literal([0, 0.5, 1, 2]), extra: whole(-20, 20) }),
  ),
  saves: someOf(ABILITY_IDS),
  tools: someOf(TOOL_IDS),
  gear: someOf(GEAR_IDS),
  armour: z.enum(ARMOURS),
  weight: whole(0, 5000),
  favouredTerrains: someOf(LAND_IDS),
  feedsSix: z.boolean(),
});
