import { z } from 'zod';
import { between, glyph, line, name, whole } from '@/lib/input/fields';
import { GEAR_IDS, TEST_IDS, TOOL_IDS } from '@/lib/terms/characters';
import { ruleDc, ruleId } from './basics';
import { effects, outcomes } from './effects';

export const Duty = z.strictObject({
  /** In a line, for the player who takes it. */
  text: line,
  /** A figure, or which of the terrain's DCs. A duty with no DC, or in a role with no check, always succeeds. */
  dc: z.union([ruleDc, z.enum(['navigation', 'forage', 'search'])]).optional(),
  advantage: z.boolean().optional(),
  always: effects,
  success: effects,
  failure: outcomes,
});
export type Duty = z.infer<typeof Duty>;

export const Role = z.strictObject({
  name,
  glyph,
  /** How many travellers can hold it at once. Left out, any number can. */
  most: whole(1, 20).optional(),
  /** Left out, the role rolls nothing. */
  check: z
    .strictObject({
      /** Any of these may be rolled as it is. */
      skills: z.array(z.enum(TEST_IDS)).min(1).max(TEST_IDS.length),
      /** May be rolled instead, at −2. */
      minor: z.enum(TEST_IDS).optional(),
      /** Proficiency in it adds the proficiency bonus to someone without the skill, and gives advantage to one with it. */
      tool: z.enum(TOOL_IDS).optional(),
      /** Carried with proficiency, it adds the proficiency bonus on top of the skill's. */
      stackingTool: z.enum(TOOL_IDS).optional(),
    })
    .optional(),
  /** What the traveller must have in hand. */
  gear: z.enum(GEAR_IDS).optional(),
  /** A supply of which each day's duty needs and uses one. */
  uses: ruleId.optional(),
  /** What the party's rate is multiplied by on land, once however many hold the role. */
  speed: between(0.01, 4).optional(),
  /** It cannot be done at a hurried pace. */
  unhurried: z.boolean().optional(),
  /** It has nothing to do while the party explores. */
  onlyPassing: z.boolean().optional(),
  /** Its holder is too busy to keep watch, so their passive Perception does not count. */
  busy: z.boolean().optional(),
  /** Its player may edit the stores, and call for half rations. */
  keepsStores: z.boolean().optional(),
  /** What it does on the move, and on a Camp day. With no duty, it rests that day. */
  travelling: Duty.optional(),
  camp: Duty.optional(),
});
export type Role = z.infer<typeof Role>;
