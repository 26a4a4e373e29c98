import * as z from 'zod';
import { between, name, whole } from '@/lib/input/fields';
import { LIMITS } from '@/lib/input/limits';
import { VESSEL_GLYPHS } from '@/lib/terms/glyphs';
import { listedById } from './basics';

export const VesselRule = z.strictObject({
  name,
  glyph: z.enum(VESSEL_GLYPHS).describe('The name of its symbol.'),
  milesAnHour: between(0.1, 200).describe('Its speed on still water, or in the air.'),
  hours: between(1, 24).describe('The hours that it travels in a day. At 24, it sails on through the night.'),
  crew: whole(0, 10_000).describe('Those who work it. Any who are not travellers feed themselves.'),
  passengers: whole(0, 10_000).describe('How many it has room for, besides its crew.'),
  price: between(0, 10_000_000).describe('In silver.'),
  portable: z.boolean().optional().describe('It can be carried overland. Any other vessel stays where it is left.'),
  flies: z.boolean().optional().describe('It travels over land and water alike.'),
});
export type VesselRule = z.infer<typeof VesselRule>;

export const VesselRules = z
  .strictObject({
    kinds: listedById(VesselRule, LIMITS.ruleset.vessels).describe(
      'Those for sale. Left out, they are the usual eight.',
    ),
    current: between(0, 50).describe('The miles an hour that going downstream adds. Left out, it is 3.'),
    upstream: between(0.01, 1).describe('Multiplies a vessel’s speed going upstream. Left out, it is 0.5.'),
    storm: between(0.01, 1).describe('Multiplies a vessel’s speed in a storm. Left out, it is 0.5.'),
    carrying: between(0.01, 1).describe('Multiplies the speed of a party that carries a vessel. Left out, it is 0.5.'),
  })
  .partial();
export type VesselRules = z.infer<typeof VesselRules>;
