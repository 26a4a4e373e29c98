import { terrainAt, type Chunks } from '@/lib/atlas/chunks';
import { distance, sideTowards, type Hex } from '@/lib/hex/hex';
import { inFrame } from '@/lib/hex/layout';
import { cheapestPath } from '@/lib/hex/path';
import { LIMITS } from '@/lib/input/limits';
import { refuse } from '@/lib/input/refusals';
import { WAYS, type TerrainId } from '@/lib/terms/terrain';
import { crossesWater } from '../travellers/animals';
import type { Trek } from '../trek';
import { groundAt, type Ground } from './ground';
import { rateOn } from './rate';

/** A party that cannot move still has a shortest way. */
const CRAWL = 0.001;

/** No further waypoint is searched for once this many steps have been weighed: every step of the largest map. */
const MOST_STEPS = 3 * LIMITS.mapSide ** 2;

/** The hours that a hex takes, by the ground met in it. */
export function hoursToCross(trek: Trek): (ground: Ground) => number {
  const known = new Map<TerrainId, number[]>();
  return (ground) => {
    let kinds = known.get(ground.terrain);
    if (!kinds) known.set(ground.terrain, (kinds = []));
    // A search asks this for every step, so the key is a number and not a string.
    const kind =
      ground.own * 24 + WAYS.indexOf(ground.way) * 8 + +ground.giant * 4 + +ground.fording * 2 + +ground.afloat;
    return (kinds[kind] ??= trek.map.hexMiles / Math.max(CRAWL, rateOn(trek, ground).milesAnHour));
  };
}

export function refuseLongRoute(hexes: number): void {
  if (hexes > LIMITS.routeHexes) refuse('too-large', `A route can be at most ${LIMITS.routeHexes} hexes long.`);
}

/**
 * The quickest route after `start` through each of `via`, on the true map or the party's own; null if water or the
 * map's edge bars it. A waypoint next to the last is stepped into directly. `toll` adds hours to a hex to steer round it.
 * Waypoints that lie too far apart for any route, or that take too much searching, are refused. A lone one never is.
 */
export function routeThrough(
  trek: Trek,
  chunks: Chunks,
  start: Hex,
  via: readonly Hex[],
  toll?: (ground: Ground, hex: Hex) => number,
): Hex[] | null {
  const { frame } = trek.map;
  const charted = chunks !== trek.chunks;
  const afloat = crossesWater(trek);
  const hours = hoursToCross(trek);
  const open = (hex: Hex) => {
    const terrain = terrainAt(chunks, hex);
    return terrain === null ? charted && inFrame(frame, hex) : terrain !== 'water' || afloat;
  };
  let steps = 0;
  const cost = (from: Hex, hex: Hex) => {
    steps++;
    if (!open(hex)) return Infinity;
    const ground = groundAt(chunks, from, hex);
    return hours(ground) + (toll?.(ground, hex) ?? 0);
  };
  const quickest = hours({ terrain: 'plains', own: 0, way: 'highway', giant: false, fording: false, afloat });

  const legs = via
    .map((goal, place) => ({ from: via[place - 1] ?? start, goal }))
    .filter((leg) => leg.from !== leg.goal);
  if (!legs.every(({ goal }) => open(goal))) return null;
  let leastLeft = legs.reduce((sum, { from, goal }) => sum + distance(from, goal), 0);

  const route: Hex[] = [];
  for (const { from, goal } of legs) {
    refuseLongRoute(route.length + leastLeft);
    leastLeft -= distance(from, goal);
    const adjoining = sideTowards(from, goal) !== null;
    if (!adjoining && steps > MOST_STEPS)
      refuse('too-large', 'That route is too much to work out at once. Add its stops a few at a time.');
    const leg = adjoining ? [goal] : cheapestPath(from, goal, cost, quickest);
    if (!leg) return null;
    route.push(...leg);
  }
  return route;
}
