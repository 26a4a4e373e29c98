import * as z from 'zod';
import { between, line, name, someOf, whole } from '@/lib/input/fields';
import { LIMITS } from '@/lib/input/limits';
import { GEAR_IDS } from '@/lib/terms/characters';
import { TERRAIN_IDS } from '@/lib/terms/terrain';
import { CONDITION_IDS } from '@/lib/terms/weather';
import { diceBetween, listedById, modifiers, ruleDc, ruleId } from './basics';

const speedFigure = between(0.01, 200, 'must be above zero, and at most 200');

export const TerrainRule = z.strictObject({
  name: name.optional().describe('The name of a terrain of your own. A built-in terrain keeps its name and looks.'),
  like: z
    .enum(TERRAIN_IDS)
    .optional()
    .describe('The built-in terrain whose art and encounters a terrain of your own borrows.'),
  colour: z
    .string()
    .regex(/^#[0-9a-f]{6}$/i, 'must be a colour such as #62a078')
    .optional()
    .describe('The colour of a terrain of your own.'),
  speed: z
    .strictObject({ trackless: speedFigure, road: speedFigure, highway: speedFigure })
    .describe('By way. These are miles a day if speed is by terrain, and otherwise they multiply the pace’s speed.'),
  navigationDc: ruleDc.describe('For finding the way.'),
  forageDc: ruleDc.describe('For finding food and water.'),
  searchDc: ruleDc.optional().describe('For finding what is hidden in a hex. Left out, it is the navigation DC.'),
  dry: z
    .boolean()
    .optional()
    .describe('In dry land, foraging finds water only by the gallon, and animals must be fed and watered.'),
  highestPace: ruleId.optional().describe('The fastest pace that the party can keep here.'),
  fasterWith: z
    .strictObject({ gear: z.enum(GEAR_IDS), pace: ruleId })
    .optional()
    .describe('A higher pace, for a party in which everyone has this gear.'),
  distance: diceBetween(1, 1000).describe('How far off an encounter is first seen, in tens of feet.'),
  rulings: someOf(['speed', 'navigationDc', 'forageDc'])
    .optional()
    .describe('The figures that are house rulings, which the Rules page marks.'),
});
export type TerrainRule = z.infer<typeof TerrainRule>;

export const Pace = z.strictObject({
  name,
  milesADay: speedFigure.optional().describe('How far it goes, if speed is by pace.'),
  perTenFeet: speedFigure
    .optional()
    .describe('Miles an hour for each 10 feet of a traveller’s speed, if speed is by the travellers.'),
  bySpeed: z
    .array(z.strictObject({ feet: whole(5, 1000), milesAnHour: speedFigure }))
    .max(LIMITS.ruleset.listed)
    .optional()
    .describe('Miles an hour for particular speeds, in place of `perTenFeet`.'),
  checks: modifiers.describe('What it does to checks.'),
  passivePerception: whole(-20, 20).optional().describe('What it adds to passive Perception by day.'),
  hurried: z.boolean().optional().describe('It leaves no time for an unhurried role, such as foraging.'),
  leisurely: z.boolean().optional().describe('At this pace, anyone can keep ahead of the party to scout.'),
  note: line.optional().describe('Anything else that it does, for the GM to settle.'),
});
export type Pace = z.infer<typeof Pace>;

export const SpeedRule = z.strictObject({
  by: z
    .enum(['terrain', 'pace', 'travellers'])
    .describe('What sets the rate: the terrain alone, the pace, or the pace and the slowest traveller or animal.'),
  slowed: z
    .enum(['in-proportion', 'halve', 'slowest-pace'])
    .optional()
    .describe(
      'What a slowed walker does to a rate that is not by the travellers. They slow it `in-proportion`; or, at half speed or less, they `halve` it or hold the party to its `slowest-pace`.',
    ),
  roadsRaisePace: z.boolean().optional().describe('A road or highway raises the terrain’s highest pace by one step.'),
  paces: listedById(Pace, LIMITS.ruleset.paces)
    .optional()
    .describe('The paces, from the fastest to the slowest. A party starts at the middle one.'),
  conditions: z
    .partialRecord(z.enum(CONDITION_IDS), z.strictObject({ speed: between(0.01, 1), checks: modifiers }))
    .optional()
    .describe('The conditions that count. `speed` multiplies the rate, and `checks` says what each does to checks.'),
});

export const Navigation = z.strictObject({
  role: ruleId.optional().describe('The role that makes the check.'),
  every: z.enum(['day', 'period', 'hex']).describe('How often the check is made.'),
  failure: z
    .enum(['never', 'hours', 'day', 'drift'])
    .describe(
      'What a failed check does. It costs `hours`, and is then made again; it leaves the party lost for the `day`; or the party is not told, and will `drift` into the wrong hex. With `never`, nothing is checked.',
    ),
  hoursLost: diceBetween(1, 24).describe(
    'The hours that a wrong turn costs. A party that would drift, but has nowhere to, also pays this.',
  ),
  driftAt: whole(1, 40)
    .optional()
    .describe('A check that misses by less than this is only a wrong turn, and does not drift.'),
  onRoads: z.boolean().describe('It is checked on roads and highways too.'),
  roadDc: ruleDc.optional().describe('The DC on a road or highway, in place of the terrain’s.'),
  mappedBonus: whole(0, 20).optional().describe('What a mapped hex adds to the check.'),
});
