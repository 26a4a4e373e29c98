import { terrainAt, type Chunks } from '@/lib/atlas/chunks';
import type { Campaign } from '@/lib/campaign/records';
import { sideTowards, type Hex } from '@/lib/hex/hex';
import { inFrame } from '@/lib/hex/layout';
import { cheapestPath } from '@/lib/hex/path';
import { crossesWater } from './animals';
import { groundAt, type Ground } from './ground';
import { settled } from './play';
import { rateOn } from './rate';

/** A party that cannot move still has a shortest way. */
const CRAWL = 0.001;

/** The hours that a hex takes, by the ground met in it. */
export function hoursToCross(campaign: Campaign): (ground: Ground) => number {
  const known = new Map<string, number>();
  return (ground) => {
    const key = `${ground.terrain} ${ground.way} ${+ground.giant}${+ground.fording}${+ground.afloat}`;
    let hours = known.get(key);
    if (hours === undefined) {
      hours = campaign.settings.hexMiles / Math.max(CRAWL, rateOn(campaign, ground).milesAnHour);
      known.set(key, hours);
    }
    return hours;
  };
}

/**
 * The quickest route after `start` through each of `via`, on the true map or the party's own; null if water or the
 * map's edge bars it. A waypoint next to the last is stepped into directly. `toll` adds hours to a hex to steer round it.
 */
export function routeThrough(
  campaign: Campaign,
  map: Chunks,
  start: Hex,
  via: readonly Hex[],
  toll?: (ground: Ground, hex: Hex) => number,
): Hex[] | null {
  const chunks = settled(map);
  const frame = settled(campaign.map.frame);
  const charted = map !== campaign.chunks;
  const afloat = crossesWater(campaign);
  const hours = hoursToCross(campaign);
  const open = (hex: Hex) => {
    const terrain = terrainAt(chunks, hex);
    return terrain === null ? charted && inFrame(frame, hex) : terrain !== 'water' || afloat;
  };
  const cost = (from: Hex, hex: Hex) => {
    if (!open(hex)) return Infinity;
    const ground = groundAt(chunks, from, hex);
    return hours(ground) + (toll?.(ground, hex) ?? 0);
  };
  const quickest = hours({ terrain: 'plains', way: 'highway', giant: false, fording: false, afloat });

  const route: Hex[] = [];
  for (const goal of via) {
    const from = route.at(-1) ?? start;
    if (goal === from) continue;
    const leg = !open(goal)
      ? null
      : sideTowards(from, goal) !== null
        ? [goal]
        : cheapestPath(from, goal, cost, quickest);
    if (!leg) return null;
    route.push(...leg);
  }
  return route;
}
