import * as z from 'zod';
import { between, line, name, whole } from '@/lib/input/fields';
import { GEAR_IDS, TEST_IDS, TOOL_IDS } from '@/lib/terms/characters';
import { ROLE_GLYPHS } from '@/lib/terms/glyphs';
import { ruleDc, ruleId } from './basics';
import { effects, outcomes } from './effects';

export const Duty = z.strictObject({
  text: line.describe('What it is, in a line, for the player who takes it.'),
  dc: z
    .union([ruleDc, z.enum(['navigation', 'forage', 'search'])])
    .optional()
    .describe(
      'A figure, or which of the terrain’s DCs. A duty with no DC, or in a role with no check, always succeeds.',
    ),
  advantage: z.boolean().optional().describe('Its check has advantage.'),
  always: effects.describe('What it does whatever the roll.'),
  success: effects.describe('What a success brings.'),
  failure: outcomes.describe('What a failure brings.'),
});
export type Duty = z.infer<typeof Duty>;

export const Role = z.strictObject({
  name,
  glyph: z.enum(ROLE_GLYPHS).describe('The name of its symbol.'),
  most: whole(1, 20).optional().describe('How many travellers can hold it at once. Left out, any number can.'),
  check: z
    .strictObject({
      skills: z.array(z.enum(TEST_IDS)).min(1).max(TEST_IDS.length).describe('Any of these may be rolled as it is.'),
      minor: z.enum(TEST_IDS).optional().describe('May be rolled instead, at −2.'),
      tool: z
        .enum(TOOL_IDS)
        .optional()
        .describe(
          'Proficiency in it adds the proficiency bonus to someone without the skill, and gives advantage to one with it.',
        ),
      stackingTool: z
        .enum(TOOL_IDS)
        .optional()
        .describe('Carried with proficiency, it adds the proficiency bonus on top of the skill’s.'),
    })
    .optional()
    .describe('What it rolls. Left out, the role rolls nothing.'),
  gear: z.enum(GEAR_IDS).optional().describe('What the traveller must have in hand.'),
  uses: ruleId.optional().describe('A supply of which each day’s duty needs and uses one.'),
  speed: between(0.01, 4)
    .optional()
    .describe('What the party’s rate is multiplied by on land, once however many hold the role.'),
  unhurried: z.boolean().optional().describe('It cannot be done at a hurried pace.'),
  onlyPassing: z.boolean().optional().describe('It has nothing to do while the party explores.'),
  busy: z
    .boolean()
    .optional()
    .describe('Its holder is too busy to keep watch, so their passive Perception does not count.'),
  keepsStores: z.boolean().optional().describe('Its player may edit the stores, and call for half rations.'),
  travelling: Duty.optional().describe('Its duty on the move.'),
  camp: Duty.optional().describe('Its duty on a Camp day. With no duty, it rests that day.'),
});
export type Role = z.infer<typeof Role>;
