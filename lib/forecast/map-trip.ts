import type { Hex } from '@/lib/hex/hex';
import type { RouteForecast } from '@/lib/protocol/forecast';
import { hasSomewhereToGo } from '@/lib/travel/movement/position';
import { routeThrough } from '@/lib/travel/movement/route';
import { believedPosition } from '@/lib/travel/navigation/belief';
import { correctDrift } from '@/lib/travel/navigation/drift';
import type { Trek } from '@/lib/travel/trek';
import { spreadOf } from './odds';
import { firstDayOf, type Guide, type Playthrough, type Trip } from './trip';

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

/** A trip over the campaign's own map. */
export function tripAlong(trek: Trek, route: Hex[]): Trip {
  const { party } = trek;
  const guide = guideTo(route.at(-1) ?? believedPosition(party).hex);
  return { outset: { ...trek, party: { ...party, route } }, newGuide: () => guide };
}

/** Each night, the hex that half of all trips have reached, until half of them have ended. */
export function likeliestCamps({ outset }: Trip, outcomes: readonly Playthrough[]): RouteForecast['camps'] {
  const hexes = [believedPosition(outset.party).hex, ...outset.party.route];
  const nights = spreadOf(outcomes.map(({ days }) => days)).p50 - 1;
  return Array.from({ length: nights }, (_, place) => {
    const left = spreadOf(outcomes.map(({ stocks }) => (stocks[place + 1] ?? stocks.at(-1)!).hexesLeft)).p50;
    return { hex: hexes[Math.max(0, hexes.length - 1 - left)]!, night: firstDayOf(outset) + place };
  });
}
