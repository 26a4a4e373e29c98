import type { Campaign } from '@/lib/campaign/records';
import type { Rate } from '@/lib/terms/rate';
import type { Settings } from '@/lib/terms/settings';
import { mountOf } from '../animals';
import type { Ground } from '../ground';
import { JOURNEY_ROAD, JOURNEY_TERRAIN, type JourneyTerrain } from '../tables/journey';
import { HOURS_A_DAY, OPEN_WATER } from '../tables/rulesets';
import { TERRAINS } from '../tables/terrain';
import { present, rangerOf, speedOnFoot } from '../travellers';

export function journeyFigures(settings: Settings, { terrain, way }: Ground): JourneyTerrain {
  if (terrain === 'water') return { ...JOURNEY_ROAD, ...OPEN_WATER };
  const land = settings.journeyTerrain[terrain] ?? JOURNEY_TERRAIN[terrain];
  return way === 'trackless' ? land : { ...JOURNEY_ROAD, forageDc: land.forageDc };
}

/** The terrain alone sets the rate, and only the most exhausted walker lowers it. */
export function journeyRate(campaign: Campaign, ground: Ground): Omit<Rate, 'milesAnHour'> {
  const { milesPerDay } = journeyFigures(campaign.settings, ground);
  const favoured = milesPerDay < JOURNEY_ROAD.milesPerDay && rangerOf(campaign, ground.terrain) !== undefined;
  const land = ground.way === 'trackless' ? TERRAINS[ground.terrain].name.toLowerCase() : ground.way;

  let share = 1;
  let slowest: string | null = null;
  for (const traveller of present(campaign)) {
    if (traveller.exhaustion === 0 || mountOf(campaign, traveller, ground.afloat)) continue;
    const own = speedOnFoot(traveller, campaign.settings.edition) / traveller.sheet.speed;
    if (own < share) [share, slowest] = [own, traveller.sheet.name];
  }

  return {
    base: (favoured ? JOURNEY_ROAD.milesPerDay : milesPerDay) / HOURS_A_DAY,
    baseName: favoured ? `favoured ${land}` : land,
    factors: share < 1 ? [{ name: 'exhaustion', value: share }] : [],
    slowest,
  };
}
