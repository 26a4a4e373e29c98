import * as z from 'zod';
import { diceRange, rollNotation } from '@/lib/dice/notation';
import { label, someOf, whole } from '@/lib/input/fields';
import { LIMITS } from '@/lib/input/limits';
import { ABILITY_IDS, TEST_IDS } from '@/lib/terms/characters';

/** The id of a role, pace, terrain or anything else that a document lists. Others refer to it by this. */
export const ruleId = z
  .string()
  .regex(/^[a-z][a-z0-9-]{0,39}$/, 'must be small letters, digits and hyphens, starting with a letter')
  .refine((value) => !(value in Object.prototype), 'cannot be used as an id');

export const ruleDc = whole(1, 40);

function diceIn(notation: string): number {
  let count = 0;
  rollNotation(notation, () => ++count);
  return count;
}

/** Dice such as "1d6", or a plain number, that give nothing outside these bounds. */
export const diceBetween = (least: number, most: number) =>
  label
    .refine((dice) => {
      const range = diceRange(dice);
      return range !== null && range.min >= least && range.max <= most;
    }, `must be a number or dice, such as 2 or 1d6, from ${least} to ${most}`)
    .refine(
      (dice) => !diceRange(dice) || diceIn(dice) <= LIMITS.ruleset.dice,
      `must be at most ${LIMITS.ruleset.dice} dice`,
    )
    .meta({ examples: ['1d6'] });

/** Things of one kind by their ids, in the order in which they are shown. */
export const listedById = <Rule extends z.ZodType>(rule: Rule, most: number) =>
  z.record(ruleId, rule).refine((rules) => Object.keys(rules).length <= most, `must number at most ${most}`);

export const Save = z.strictObject({
  ability: z.enum(ABILITY_IDS).describe('The ability that the save is made with.'),
  dc: ruleDc.describe('The total that succeeds.'),
});
export type Save = z.infer<typeof Save>;

/** A bonus, a penalty or an edge. It is on every check, unless it names roles or skills, or is on saves instead. */
export const Modifier = z.strictObject({
  gives: z.union([z.enum(['advantage', 'disadvantage']), whole(-20, 20)]).describe('An edge, or a number to add.'),
  roles: z.array(ruleId).max(LIMITS.ruleset.roles).optional().describe('It is only on the checks of these roles.'),
  skills: someOf(TEST_IDS).optional().describe('It is only on checks made with these skills or abilities.'),
  saves: z.boolean().optional().describe('It is on saves, in place of checks.'),
});
export type Modifier = z.infer<typeof Modifier>;

export const modifiers = z.array(Modifier).max(LIMITS.ruleset.listed).optional();
