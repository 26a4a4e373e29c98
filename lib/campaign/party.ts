import type { Hex } from '@/lib/hex/hex';
import type { PaceId } from '@/lib/rules/tables/expedition';
import type { Mode } from '@/lib/rules/tables/rulesets';
import type { ConditionId, WeatherId } from '@/lib/rules/tables/weather';
import type { Meeting, Postponed } from '@/lib/terms/encounter';
import type { Rations, Stores } from '@/lib/terms/stores';

export interface Position {
  hex: Hex;
  /** The neighbour that it was entered from; null if the party was put here. */
  from: Hex | null;
  /** Made in this hex. It is crossed at the hex's width. */
  miles: number;
}

/** Something that a drifting party saw or did at `hex`, and drew on its map at `believed`. */
export interface Sketch {
  believed: Hex;
  hex: Hex;
  known: number;
  /** Trail levels cut there. */
  trail: number;
}

export interface Drift {
  /** The true hex less the believed one. */
  offset: number;
  /** Where it believes it has stepped, in place of as many of its last true footsteps. */
  footsteps: Hex[];
  sketches: Sketch[];
}

/** What the party will meet part-way across the hex that it is in. */
export interface Ahead {
  /** What keys its dice. */
  key: string;
  /** What the d100 brought, or null for the encounter that the GM has keyed to the hex. */
  meeting: Meeting | null;
  /** How far across it is, from 0 to 1. */
  share: number;
  /** When it finds a party that is lost or exploring here today, in hours since setting out. */
  hour: number | null;
}

export interface Party {
  /** The true one. */
  position: Position;
  ahead: Ahead | null;
  drift: Drift | null;
  /** The days spent lost, which add to the Navigator's roll; null while the party has its bearings. */
  daysLost: number | null;
  /** Hours of a wrong turn that are still to be walked. */
  delay: number;
  /** Miles of a shortcut that are still to be gained. */
  shortcut: number;
  /** The hexes still to enter, where the party believes them to be. */
  route: Hex[];
  /** The party drew the route on its own map, so it may be shown whole. */
  routeShared: boolean;
  proposal: { traveller: string; route: Hex[] } | null;
  /** The last hexes entered, oldest first. */
  footsteps: Hex[];
  mode: Mode;
  pace: PaceId;
  /** Ticked by the GM, on top of the weather's. */
  conditions: ConditionId[];
  speedFactor: number;
  /** The GM's choices; null leaves it to the rules. An empty list takes nobody from their role to explore. */
  explorers: [string, string] | [] | null;
  watch: string | null;
  nextWeather: WeatherId | null;
  rations: Rations;
  /** The rations that were halved to meet a shortfall. Each is full again as soon as there is enough. */
  shortages: (keyof Rations)[];
  stores: Stores;
  /** Bearings taken in camp give advantage on the next navigation check. */
  bearings: boolean;
  /** A Scout's look at a hex from camp, which holds there on `day`. */
  scouted: { hex: Hex; day: number; traveller: string; total: number } | null;
  postponed: Postponed | null;
  lastReveal: { day: number; name: string; glyph: string } | null;
}
