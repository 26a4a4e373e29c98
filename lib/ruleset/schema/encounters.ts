import * as z from 'zod';
import { name, whole } from '@/lib/input/fields';
import { LIMITS } from '@/lib/input/limits';
import { BAND_IDS, BANDS, type BandRanges } from '@/lib/terms/bands';
import { listed } from '@/lib/text/figures';
import { diceBetween, listedById, ruleId } from './basics';

const faces = {
  from: whole(1, 10_000).describe('The lowest total that counts.'),
  to: whole(1, 10_000).describe('The highest total that counts.'),
};

/** With dice, something is met on a total from `from` to `to`. */
export const Chance = z.union([
  z.enum(['always', 'never']),
  z.strictObject({ dice: diceBetween(1, 10_000), ...faces }),
]);
export type Chance = z.infer<typeof Chance>;

export const EncounterCheck = z.strictObject({
  when: z
    .union([z.enum(['entering', 'night']), z.array(ruleId).min(1).max(LIMITS.ruleset.periods)])
    .describe('On entering a hex, once in the small hours of the night, or at a rolled time in each of these periods.'),
  chance: Chance.describe('How often it brings something.'),
  inRegions: z
    .array(z.strictObject({ region: name, chance: Chance }))
    .max(LIMITS.ruleset.listed)
    .optional()
    .describe('The chance in a region, which goes by its name on the map. It comes before any other chance.'),
  inExploredCountry: Chance.optional().describe('The chance in an explored hex. It comes before that on roads.'),
  onRoads: Chance.optional().describe('The chance on a road or highway.'),
  tracks: z.strictObject(faces).optional().describe('The totals of the same roll on which only tracks are found.'),
  brings: z
    .enum(['d100', 'encounter', 'table'])
    .describe(
      'What is met is drawn by the `d100` and its bands; or is an `encounter`, drawn likewise but never from the Nothing band; or is rolled directly on the GM’s `table` for the place, if there is one.',
    ),
});
export type EncounterCheck = z.infer<typeof EncounterCheck>;

/** Why the bands do not give each face of the d100 exactly one result, if they do not. */
function bandsFault(ranges: BandRanges): string | null {
  const backwards = BAND_IDS.find((band) => ranges[band].from > ranges[band].to);
  if (backwards) return `${BANDS[backwards].name} ends before it starts`;
  for (let face = 1; face <= 100; face++) {
    const bands = BAND_IDS.filter((band) => ranges[band].from <= face && face <= ranges[band].to);
    if (bands.length === 0) return `there is a gap: no band holds ${face}`;
    if (bands.length > 1) return `${listed(bands.map((band) => BANDS[band].name))} overlap at ${face}`;
  }
  return null;
}

export const EncounterRules = z.strictObject({
  checks: listedById(EncounterCheck, LIMITS.ruleset.checks).describe('The rolls that may bring an encounter.'),
  bands: z
    .record(z.enum(BAND_IDS), z.strictObject({ from: whole(1, 100), to: whole(1, 100) }))
    .superRefine((ranges, context) => {
      const message = bandsFault(ranges);
      if (message) context.addIssue({ code: 'custom', message });
    })
    .describe('The faces of the d100 that give each band. Every face belongs to exactly one.'),
  passiveLookouts: z
    .boolean()
    .optional()
    .describe(
      'Anyone who is not too busy to keep watch warns the party of an ambush, if their passive Perception beats it.',
    ),
});
