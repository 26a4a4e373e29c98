import type { Entrance, Spot } from '@/lib/atlas/records';
import { distance, type Hex } from '@/lib/hex/hex';
import { LIMITS } from '@/lib/input/limits';
import { refuse } from '@/lib/input/refusals';
import { comeOut, leaveMap } from '@/lib/travel/movement/entrances';
import { placeParty } from '@/lib/travel/movement/position';
import { routeThrough } from '@/lib/travel/movement/route';
import { stepsAlong } from '@/lib/travel/movement/steps';
import { believedPosition, guessedTerrain } from '@/lib/travel/navigation/belief';
import { canEnter } from '@/lib/travel/travellers/animals';
import { copyOf, type Trek } from '@/lib/travel/trek';
import { fleetAfterStep, fleetOf } from '@/lib/travel/vessels/fleet';
import { keepFlowInStep } from '@/lib/travel/vessels/mooring';
import type { Land } from './lands';
import { withGuesses } from './outset';

/** The part of a trip that lies beyond one entrance. */
export interface Leg {
  by: Entrance;
  land: Land;
  route: Hex[];
  end: Spot;
}

/** Where a trip leaves the party's map or ends on it, and its legs on other maps. */
export interface Way {
  end: Hex;
  legs: Leg[];
}

/** So many chains of entrances are tried before the best so far is taken. */
const MOST_TRIES = 30;

/** Takes a trek that is being played through an entrance. */
export function cross(trek: Trek, { to }: Entrance, land: Land): void {
  leaveMap(trek, land, to.hex, null);
  Object.assign(trek, land, { chunks: { ...land.chunks }, surveys: {} });
  Object.assign(trek.party, { map: to.map, position: { hex: to.hex, from: null, miles: 0 } });
  comeOut(trek, to.hex);
}

const keyOf = ({ map, hex }: Spot): string => `${map}/${hex}`;

/** A walk over one map: to an entrance, or with none, to the destination. */
interface Stretch {
  from: Spot;
  hex: Hex;
  entrance?: Entrance;
}

const stretchKey = ({ from, hex }: Stretch): string => `${keyOf(from)}/${hex}`;

/** The shortest chain of stretches, by the miles that have been `measured` and otherwise as the crow flies. */
function shortestChain(lands: Record<string, Land>, start: Spot, goal: Spot, measured: Map<string, number>) {
  const open = new Map([[keyOf(start), { at: start, miles: 0, chain: [] as Stretch[] }]]);
  const done = new Set<string>();
  let best: { miles: number; chain: Stretch[] } | null = null;
  while (open.size > 0) {
    const { at, miles, chain } = open.values().reduce((a, b) => (b.miles < a.miles ? b : a));
    if (best && miles >= best.miles) break;
    open.delete(keyOf(at));
    done.add(keyOf(at));
    const { entrances = {}, hexMiles } = lands[at.map]!.map;
    const stretches: Stretch[] = Object.entries(entrances).map(([hex, entrance]) => ({
      from: at,
      hex: Number(hex),
      entrance,
    }));
    if (at.map === goal.map) stretches.push({ from: at, hex: goal.hex });
    for (const stretch of stretches) {
      const further = miles + (measured.get(stretchKey(stretch)) ?? distance(at.hex, stretch.hex) * hexMiles);
      const to = stretch.entrance?.to;
      const rival = to ? open.get(keyOf(to)) : best;
      if (further >= (rival?.miles ?? Infinity)) continue;
      if (!to) best = { miles: further, chain: [...chain, stretch] };
      else if (Object.hasOwn(lands, to.map) && !done.has(keyOf(to)) && chain.length < LIMITS.entrancesOnARoute)
        open.set(keyOf(to), { at: to, miles: further, chain: [...chain, stretch] });
    }
  }
  return best;
}

/** Puts the party at the end of a route, with its vessels where that would leave them. */
function follow(trek: Trek, route: readonly Hex[], end: Hex): void {
  const { party } = trek;
  if (party.vessels)
    for (const step of stepsAlong(trek, route)) party.vessels = fleetAfterStep(trek, fleetOf(party), step);
  placeParty(trek, end);
}

/** Finds each stretch's route and notes its miles. Null if one of them cannot be walked. */
function walk(
  outset: Trek,
  lands: Record<string, Land>,
  chain: readonly Stretch[],
  guessing: boolean,
  measured: Map<string, number>,
) {
  const trek = copyOf(outset);
  const legs: Leg[] = [];
  let miles = 0;
  let came: Pick<Leg, 'by' | 'land'> | undefined;
  for (const stretch of chain) {
    const { from, hex, entrance } = stretch;
    const route = routeThrough(trek, trek.chunks, from.hex, [hex]);
    measured.set(stretchKey(stretch), Infinity);
    if (!route || route.length > LIMITS.routeHexes) return null;
    const length = route.length * trek.map.hexMiles;
    if (came) legs.push({ ...came, route, end: { map: from.map, hex } });
    if (entrance) {
      const land = lands[entrance.to.map]!;
      follow(trek, route, hex);
      cross(trek, entrance, land);
      if (!canEnter(trek, entrance.to.hex)) return null;
      trek.chunks = guessing ? withGuesses(land.chunks, land.map.frame, guessedTerrain(trek)) : { ...land.chunks };
      keepFlowInStep(trek, null);
      came = { by: entrance, land: { ...land, chunks: { ...trek.chunks } } };
    }
    measured.set(stretchKey(stretch), length);
    miles += length;
  }
  return { miles, way: { end: chain[0]!.hex, legs } };
}

/** The way to a hex of another map that is shortest in miles, or a refusal. */
export function wayAcross(trek: Trek, lands: Record<string, Land>, goal: Spot, guessing: boolean): Way {
  const start = { map: trek.party.map, hex: believedPosition(trek.party).hex };
  const measured = new Map<string, number>();
  let best: { miles: number; way: Way } | null = null;
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const hoped = shortestChain(lands, start, goal, measured);
    if (!hoped || (best && hoped.miles >= best.miles)) break;
    const found = walk(trek, lands, hoped.chain, guessing, measured);
    if (found && (!best || found.miles < best.miles)) best = found;
  }
  return (
    best?.way ??
    refuse(
      'not-now',
      guessing
        ? 'The party knows no way there. It can plan only through entrances that have been taken before.'
        : 'There is no way there through the entrances that you have made. Pick another hex, or add an entrance.',
    )
  );
}
