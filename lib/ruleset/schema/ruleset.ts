import { z } from 'zod';
import { between, line, name, whole } from '@/lib/input/fields';
import { LIMITS } from '@/lib/input/limits';
import { EDITIONS } from '@/lib/terms/characters';
import { listedById, ruleDc, ruleId } from './basics';
import { contradictionsIn } from './contradictions';
import { EncounterRules } from './encounters';
import { Navigation, SpeedRule, TerrainRule } from './movement';
import { Role } from './roles';
import { Affliction, SupplyRule, Sustenance } from './survival';

export const Period = z.strictObject({ name, hours: between(0.5, 24), marching: z.boolean().optional() });
export type Period = z.infer<typeof Period>;

const RulesetFields = z.strictObject({
  /** The version of this schema that the document follows. */
  version: z.literal(1),
  /** That of the built-in which it began as, or one of the GM's choosing. No rule reads it. */
  id: ruleId,
  name,
  /** Who it is for, in a line. */
  summary: line,
  /** What a new campaign starts with. */
  hexMiles: between(1, 100),
  edition: z.enum(EDITIONS).optional(),
  day: z.strictObject({
    /** In order from 8:00, and 24 hours in all. */
    periods: listedById(Period, LIMITS.ruleset.periods),
    /** Each extra hour of marching is a Constitution save, at this DC plus the extra hours. Left out, there is none. */
    forcedMarchDc: ruleDc.optional(),
    /** A traveller may plan a different role for each marching period. */
    rolesEachPeriod: z.boolean().optional(),
  }),
  speed: SpeedRule,
  /** Every built-in terrain, and any of the ruleset's own. */
  terrains: listedById(TerrainRule, LIMITS.ruleset.terrains),
  navigation: Navigation,
  /** At dusk, duties are settled in this order. */
  roles: listedById(Role, LIMITS.ruleset.roles),
  exploring: z.strictObject({
    /** The hex-widths of travel that exploring one hex takes, and the pace that it is done at. */
    widths: between(0.1, 20),
    pace: ruleId.optional(),
    /** It calls for two explorers who do nothing else, or for someone in this role. */
    twoExplorers: z.boolean().optional(),
    role: ruleId.optional(),
    /** For each day of it: the percent of a character's Low XP budget, and the silver added to the map's value. */
    xpPercent: between(0, 1000),
    silver: whole(0, 100_000),
  }),
  sustenance: Sustenance,
  supplies: listedById(SupplyRule, LIMITS.ruleset.supplies).optional(),
  exhaustion: z.strictObject({
    /** A day on the move in medium or heavy armour is a level. */
    armour: z.boolean(),
    /** A long rest removes a level only after a Camp day or in a settlement. */
    restNeedsCamp: z.boolean(),
  }),
  afflictions: listedById(Affliction, LIMITS.ruleset.afflictions).optional(),
  encounters: EncounterRules,
});
export type Ruleset = z.infer<typeof RulesetFields>;

/** A whole set of travel rules. The engine knows mechanisms, and a document chooses among them and gives the figures. */
export const Ruleset = RulesetFields.superRefine((ruleset, context) => {
  for (const fault of contradictionsIn(ruleset)) context.addIssue({ code: 'custom', ...fault });
});
