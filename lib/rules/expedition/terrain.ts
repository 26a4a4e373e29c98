import type { Campaign } from '@/lib/campaign/records';
import type { Rate } from '@/lib/terms/rate';
import type { Settings } from '@/lib/terms/settings';
import type { Animal } from '@/lib/terms/stores';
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
  // If the GM has made the land slower or quicker for walkers, it is so for animals in the same proportion.
  const edited = figures.trackless / EXPEDITION_TERRAIN[ground.terrain].trackless;
  const own = gait === 'walker' ? figures.trackless : MOUNT_TERRAIN[ROW_OF[ground.terrain].row][gait] * edited;
  return ground.way === 'trackless' ? own : Math.max(own, figures[ground.way]);
}

type Mover = Pick<Animal, 'name' | 'speed' | 'gait'>;

/** Everyone whose own legs count: those on foot, and the animals, ridden or not. */
export function moversOf(campaign: Campaign, afloat: boolean): Mover[] {
  const travellers = present(campaign);
  let movers: Mover[] = [];
  let alike = true;
  for (const traveller of travellers) {
    if (mountOf(campaign, traveller, afloat)) continue;
    const speed = speedOnFoot(traveller, campaign.settings.edition);
    movers.push({ name: traveller.sheet.name, speed, gait: 'walker' });
    alike &&= speed === movers[0]!.speed;
  }
  if (alike && movers.length > 1) movers = [{ name: 'walkers', speed: movers[0]!.speed, gait: 'walker' }];
  for (const animal of animalsPresent(campaign)) {
    if (animal.gait !== 'boat' || travellers.some((rider) => mountOf(campaign, rider, afloat) === animal))
      movers.push(animal);
  }
  return movers;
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
  const factors = [{ name, value: slowest.multiplier }];
  if (conditions.length > 0) factors.push(...worstConditions(conditions));
  return {
    base: slowest.base,
    baseName: '',
    factors,
    slowest: slowest.name,
  };
}
