import { z } from 'zod';
import { BAND_IDS, BANDS, type BandRanges } from '@/lib/rules/tables/bands';
import { EDITIONS } from '@/lib/rules/tables/characters';
import { ROLE_IDS } from '@/lib/rules/tables/roles';
import { RULESET_IDS } from '@/lib/rules/tables/rulesets';
import { CLIMATES, SEASONS } from '@/lib/rules/tables/weather';
import { listed } from '@/lib/terms/figures';
import { between, land, name, someOf, whole } from './fields';
import { mapOrder } from './world';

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

const speed = (most: number) => between(0.01, most, `a speed must be above zero, and at most ${most}`);
const dcs = { navigationDc: whole(1, 40), forageDc: whole(1, 40) };

export const settings = z.strictObject({
  ruleset: z.enum(RULESET_IDS),
  edition: z.enum(EDITIONS),
  climate: z.enum(CLIMATES),
  season: z.enum(SEASONS),
  weather: z.boolean(),
  hexMiles: between(1, 100),
  sight: z.literal([0, 1, 2]),
  restlessNights: z.boolean(),
  armourExhaustion: z.boolean(),
  roadsNeedNoNavigation: z.boolean(),
  restNeedsCamp: z.boolean(),
  blindNavigation: z.boolean(),
  lostDays: z.boolean(),
  autoNavigation: z.boolean(),
  extraRoles: someOf(ROLE_IDS),
  exploringXpPercent: between(0, 1000),
  exploringSilver: whole(0, 100_000),
  journeyTerrain: z.partialRecord(land, z.strictObject({ milesPerDay: speed(200), ...dcs })),
  expeditionTerrain: z.partialRecord(
    land,
    z.strictObject({ highway: speed(4), road: speed(4), trackless: speed(4), ...dcs }),
  ),
  bands: z
    .record(z.enum(BAND_IDS), z.strictObject({ from: whole(1, 100), to: whole(1, 100) }))
    .superRefine((ranges, context) => {
      const message = bandsFault(ranges);
      if (message) context.addIssue({ code: 'custom', message });
    }),
  danger: z.literal([100, 50, 25, 0]),
  gmRollsD100: z.boolean(),
});

export const SETTINGS_COMMANDS = {
  /** A new ruleset takes effect only at dawn, and brings its own defaults for whatever is not given with it. */
  'settings.set': settings.partial(),
};

/** What a GM says to start a campaign. */
export const founding = z.strictObject({
  name,
  ruleset: z.enum(RULESET_IDS),
  edition: z.enum(EDITIONS),
  sampleParty: z.boolean(),
  danger: settings.shape.danger.optional(),
  map: mapOrder,
});
export type Founding = z.infer<typeof founding>;
