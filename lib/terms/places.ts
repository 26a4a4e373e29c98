import type { Hex } from '@/lib/hex/hex';

/**
 * A hex holds at most one of each. Exploring finds a feature and a lair in place of rolling for them; an encounter is
 * met on entering, in place of the d100.
 */
export const PLACE_KINDS = ['settlement', 'feature', 'lair', 'encounter'] as const;
export type PlaceKind = (typeof PLACE_KINDS)[number];

export interface Place {
  hex: Hex;
  kind: PlaceKind;
  name: string;
  glyph: string;
  /** What the party can read once the place is on its map. */
  text: string;
  /** For the GM alone. */
  secret: string;
  clues: string[];
  /** Not on the party's map until it is found, even if its hex is. */
  hidden: boolean;
}

export const placeKey = (hex: Hex, kind: PlaceKind): string => `${hex}:${kind}`;

/** A player's note, or the GM's rumour. Everyone sees it, even on an unknown hex. */
export interface Pin {
  hex: Hex;
  text: string;
  /** Whose it is. Null for a rumour, and for a note whose writer is not known. */
  traveller: string | null;
  /** The name that its writer then had, shown once they have left the party. Null for a rumour. */
  by: string | null;
}

/** The GM's own map image, laid under the grid. */
export interface Backdrop {
  image: string;
  width: number;
  height: number;
  /** The pixel under the centre of hex 0, 0, and the pixels across and down for each hex radius. */
  x: number;
  y: number;
  scaleX: number;
  scaleY: number;
}
