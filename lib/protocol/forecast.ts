import * as z from 'zod';
import type { Hex } from '@/lib/hex/hex';
import { hex, id } from '@/lib/input/fields';
import type { BandId } from '@/lib/terms/bands';
import { WhatIf } from '@/lib/travel/what-if';

/** `map` is the id of the destination's map, if that is not the party's. */
export const QUESTION = z.strictObject({ destination: hex, map: id.optional(), whatIf: WhatIf.default({}) });

export type Question = z.infer<typeof QUESTION>;

/** One trip in ten falls at or below `p10`, half at or below `p50`, and nine in ten at or below `p90`. */
export interface Spread {
  p10: number;
  p50: number;
  p90: number;
}

/** How a trip went, over many playings. Counts are means per trip, and chances run from 0 to 1. */
export interface Odds {
  runs: number;
  /** The number of the day that counts as the first: today, unless today's travel is over. */
  firstDay: number;
  days: Spread & { mean: number };
  daysLost: number;
  wrongTurns: number;
  drifts: number;
  /** Pounds. */
  foodFound: number;
  encounters: Record<BandId, number>;
  /** Those that the GM has keyed to a hex. */
  keyedEncounters: number;
  /** The entries of the key that will stop the day. A player's forecast knows of none. */
  entries: number;
  chanceOutOfFood: number;
  chanceOutOfWater: number;
  chanceOutOfFeed: number;
  /** By id, for each of the ruleset's own supplies that the party could go without. */
  chanceOutOf: Record<string, number>;
  /** For each clock that the asker may know of: the chance of arriving before the dawn at which it next falls due. */
  clocks?: { name: string; when: string; chance: number }[];
  /** For the GM: the chance of meeting each mover that any trip met. */
  movers?: { name: string; chance: number }[];
  chanceUnfinished: number;
  /** In the stores on setting out and after each supper, among the trips still on the road. */
  supplies: Record<'food' | 'water', Spread>[];
}

/** What is enough for nine trips in ten never to go short. */
export interface Provisions {
  /** Pounds. */
  food: number;
  feed: number;
  /** Gallons to set out with, which last until the first refill. */
  water: number;
  /** Gallons that the skins must hold, to last from each refill to the next. */
  skins: number;
}

/** The part of a route that lies beyond an entrance. */
export interface LegForecast extends Pick<RouteForecast, 'route' | 'guessed' | 'camps'> {
  /** The entrance's name, and the hex at which it comes out. */
  by: string;
  start: Hex;
  map: { id: string; name: string; hexMiles: number };
}

export interface RouteForecast {
  /** What this route is. One route may be all three. */
  merits: ('planned' | 'quickest' | 'safest')[];
  route: Hex[];
  /** The hexes of it that are blank on the party's map. None for the GM. */
  guessed: Hex[];
  /** Where each night is likeliest to find the party. */
  camps: { hex: Hex; night: number }[];
  /** If the trip goes to another map, `route` leads to its first entrance. The odds are for the whole trip. */
  onward: LegForecast[];
  odds: Odds;
  needed: Provisions;
}

export interface RoutesReply {
  routes: RouteForecast[];
}

/** The gist of a forecast, for setting one plan beside another. */
export interface Outlook extends Pick<Odds, 'days' | 'chanceOutOfFood' | 'chanceOutOfWater' | 'chanceUnfinished'> {
  /** The mean number of hostile encounters. */
  hostile: number;
  hexes: number;
  /** How many of those are blank on the party's map. */
  blank: number;
}

/** An outlook is null if there is no route to play. */
export interface ProposalsReply {
  planned: Outlook | null;
  /** By id. */
  proposals: Record<string, Outlook | null>;
}

export interface RolesReply {
  roles: { traveller: string; role: string | null }[];
}

/** What a week's march on the campaign's own map comes to, under one ruleset. */
export interface TrialFigures {
  milesADay: number;
  encountersADay: number;
  /** How long the water in store would last with none found. */
  daysOfWater: number;
  chanceOutOfWater: number;
}

export interface TrialReply {
  before: TrialFigures;
  after: TrialFigures;
}
