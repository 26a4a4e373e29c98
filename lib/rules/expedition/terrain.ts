import type { Campaign } from '@/lib/campaign/records';
import type { Rate } from '@/lib/terms/rate';
import type { Settings } from '@/lib/terms/settings';
import { animalsPresent, ignoresTerrain, mountOf } from '../animals';
import type { Ground } from '../ground';
import { conditionsOf, paceOf } from '../pace';
import { MOUNT_TERRAIN, type Gait } from '../tables/animals';
import { EXPEDITION_TERRAIN, milesAnHour, ROW_OF, type ExpeditionTerrain } from '../tables/expedition';
import { OPEN_WATER } from '../tables/rulesets';
import { TERRAINS } from '../tables/terrain';
import { CONDITIONS, type ConditionId } from '../tables/weather';
import { present, rangerOf, speedOnFoot } from '../travellers';

export function expeditionFigures(settings: Settings, { terrain }: Ground): ExpeditionTerrain {
  if (terrain === 'water') return { highway: 1, road: 1, trackless: 1, ...OPEN_WATER };
  return settings.expeditionTerrain[terrain] ?? EXPEDITION_TERRAIN[terrain];
}

/** On a road or highway a traveller takes the better of the way's multiplier and its own. */
function multiplierFor(settings: Settings, ground: Ground, gait: Gait): number {
  if (gait === 'boat' || gait === 'flier' || ground.terrain === 'water') return 1;
  const figures = expeditionFigures(settings, ground);
  const own = gait === 'walker' ? figures.trackless : MOUNT_TERRAIN[ROW_OF[ground.terrain].row][gait];
  return ground.way === 'trackless' ? own : Math.max(own, figures[ground.way]);
}

/** Everyone whose own legs count: those on foot, and the animals, ridden or not. */
export function moversOf(campaign: Campaign, afloat: boolean): { name: string; speed: number; gait: Gait }[] {
  const travellers = present(campaign);
  const walkers = travellers
    .filter((traveller) => !mountOf(campaign, traveller, afloat))
    .map((walker) => ({
      name: walker.sheet.name,
      speed: speedOnFoot(walker, campaign.settings.edition),
      gait: 'walker' as const,
    }));
  if (walkers.length > 1 && walkers.every(({ speed }) => speed === walkers[0]!.speed)) {
    walkers.length = 1;
    walkers[0]!.name = 'walkers';
  }
  const animals = animalsPresent(campaign).filter(
    (animal) => animal.gait !== 'boat' || travellers.some((rider) => mountOf(campaign, rider, afloat) === animal),
  );
  return [...walkers, ...animals];
}

/** Conditions multiply, but only the worst of each group counts. */
function worstConditions(conditions: readonly ConditionId[]): Rate['factors'] {
  const worst = new Map<string, { name: string; value: number }>();
  for (const id of conditions) {
    const { name, factor, group } = CONDITIONS[id];
    if (factor < (worst.get(group)?.value ?? 1)) worst.set(group, { name: name.toLowerCase(), value: factor });
  }
  return [...worst.values()];
}

export function expeditionRate(campaign: Campaign, ground: Ground): Omit<Rate, 'milesAnHour'> {
  const pace = paceOf(campaign) ?? campaign.party.pace;
  const favoured = rangerOf(campaign, ground.terrain) !== undefined;
  const movers = moversOf(campaign, ground.afloat);

  let slowest = { name: null as string | null, base: 0, multiplier: 1 };
  for (const { name, speed, gait } of movers) {
    const base = milesAnHour(speed, pace);
    const multiplier = Math.max(multiplierFor(campaign.settings, ground, gait), favoured ? 1 : 0);
    if (slowest.name === null || base * multiplier < slowest.base * slowest.multiplier) {
      slowest = { name, base, multiplier };
    }
  }

  const conditions = [...conditionsOf(campaign)];
  if ((ground.giant || ground.fording) && !movers.every(ignoresTerrain)) {
    if (ground.giant) conditions.push('giant-terrain');
    if (ground.fording) conditions.push('river-crossing');
  }
  const land = TERRAINS[ground.terrain].name.toLowerCase();
  const name = favoured ? `favoured ${land}` : ground.way === 'trackless' ? land : `${ground.way} in ${land}`;
  return {
    base: slowest.base,
    baseName: '',
    factors: [{ name, value: slowest.multiplier }, ...worstConditions(conditions)],
    slowest: slowest.name,
  };
}
