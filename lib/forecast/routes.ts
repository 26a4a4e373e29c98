import { KNOWLEDGE, read } from '@/lib/atlas/chunks';
import type { Campaign } from '@/lib/campaign/records';
import type { Hex } from '@/lib/hex/hex';
import type { Odds, Provisions, RouteForecast } from '@/lib/protocol/forecast';
import { refuse } from '@/lib/protocol/refusals';
import { canEnter } from '@/lib/rules/animals';
import { hasFreshWater } from '@/lib/rules/dusk/harvest';
import { foodInStore } from '@/lib/rules/dusk/needs';
import type { Ground } from '@/lib/rules/ground';
import { needsNavigation } from '@/lib/rules/navigator';
import { believedPosition, isCrossed, isExplored } from '@/lib/rules/position';
import { dcsOn } from '@/lib/rules/rate';
import { routeThrough } from '@/lib/rules/route';
import { TERRAINS } from '@/lib/rules/tables/terrain';
import { LIMITS } from '@/lib/terms/limits';
import { hostileEncounters } from '@/lib/terms/odds';
import { placeKey } from '@/lib/terms/places';
import { likeliestCamps, tripAlong } from './map-trip';
import { oddsOf, playMany, playProvided, type Effort } from './odds';

/** One seed for all, so that a figure moves only when something has changed. */
const EFFORT = { runs: 500, steps: 50_000, seed: 1 } satisfies Effort;
export const LESS_EFFORT = { ...EFFORT, runs: 200, steps: 20_000 };

/** Hours of detour that the search for a safe route would walk to avoid each of these. */
const WORTH_AVOIDING = { d100: 12, keyedEncounter: 24, dryHex: 8, pointOfDc: 1 };
const EASIEST_DC = 10;

const tollOf = (campaign: Campaign) => (ground: Ground, hex: Hex) => {
  const { d100, keyedEncounter, dryHex, pointOfDc } = WORTH_AVOIDING;
  let hours = 0;
  if (campaign.places[placeKey(hex, 'encounter')]) hours += keyedEncounter;
  else if (!isExplored(campaign, hex)) hours += (d100 * campaign.settings.danger) / 100;
  if (TERRAINS[ground.terrain].dry && !hasFreshWater(campaign, hex)) hours += dryHex;
  if (needsNavigation(campaign, hex, ground))
    hours += pointOfDc * Math.max(1, dcsOn(campaign, ground).navigationDc - EASIEST_DC);
  return hours;
};

/** In hostile encounters: going short counts as three of them, and never arriving as ten. */
const riskOf = (odds: Odds): number =>
  hostileEncounters(odds) +
  odds.keyedEncounters +
  3 * (odds.chanceOutOfFood + odds.chanceOutOfWater) +
  10 * odds.chanceUnfinished;

/** The way that the map and the party's rates favour, or a refusal that says why there is none. */
export function directRoute(campaign: Campaign, destination: Hex): Hex[] {
  // A drifting party plots its way from where it believes it is.
  const { hex } = believedPosition(campaign.party);
  if (hex === destination && isCrossed(campaign)) refuse('not-now', 'The party is already there. Pick another hex.');
  const route = routeThrough(campaign, campaign.chunks, hex, [destination]);
  if (!route) refuse('not-now', 'There is no way there: open water or the edge of the map bars it. Pick another hex.');
  if (route.length > LIMITS.routeHexes) refuse('too-large', `A route can be at most ${LIMITS.routeHexes} hexes long.`);
  return route;
}

/** Days, or hostile encounters: a smaller difference between two routes may be only the luck of the dice. */
const CLEAR_MARGIN = 0.25;

/** The first, unless another is clearly less. */
const least = <Item>(items: readonly Item[], measure: (item: Item) => number): Item =>
  items.reduce((best, other) => (measure(other) < measure(best) - CLEAR_MARGIN ? other : best));

/** What is needed comes from other playings than the odds do. Stores that were enough in nine trips of ten are enough. */
function withinStores(campaign: Campaign, needed: Provisions, odds: Odds): Provisions {
  const { water, waterCapacity, feed } = campaign.party.stores;
  const most = (need: number, stored: number, chanceShort: number) =>
    chanceShort > 0.1 ? need : Math.min(need, stored);
  return {
    food: most(needed.food, foodInStore(campaign), odds.chanceOutOfFood),
    feed: most(needed.feed, feed, odds.chanceOutOfFeed),
    water: most(needed.water, water, odds.chanceOutOfWater),
    skins: most(needed.skins, waterCapacity, odds.chanceOutOfWater),
  };
}

/** The search only suggests routes. Which is the quickest and which the safest is settled by playing them. */
export function forecastRoutes(campaign: Campaign, destination: Hex, guessing: boolean): RouteForecast[] {
  const { party, chunks } = campaign;
  const planned = party.route.at(-1) === destination && party.route.every((hex) => canEnter(campaign, hex));
  const suggested = [
    ...(planned ? [party.route] : []),
    directRoute(campaign, destination),
    routeThrough(campaign, chunks, believedPosition(party).hex, [destination], tollOf(campaign))!,
  ].filter((route) => route.length <= LIMITS.routeHexes);

  const played = suggested
    .filter((route, place) => suggested.findIndex((other) => String(other) === String(route)) === place)
    .map((route) => {
      const trip = tripAlong(campaign, route);
      const outcomes = playMany(trip, EFFORT);
      const provided = playProvided(trip, LESS_EFFORT);
      return { route, odds: oddsOf(trip, outcomes), camps: likeliestCamps(trip, outcomes), ...provided };
    });

  const quickest = least(played, ({ meanDays }) => meanDays);
  const safest = least([quickest, ...played], ({ odds }) => riskOf(odds));
  const holders = { planned: planned ? played[0] : undefined, quickest, safest };
  return [...new Set(Object.values(holders))].flatMap((one) => {
    if (!one) return [];
    const { route, camps, odds, needed } = one;
    const merits = (['planned', 'quickest', 'safest'] as const).filter((merit) => holders[merit] === one);
    const guessed = guessing ? route.filter((hex) => read(chunks, 'known', hex) === KNOWLEDGE.unknown) : [];
    return { merits, route, guessed, camps, odds, needed: withinStores(campaign, needed, odds) };
  });
}
