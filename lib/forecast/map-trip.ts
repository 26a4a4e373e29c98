import type { Hex } from '@/lib/hex/hex';
import type { RouteForecast } from '@/lib/protocol/forecast';
import { hasSomewhereToGo } from '@/lib/travel/movement/position';
import { routeThrough } from '@/lib/travel/movement/route';
import { believedPosition } from '@/lib/travel/navigation/belief';
import { correctDrift } from '@/lib/travel/navigation/drift';
import { watchForMovers } from '@/lib/travel/time/sightings';
import { changeSkies } from '@/lib/travel/time/weather';
import type { Trek } from '@/lib/travel/trek';
import { spreadOf } from './odds';
import { firstDayOf, type Guide, type Playthrough, type Trip } from './trip';
import { cross, type Leg } from './way-across';

/** A party that runs out of route in the wrong place sees that it is, and makes for the right one. */
export const guideTo =
  (destination: Hex): Guide =>
  ({ trek }) => {
    if (hasSomewhereToGo(trek)) return 'onward';
    const { party } = trek;
    correctDrift(trek, 'gm');
    if (party.position.hex === destination) return 'arrived';
    party.route = routeThrough(trek, trek.chunks, party.position.hex, [destination]) ?? [];
    return party.route.length > 0 ? 'onward' : 'stranded';
  };

/** Takes each entrance as soon as the party gets to it. The party's `onward` counts the legs that are left. */
function guideAcross(end: Hex, legs: readonly Leg[]): Guide {
  const guides = [end, ...legs.map((leg) => leg.end.hex)].map(guideTo);
  return (play) => {
    const { trek } = play;
    for (let place = legs.length - (trek.party.onward?.length ?? 0); ; place++) {
      const word = guides[place]!(play);
      const leg = legs[place];
      if (word !== 'arrived' || !leg) return word;
      const { climate } = trek.map;
      cross(trek, leg.by, leg.land);
      if (trek.map.climate !== climate) changeSkies(trek, play.dice);
      watchForMovers(trek, trek.day.hours);
      Object.assign(trek.party, { route: [...leg.route], onward: trek.party.onward!.slice(1) });
    }
  };
}

/** A trip over the party's map, and on through any `legs` on others. */
export function tripAlong(trek: Trek, route: Hex[], legs: readonly Leg[] = []): Trip {
  const { onward: _, ...party } = trek.party;
  const end = route.at(-1) ?? believedPosition(party).hex;
  if (legs.length === 0) {
    const guide = guideTo(end);
    return { outset: { ...trek, party: { ...party, route } }, newGuide: () => guide };
  }
  const guide = guideAcross(end, legs);
  const outset = { ...trek, party: { ...party, route, onward: legs.map((leg) => leg.end) } };
  return { outset, farMovers: Object.assign({}, ...legs.map(({ land }) => land.movers)), newGuide: () => guide };
}

/**
 * Each night, the hex that half of all trips have reached, until half of them have ended. There is one list for the
 * party's map, and then one for each leg.
 */
export function likeliestCamps(
  { outset }: Trip,
  outcomes: readonly Playthrough[],
  legs: readonly Leg[],
): RouteForecast['camps'][] {
  const parts = [
    [believedPosition(outset.party).hex, ...outset.party.route],
    ...legs.map(({ by, route }) => [by.to.hex, ...route]),
  ];
  const hexes = parts.flatMap((part, place) => part.map((hex) => ({ hex, place })));
  const beyond = parts.map((_, legsLeft) => parts.slice(parts.length - legsLeft).flat().length);
  const camps = parts.map((): RouteForecast['camps'] => []);
  const nights = spreadOf(outcomes.map(({ days }) => days)).p50 - 1;
  for (let night = 0; night < nights; night++) {
    const stocks = outcomes.map(({ stocks }) => stocks[night + 1] ?? stocks.at(-1)!);
    const left = spreadOf(stocks.map(({ hexesLeft, legsLeft }) => hexesLeft + beyond[legsLeft]!)).p50;
    const { hex, place } = hexes[Math.max(0, hexes.length - 1 - left)]!;
    camps[place]!.push({ hex, night: firstDayOf(outset) + night });
  }
  return camps;
}
