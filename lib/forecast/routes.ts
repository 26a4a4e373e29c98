import { deepEqual } from 'fast-equals';
import { KNOWLEDGE, read, type Chunks } from '@/lib/atlas/chunks';
import type { Hex } from '@/lib/hex/hex';
import { LIMITS } from '@/lib/input/limits';
import { refuse } from '@/lib/input/refusals';
import type { Odds, Provisions, RouteForecast } from '@/lib/protocol/forecast';
import { hostileEncounters } from '@/lib/protocol/odds-words';
import { mapName } from '@/lib/terms/maps';
import { keyedAt } from '@/lib/travel/key/entries';
import { dcOn, figuresOn, type Ground } from '@/lib/travel/movement/ground';
import { isCrossed, isExplored } from '@/lib/travel/movement/position';
import { routeThrough } from '@/lib/travel/movement/route';
import { stepsAlong } from '@/lib/travel/movement/steps';
import { believedPosition, trueRoute } from '@/lib/travel/navigation/belief';
import { needsNavigation } from '@/lib/travel/navigation/navigator';
import { hasFreshWater } from '@/lib/travel/survival/fresh-water';
import { foodInStore } from '@/lib/travel/survival/needs';
import type { Trek } from '@/lib/travel/trek';
import { likeliestCamps, tripAlong } from './map-trip';
import { oddsOf, playMany, playProvided, type Effort } from './odds';
import type { Way } from './way-across';

/** One seed for all, so that a figure moves only when something has changed. */
export const EFFORT = { runs: 500, steps: 50_000, seed: 1 } satisfies Effort;
export const LESS_EFFORT = { ...EFFORT, runs: 200, steps: 20_000 };

/** Hours of detour that the search for a safe route would walk to avoid each of these. */
const WORTH_AVOIDING = { d100: 12, keyedEncounter: 24, dryHex: 8, pointOfDc: 1 };
const EASIEST_DC = 10;

const checksEachHex = ({ ruleset }: Trek) =>
  Object.values(ruleset.encounters.checks).some(({ when }) => when === 'entering');

const tollOf = (trek: Trek) => (ground: Ground, hex: Hex) => {
  const { d100, keyedEncounter, dryHex, pointOfDc } = WORTH_AVOIDING;
  let hours = 0;
  if (keyedAt(trek, hex, 'encounter')) hours += keyedEncounter;
  else if (checksEachHex(trek) && !isExplored(trek, hex)) hours += (d100 * trek.settings.danger) / 100;
  if (figuresOn(trek, ground).dry && !hasFreshWater(trek, hex)) hours += dryHex;
  if (needsNavigation(trek, hex, ground))
    hours += pointOfDc * Math.max(1, dcOn(trek, ground, 'navigation') - EASIEST_DC);
  return hours;
};

/** In hostile encounters: going short counts as three of them, and never arriving as ten. */
const riskOf = (odds: Odds): number =>
  hostileEncounters(odds) +
  odds.keyedEncounters +
  3 * (odds.chanceOutOfFood + odds.chanceOutOfWater) +
  10 * odds.chanceUnfinished;

/** The way that the map and the party's rates favour, or a refusal that says why there is none. */
export function directRoute(trek: Trek, { end: destination, legs }: Way): Hex[] {
  // A drifting party plots its way from where it believes it is.
  const { hex } = believedPosition(trek.party);
  if (hex === destination && isCrossed(trek) && legs.length === 0)
    refuse('not-now', 'The party is already there. Pick another hex.');
  const route = routeThrough(trek, trek.chunks, hex, [destination]);
  if (!route)
    refuse(
      'not-now',
      'There is no way there: open water, solid rock or the edge of the map bars it. Pick another hex.',
    );
  if (route.length > LIMITS.routeHexes) refuse('too-large', `A route can be at most ${LIMITS.routeHexes} hexes long.`);
  return route;
}

/** Days, or hostile encounters: a smaller difference between two routes may be only the luck of the dice. */
const CLEAR_MARGIN = 0.25;

/** The first, unless another is clearly less. */
const least = <Item>(items: readonly Item[], measure: (item: Item) => number): Item =>
  items.reduce((best, other) => (measure(other) < measure(best) - CLEAR_MARGIN ? other : best));

/** What is needed comes from other playings than the odds do. Stores that were enough in nine trips of ten are enough. */
function withinStores(trek: Trek, needed: Provisions, odds: Odds): Provisions {
  const { water, waterCapacity, feed } = trek.party.stores;
  const most = (need: number, stored: number, chanceShort: number) =>
    chanceShort > 0.1 ? need : Math.min(need, stored);
  return {
    food: most(needed.food, foodInStore(trek), odds.chanceOutOfFood),
    feed: most(needed.feed, feed, odds.chanceOutOfFeed),
    water: most(needed.water, water, odds.chanceOutOfWater),
    skins: most(needed.skins, waterCapacity, odds.chanceOutOfWater),
  };
}

/** The search only suggests routes. Which is the quickest and which the safest is settled by playing them. */
export function forecastRoutes(trek: Trek, way: Way, guessing: boolean): RouteForecast[] {
  const { party, chunks } = trek;
  const { end: destination, legs } = way;
  const isBound =
    legs.length === 0
      ? party.route.at(-1) === destination
      : (party.route.at(-1) ?? party.position.hex) === destination &&
        deepEqual(
          party.onward,
          legs.map(({ end }) => end),
        );
  const planned = isBound && stepsAlong(trek, trueRoute(party)).length === party.route.length;
  const suggested = [
    ...(planned ? [party.route] : []),
    directRoute(trek, way),
    routeThrough(trek, chunks, believedPosition(party).hex, [destination], tollOf(trek))!,
  ].filter((route) => route.length <= LIMITS.routeHexes);

  const played = suggested
    .filter((route, place) => suggested.findIndex((other) => String(other) === String(route)) === place)
    .map((route) => {
      const trip = tripAlong(trek, route, legs);
      const outcomes = playMany(trip, EFFORT);
      const provided = playProvided(trip, LESS_EFFORT);
      return { route, odds: oddsOf(trip, outcomes), camps: likeliestCamps(trip, outcomes, legs), ...provided };
    });

  const guessedOf = (chart: Chunks, route: Hex[]) =>
    guessing ? route.filter((hex) => read(chart, 'known', hex) === KNOWLEDGE.unknown) : [];
  const quickest = least(played, ({ meanDays }) => meanDays);
  const safest = least([quickest, ...played], ({ odds }) => riskOf(odds));
  const holders = { planned: planned ? played[0] : undefined, quickest, safest };
  return [...new Set(Object.values(holders))].flatMap((one) => {
    if (!one) return [];
    const { route, camps, odds, needed } = one;
    const merits = (['planned', 'quickest', 'safest'] as const).filter((merit) => holders[merit] === one);
    const onward = legs.map(({ by, land, route }, place) => ({
      by: by.name,
      start: by.to.hex,
      map: { id: by.to.map, name: mapName(land.map), hexMiles: land.map.hexMiles },
      route,
      guessed: guessedOf(land.chunks, route),
      camps: camps[place + 1]!,
    }));
    return {
      merits,
      route,
      guessed: guessedOf(chunks, route),
      camps: camps[0]!,
      onward,
      odds,
      needed: withinStores(trek, needed, odds),
    };
  });
}
