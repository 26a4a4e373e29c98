import { z } from 'zod';
import { between, label, name, someOf, whole } from '@/lib/input/fields';
import { LIMITS } from '@/lib/input/limits';
import { WEATHER_IDS } from '@/lib/terms/weather';
import { modifiers, ruleId, Save } from './basics';
import { outcomes } from './effects';

/** One thing that happens to a supply each day. With terrains or weathers listed, it happens only in those. */
export const DailyChange = z.strictObject({
  does: z.enum(['use', 'gain']),
  amount: between(0.01, 100_000),
  /** Another supply or a staple, such as the `purse` that wages come from. Left out, it is this supply itself. */
  of: ruleId.optional(),
  /** Once for the party, for each traveller, or for each item of this supply that is in store. */
  per: z.enum(['party', 'traveller', 'item']),
  terrains: z.array(ruleId).max(LIMITS.ruleset.terrains).optional(),
  weather: someOf(WEATHER_IDS).optional(),
});
export type DailyChange = z.infer<typeof DailyChange>;

export const SupplyRule = z.strictObject({
  name,
  /** Such as "doses". A supply with no unit is not kept in store, as wages are not. */
  unit: label.optional(),
  /** In silver, for one. Left out, settlements do not sell it. */
  price: between(0, 1_000_000).optional(),
  /** How many a party starts with. */
  start: between(0, 1_000_000).optional(),
  daily: z.array(DailyChange).max(LIMITS.ruleset.listed).optional(),
  /** What happens to each traveller who goes without. */
  without: outcomes,
});
export type SupplyRule = z.infer<typeof SupplyRule>;

export const Affliction = z.strictObject({
  name,
  /** Resists it. Left out, nothing does. */
  save: Save.optional(),
  checks: modifiers,
  /** Multiplies the traveller's own speed. */
  speed: between(0, 1).optional(),
  /** While it lasts, rest lifts no exhaustion. */
  stopsRest: z.boolean().optional(),
  /** It ends on a save, tried each dawn, or after so many days. With neither, it takes a cure or the GM's word. */
  endingSave: Save.optional(),
  days: whole(1, 365).optional(),
});
export type Affliction = z.infer<typeof Affliction>;

export const Sustenance = z.strictObject({
  /** What each traveller needs in a day, in pounds and in gallons. */
  food: between(0.1, 20),
  water: between(0.1, 20),
  /** Whether rivers and lakes fill the skins. A settlement always does. */
  riversRefill: z.boolean(),
  /** If they do not, a thirsty party may still drink from one, and this is what each traveller then risks. */
  riverWater: outcomes,
});
