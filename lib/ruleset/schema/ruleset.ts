import * as z from 'zod';
import { between, hexMiles, line, name, whole } from '@/lib/input/fields';
import { LIMITS } from '@/lib/input/limits';
import { EDITIONS } from '@/lib/terms/characters';
import { listedById, ruleDc, ruleId } from './basics';
import { contradictionsIn } from './contradictions';
import { EncounterRules } from './encounters';
import { Navigation, SpeedRule, TerrainRule } from './movement';
import { Role } from './roles';
import { Affliction, SupplyRule, Sustenance } from './survival';
import { VesselRules } from './vessels';

/** A file of this version or any earlier one must be read, and play the same, in every later release. */
export const RULESET_VERSION = 1;

export const Period = z.strictObject({
  name,
  hours: between(0.5, 24).describe('How long it lasts.'),
  marching: z.boolean().optional().describe('The party travels during it.'),
});
export type Period = z.infer<typeof Period>;

const RulesetFields = z.strictObject({
  version: z.literal(RULESET_VERSION).describe('The version of the file format.'),
  id: ruleId.describe('A short name of your choosing. No rule reads it.'),
  name,
  summary: line.describe('Who it is for, in a line.'),
  hexMiles: hexMiles.describe('The width of a hex, unless a map has been given its own.'),
  edition: z.enum(EDITIONS).optional().describe('The edition that it is written for.'),
  day: z
    .strictObject({
      periods: listedById(Period, LIMITS.ruleset.periods).describe('In order from 8:00, and 24 hours in all.'),
      forcedMarchDc: ruleDc
        .optional()
        .describe(
          'Each extra hour of marching is a Constitution save, at this DC plus the extra hours. Left out, there is none.',
        ),
      rolesEachPeriod: z
        .boolean()
        .optional()
        .describe('A traveller may plan a different role for each marching period.'),
    })
    .describe('The parts of the day, and which are spent marching.'),
  speed: SpeedRule.describe('How fast the party goes.'),
  terrains: listedById(TerrainRule, LIMITS.ruleset.terrains).describe(
    'Every built-in terrain, and any of the ruleset’s own.',
  ),
  vessels: VesselRules.optional().describe('Boats and ships, and what a river does to them.'),
  navigation: Navigation.describe('How the party gets lost.'),
  roles: listedById(Role, LIMITS.ruleset.roles).describe(
    'What travellers can do each day. At dusk, duties are settled in this order.',
  ),
  exploring: z
    .strictObject({
      widths: between(0.1, 20).describe('The hex-widths of travel that exploring one hex takes.'),
      pace: ruleId.optional().describe('The pace that it is done at.'),
      twoExplorers: z.boolean().optional().describe('It calls for two explorers, who do nothing else.'),
      role: ruleId.optional().describe('It calls for someone in this role.'),
      xpPercent: between(0, 1000).describe('The percent of a character’s Low XP budget that each day of it earns.'),
      silver: whole(0, 100_000).describe('The silver that each day of it adds to the map’s value.'),
    })
    .describe('What exploring a hex takes, and what it earns.'),
  sustenance: Sustenance.describe('Food and water.'),
  supplies: listedById(SupplyRule, LIMITS.ruleset.supplies)
    .optional()
    .describe('What the party needs or carries, besides food and water.'),
  exhaustion: z
    .strictObject({
      armour: z.boolean().describe('A day on the move in medium or heavy armour is a level.'),
      restNeedsCamp: z.boolean().describe('A long rest removes a level only after a Camp day or in a settlement.'),
    })
    .describe('What tires the party, and when it can rest.'),
  afflictions: listedById(Affliction, LIMITS.ruleset.afflictions).optional().describe('What a traveller can catch.'),
  encounters: EncounterRules.describe('When the party meets something, and what.'),
});
export type Ruleset = z.infer<typeof RulesetFields>;

/** A whole set of travel rules. The engine knows mechanisms, and a document chooses among them and gives the figures. */
export const Ruleset = RulesetFields.superRefine((ruleset, context) => {
  for (const fault of contradictionsIn(ruleset)) context.addIssue({ code: 'custom', ...fault });
});
