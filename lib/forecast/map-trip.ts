import type { Campaign } from '@/lib/campaign/records';
import type { Hex } from '@/lib/hex/hex';
import type { RouteForecast } from '@/lib/protocol/forecast';
import { correctDrift } from '@/lib/rules/drift';
import { believedPosition, hasSomewhereToGo } from '@/lib/rules/position';
import { routeThrough } from '@/lib/rules/route';
import { spreadOf } from './odds';
import { firstDayOf, type Guide, type Outcome, type Trip } from './trip';

/** A party that runs out of route in the wrong place sees that it is, and makes for the right one. */
const guideTo =
  (destination: Hex): Guide =>
  ({ campaign }) => {
    if (hasSomewhereToGo(campaign)) return 'onward';
    const { party } = campaign;
    correctDrift(campaign, '');
    if (party.position.hex === destination) return 'arrived';
    party.route = routeThrough(campaign, campaign.chunks, party.position.hex, [destination]) ?? [];
    return party.route.length > 0 ? 'onward' : 'stranded';
  };

/** A trip over the campaign's own map. */
export function tripAlong(campaign: Campaign, route: Hex[]): Trip {
  const { party } = campaign;
  const guide = guideTo(route.at(-1) ?? believedPosition(party).hex);
  return { outset: { ...campaign, party: { ...party, route } }, newGuide: () => guide };
}

/** Each night, the hex that half of all trips have reached, until half of them have ended. */
export function likeliestCamps({ outset }: Trip, outcomes: readonly Outcome[]): RouteForecast['camps'] {
  const hexes = [believedPosition(outset.party).hex, ...outset.party.route];
  const nights = spreadOf(outcomes.map(({ days }) => days)).p50 - 1;
  return Array.from({ length: nights }, (_, place) => {
    const left = spreadOf(outcomes.map(({ stocks }) => (stocks[place + 1] ?? stocks.at(-1)!).hexesLeft)).p50;
    return { hex: hexes[Math.max(0, hexes.length - 1 - left)]!, night: firstDayOf(outset) + place };
  });
}
