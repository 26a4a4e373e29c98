import { z } from 'zod';
import { between, line, name, someOf, whole } from '@/lib/input/fields';
import { LIMITS } from '@/lib/input/limits';
import { GEAR_IDS } from '@/lib/terms/characters';
import { TERRAIN_IDS } from '@/lib/terms/terrain';
import { CONDITION_IDS } from '@/lib/terms/weather';
import { diceBetween, listedById, modifiers, ruleDc, ruleId } from './basics';

const speedFigure = between(0.01, 200, 'must be above zero, and at most 200');

export const TerrainRule = z.strictObject({
  /** These three are for a ruleset's own terrain. It borrows the art and the encounters of the built-in that it is `like`. */
  name: name.optional(),
  like: z.enum(TERRAIN_IDS).optional(),
  colour: z
    .string()
    .regex(/^#[0-9a-f]{6}$/i, 'must be a colour such as #62a078')
    .optional(),
  /** By way. These are miles a day if speed is by terrain, and otherwise they multiply the pace's speed. */
  speed: z.strictObject({ trackless: speedFigure, road: speedFigure, highway: speedFigure }),
  navigationDc: ruleDc,
  forageDc: ruleDc,
  /** For finding what is hidden in a hex. Left out, it is the navigation DC. */
  searchDc: ruleDc.optional(),
  /** In dry land, foraging finds water only by the gallon, and animals must be fed and watered. */
  dry: z.boolean().optional(),
  highestPace: ruleId.optional(),
  /** A higher pace, for a party in which everyone has this gear. */
  fasterWith: z.strictObject({ gear: z.enum(GEAR_IDS), pace: ruleId }).optional(),
  /** How far off an encounter is first seen, in tens of feet. */
  distance: diceBetween(1, 1000),
  /** The figures that are house rulings, which the Rules page marks. */
  rulings: someOf(['speed', 'navigationDc', 'forageDc']).optional(),
});
export type TerrainRule = z.infer<typeof TerrainRule>;

export const Pace = z.strictObject({
  name,
  /** If speed is by pace. */
  milesADay: speedFigure.optional(),
  /** If speed is by the travellers: miles an hour for each 10 feet of speed, unless `bySpeed` lists that many feet. */
  perTenFeet: speedFigure.optional(),
  bySpeed: z
    .array(z.strictObject({ feet: whole(5, 1000), milesAnHour: speedFigure }))
    .max(LIMITS.ruleset.listed)
    .optional(),
  checks: modifiers,
  passivePerception: whole(-20, 20).optional(),
  /** It leaves no time for an unhurried role, such as foraging. */
  hurried: z.boolean().optional(),
  /** At this pace, anyone can keep ahead of the party to scout. */
  leisurely: z.boolean().optional(),
  /** Anything else that it does, for the GM to settle. */
  note: line.optional(),
});
export type Pace = z.infer<typeof Pace>;

export const SpeedRule = z.strictObject({
  /** What sets the rate: the terrain alone, the pace, or the pace and the slowest traveller or animal. */
  by: z.enum(['terrain', 'pace', 'travellers']),
  /**
   * What a slowed walker does to a rate that is not by the travellers. They slow it `in-proportion`; or, at half speed
   * or less, they `halve` it or hold the party to its `slowest-pace`.
   */
  slowed: z.enum(['in-proportion', 'halve', 'slowest-pace']).optional(),
  /** A road or highway raises the terrain's highest pace by one step. */
  roadsRaisePace: z.boolean().optional(),
  /** From the fastest to the slowest. */
  paces: listedById(Pace, LIMITS.ruleset.paces).optional(),
  /** Those that count. `speed` multiplies the rate. */
  conditions: z
    .partialRecord(z.enum(CONDITION_IDS), z.strictObject({ speed: between(0.01, 1), checks: modifiers }))
    .optional(),
});

export const Navigation = z.strictObject({
  /** The role that makes the check. */
  role: ruleId.optional(),
  every: z.enum(['day', 'period', 'hex']),
  /**
   * What a failed check does. It costs `hours`, and is then made again; it leaves the party lost for the `day`; or the
   * party is not told, and will `drift` into the wrong hex. With `never`, nothing is checked.
   */
  failure: z.enum(['never', 'hours', 'day', 'drift']),
  /** What a wrong turn costs. A party that would drift, but has nowhere to, also pays this. */
  hoursLost: diceBetween(1, 24),
  /** A check that misses by less than this is only a wrong turn, and does not drift. */
  driftAt: whole(1, 40).optional(),
  /** Whether it is checked on roads and highways, and if so against which DC in place of the terrain's. */
  onRoads: z.boolean(),
  roadDc: ruleDc.optional(),
  mappedBonus: whole(0, 20).optional(),
});
