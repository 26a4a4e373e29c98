import type { TerrainRule } from '@/lib/ruleset/schema/movement';
import { GOING_OF, MOUNT_TERRAIN, type Gait } from '@/lib/terms/animals';
import type { Animal } from '../records/animal';
import type { Rate } from '../records/rate';
import type { Traveller } from '../records/traveller';
import { animalsPresent, mountOf } from '../travellers/animals';
import { present, rosterOf, speedOnFoot, withParty } from '../travellers/travellers';
import type { Trek } from '../trek';
import type { Ground } from './ground';

export interface Carrier extends Pick<Animal, 'speed' | 'gait'> {
  who: NonNullable<Rate['slowest']>;
}

const walks = (trek: Trek, traveller: Traveller, afloat: boolean): boolean =>
  withParty(traveller) && !mountOf(trek, traveller, afloat);

const eachWalker = (trek: Trek, afloat: boolean): Carrier[] =>
  rosterOf(trek)
    .filter((traveller) => walks(trek, traveller, afloat))
    .map((walker) => ({ who: { name: walker.sheet.name }, speed: speedOnFoot(trek, walker), gait: 'walker' }));

/** Those on foot. If they all have one speed, they count as one. */
function walkersOf(trek: Trek, afloat: boolean): Carrier[] {
  let walkers = 0;
  let slowest = Infinity;
  let fastest = 0;
  for (const traveller of rosterOf(trek)) {
    if (!walks(trek, traveller, afloat)) continue;
    const speed = speedOnFoot(trek, traveller);
    walkers++;
    slowest = Math.min(slowest, speed);
    fastest = Math.max(fastest, speed);
  }
  return walkers > 1 && slowest === fastest
    ? [{ who: 'walkers', speed: slowest, gait: 'walker' }]
    : eachWalker(trek, afloat);
}

/** Everyone whose own legs count: those on foot, and the animals, ridden or not. */
export function moversOf(trek: Trek, afloat: boolean): Carrier[] {
  const movers = walkersOf(trek, afloat);
  for (const animal of animalsPresent(trek)) {
    if (animal.gait !== 'boat' || present(trek).some((rider) => mountOf(trek, rider, afloat) === animal))
      movers.push({ who: { name: animal.name }, speed: animal.speed, gait: animal.gait });
  }
  return movers;
}

/** What the ground multiplies a mover's speed by. On a road or highway it takes the better of the way's and its own. */
export function multiplierFor({ speed }: TerrainRule, { terrain, way }: Ground, gait: Gait): number {
  if (gait === 'boat' || gait === 'flier' || terrain === 'water') return 1;
  const going = MOUNT_TERRAIN[GOING_OF[terrain]];
  // If the ruleset makes the land slower or quicker for walkers, it is so for animals in the same proportion.
  const own = going[gait] * (speed.trackless / going.walker);
  return way === 'trackless' ? own : Math.max(own, speed[way]);
}
