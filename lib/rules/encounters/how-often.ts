import type { Settings } from '@/lib/terms/settings';
import { EXPEDITION_TERRAIN, milesAnHour } from '../tables/expedition';
import { JOURNEY_TERRAIN } from '../tables/journey';
import { HOURS_A_DAY, RESTLESS_DIE, RULESETS } from '../tables/rulesets';

const MIXED_COUNTRY = ['plains', 'light-forest', 'hills'] as const;

/** How many encounters, good and bad, a day brings to walkers in unexplored country of a middling kind. */
export function encountersADay({ ruleset, hexMiles, bands, danger, restlessNights }: Settings): number {
  const rates = MIXED_COUNTRY.map((terrain) =>
    RULESETS[ruleset].paces
      ? milesAnHour(30, 'normal') * EXPEDITION_TERRAIN[terrain].trackless
      : JOURNEY_TERRAIN[terrain].milesPerDay / HOURS_A_DAY,
  );
  const hoursAHex = rates.reduce((hours, rate) => hours + hexMiles / rate, 0) / rates.length;
  const rolls = HOURS_A_DAY / hoursAHex + (restlessNights ? 1 / RESTLESS_DIE : 0);
  const something = 1 - (bands.nothing.to - bands.nothing.from + 1) / 100;
  return rolls * something * (danger / 100);
}
