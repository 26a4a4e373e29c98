import { terrainAt, type Chunks } from '@/lib/atlas/chunks';
import { distance, sideTowards, type Hex } from '@/lib/hex/hex';
import { inFrame } from '@/lib/hex/layout';
import { cheapestPath, type StepCost } from '@/lib/hex/path';
import { LIMITS } from '@/lib/input/limits';
import { refuseFor } from '@/lib/input/obstacles';
import { timetableOf } from '@/lib/ruleset/timetable';
import { WAYS, type TerrainId } from '@/lib/terms/terrain';
import { believedPosition, guessedTerrain } from '../navigation/belief';
import type { Vessel } from '../records/vessel';
import { crossesWater } from '../travellers/animals';
import type { Trek } from '../trek';
import { bears, believedFleet, fleetAfterStep, inHand, ruleOf, vesselOnStep } from '../vessels/fleet';
import { groundAt, GUESSED_TERRAIN, WATERWAYS, type Ground } from './ground';
import { rateWith } from './rate';

/** A party that cannot move still has a shortest way. */
const CRAWL = 0.001;

/** No further waypoint is searched for once this many steps have been weighed: every step of the largest map. */
const MOST_STEPS = 3 * LIMITS.mapSide ** 2;

/** The hours that a hex takes, by the ground met in it, for a party that has this vessel with it or none. */
export function hoursToCross(trek: Trek, vessel?: Vessel): (ground: Ground) => number {
  const known = new Map<TerrainId, number[]>();
  return (ground) => {
    let kinds = known.get(ground.terrain);
    if (!kinds) known.set(ground.terrain, (kinds = []));
    // A search asks this for every step, so the key is a number and not a string.
    let kind =
      ground.own * 24 + WAYS.indexOf(ground.way) * 8 + +ground.giant * 4 + +ground.fording * 2 + +ground.afloat;
    if (vessel) kind = kind * 5 + (ground.water ? WATERWAYS.indexOf(ground.water) + 1 : 0);
    return (kinds[kind] ??= trek.map.hexMiles / Math.max(CRAWL, rateWith(trek, ground, vessel).milesAnHour));
  };
}

/** The same, in hours of an ordinary day's march: an hour counts for less aboard a ship that sails all night. */
function marchingHours(trek: Trek, vessel: Vessel | undefined): (ground: Ground) => number {
  const hours = hoursToCross(trek, vessel);
  if (!vessel) return hours;
  const share = timetableOf(trek.ruleset).travelHours / ruleOf(trek, vessel).hours;
  return (ground) => hours(ground) * (bears(trek, vessel, ground) ? share : 1);
}

const EASY_GROUND: Ground = {
  terrain: 'plains',
  own: 0,
  way: 'highway',
  giant: false,
  fording: false,
  afloat: false,
  water: null,
};

export function refuseLongRoute(hexes: number): void {
  if (hexes > LIMITS.routeHexes) refuseFor('route.too-long');
}

/**
 * The quickest route after `start` through each of `via`, on the true map or the party's own; null if water or the
 * map's edge bars it. A waypoint next to the last is stepped into directly. `toll` adds hours to a hex to steer round it.
 * A party with a vessel keeps to the water if that gets it there. `sofar` is any route that it follows to reach `start`.
 * Waypoints that lie too far apart for any route, or that take too much searching, are refused. A lone one never is.
 */
export function routeThrough(
  trek: Trek,
  chunks: Chunks,
  start: Hex,
  via: readonly Hex[],
  toll?: (ground: Ground, hex: Hex) => number,
  sofar: readonly Hex[] = [],
): Hex[] | null {
  const { frame } = trek.map;
  const charted = chunks !== trek.chunks;
  const afloat = crossesWater(trek);
  const guess = charted ? guessedTerrain(trek) : GUESSED_TERRAIN;
  const groundOf = (from: Hex, hex: Hex) => groundAt(chunks, from, hex, guess);
  let fleet = believedFleet(trek.party);
  const open = (hex: Hex, floats = afloat || fleet.length > 0) => {
    const terrain = terrainAt(chunks, hex);
    return terrain === null ? charted && inFrame(frame, hex) : terrain !== 'water' || floats;
  };

  // A search's stage is 0 on foot, and otherwise 1 + the place in the fleet of the vessel that the party has.
  const hours = [undefined, ...fleet].map((vessel) => marchingHours(trek, vessel));
  const stageOf = (vessel: Vessel | undefined) => (vessel ? fleet.indexOf(vessel) + 1 : 0);
  const nextStage = (stage: number, from: Hex, to: Hex) =>
    stageOf(vesselOnStep(trek, fleet, fleet[stage - 1], { from, to, ground: groundOf(from, to) }));
  let steps = 0;
  const cost: StepCost = (from, hex, _, stage) => {
    steps++;
    if (!open(hex, afloat || stage > 0)) return Infinity;
    const ground = groundOf(from, hex);
    return hours[stage]!(ground) + (toll?.(ground, hex) ?? 0);
  };
  const quickest = Math.min(
    ...hours.flatMap((of) => [of({ ...EASY_GROUND, afloat }), of({ ...EASY_GROUND, afloat, water: 'downstream' })]),
  );

  function search(from: Hex, goal: Hex): Hex[] | null {
    const held = inHand(fleet);
    const stages = fleet.length > 0 ? { first: stageOf(held), next: nextStage } : undefined;
    const byWater: StepCost = (here, hex, side, stage) =>
      groundOf(here, hex).water || (hex === goal && terrainAt(chunks, here) === 'water')
        ? cost(here, hex, side, stage)
        : Infinity;
    return (
      (held && !ruleOf(trek, held).flies ? cheapestPath(from, goal, byWater, quickest, stages) : null) ??
      cheapestPath(from, goal, cost, quickest, stages)
    );
  }
  function follow(from: Hex, hexes: readonly Hex[]): void {
    if (fleet.length === 0) return;
    hexes.forEach((to, place) => {
      const last = hexes[place - 1] ?? from;
      fleet = fleetAfterStep(trek, fleet, { from: last, to, ground: groundOf(last, to) });
    });
  }
  follow(believedPosition(trek.party).hex, sofar);

  const legs = via
    .map((goal, place) => ({ from: via[place - 1] ?? start, goal }))
    .filter((leg) => leg.from !== leg.goal);
  if (!legs.every(({ goal }) => open(goal))) return null;
  let leastLeft = legs.reduce((sum, { from, goal }) => sum + distance(from, goal), 0);

  const route: Hex[] = [];
  for (const { from, goal } of legs) {
    refuseLongRoute(route.length + leastLeft);
    leastLeft -= distance(from, goal);
    const adjoining =
      sideTowards(from, goal) !== null && open(goal, afloat || nextStage(stageOf(inHand(fleet)), from, goal) > 0);
    if (!adjoining && steps > MOST_STEPS) refuseFor('route.too-hard');
    const leg = adjoining ? [goal] : search(from, goal);
    if (!leg) return null;
    follow(from, leg);
    route.push(...leg);
  }
  return route;
}
