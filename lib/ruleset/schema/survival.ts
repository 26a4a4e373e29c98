import * as z from 'zod';
import { between, label, name, someOf, whole } from '@/lib/input/fields';
import { LIMITS } from '@/lib/input/limits';
import { WEATHER_IDS } from '@/lib/terms/weather';
import { modifiers, ruleId, Save } from './basics';
import { outcomes } from './effects';

/** One thing that happens to a supply each day. With terrains or weathers listed, it happens only in those. */
export const DailyChange = z.strictObject({
  does: z.enum(['use', 'gain']).describe('Whether the stores go down or up.'),
  amount: between(0.01, 100_000).describe('By how much.'),
  of: ruleId
    .optional()
    .describe(
      'Another supply or a staple, such as the `purse` that wages come from. Left out, it is this supply itself.',
    ),
  per: z
    .enum(['party', 'traveller', 'item'])
    .describe('Once for the party, for each traveller, or for each item of this supply that is in store.'),
  terrains: z.array(ruleId).max(LIMITS.ruleset.terrains).optional().describe('It happens only in these terrains.'),
  weather: someOf(WEATHER_IDS).optional().describe('It happens only in these kinds of weather.'),
});
export type DailyChange = z.infer<typeof DailyChange>;

export const SupplyRule = z.strictObject({
  name,
  unit: label.optional().describe('Such as “doses”. A supply with no unit is not kept in store, as wages are not.'),
  price: between(0, 1_000_000).optional().describe('In silver, for one. Left out, settlements do not sell it.'),
  start: between(0, 1_000_000).optional().describe('How many a party starts with.'),
  daily: z.array(DailyChange).max(LIMITS.ruleset.listed).optional().describe('What happens to it each day.'),
  without: outcomes.describe('What happens to each traveller who goes without.'),
});
export type SupplyRule = z.infer<typeof SupplyRule>;

export const Affliction = z.strictObject({
  name,
  save: Save.optional().describe('The save that resists it. Left out, nothing does.'),
  checks: modifiers.describe('What it does to checks and saves.'),
  speed: between(0, 1).optional().describe('Multiplies the traveller’s own speed.'),
  stopsRest: z.boolean().optional().describe('While it lasts, rest lifts no exhaustion.'),
  endingSave: Save.optional().describe('A save, tried each dawn, that ends it.'),
  days: whole(1, 365)
    .optional()
    .describe('It ends after so many days. With neither this nor a save, it takes a cure or the GM’s word.'),
});
export type Affliction = z.infer<typeof Affliction>;

export const Sustenance = z.strictObject({
  food: between(0.1, 20).describe('The pounds that each traveller eats in a day.'),
  water: between(0.1, 20).describe('The gallons that each traveller drinks in a day.'),
  riversRefill: z.boolean().describe('Whether rivers and lakes fill the skins. A settlement always does.'),
  riverWater: outcomes.describe('What each traveller risks by drinking from a river that does not fill the skins.'),
});
