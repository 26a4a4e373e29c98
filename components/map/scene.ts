import type { Chunks } from '@/lib/atlas/chunks';
import type { Backdrop, Region } from '@/lib/atlas/records';
import type { Hex } from '@/lib/hex/hex';
import type { Frame } from '@/lib/hex/layout';
import type { FirstNumber } from '@/lib/hex/numbers';
import type { RulesView } from '@/lib/protocol/rules-view';

export interface Marker {
  hex: Hex;
  glyph: string;
  name: string;
  /** A place is an ink glyph on a paper disc; a secret is dark and dashed; a pin is a small tag; a vessel is blue. */
  look: 'place' | 'secret' | 'pin' | 'vessel';
}

/** The GM's image, which takes the place of the drawn country. What is at `url` may be only a part of it. */
export interface Picture extends Backdrop {
  url: string;
}

/** All that the map is told to draw. It knows no rules, and only reports gestures. */
export interface Scene {
  frame: Frame;
  chunks: Chunks;
  /** The ruleset's own terrains. */
  palette?: RulesView['palette'];
  /** Over unknown hexes the GM gets a veil, and players get opaque cloud. */
  fog: 'veil' | 'cloud' | 'none';
  labels: readonly Region[];
  markers: readonly Marker[];
  /** `progress` runs from 0 at the side it came in by to 1 when the hex is crossed. */
  party: { hex: Hex; from: Hex | null; progress: number; glyph?: string | undefined } | null;
  /** Where the party wrongly thinks it is: a ghost of its token, for the GM. */
  believed?: Hex | null;
  /** The hexes that it has come through, oldest first. */
  footsteps?: readonly Hex[];
  route?: readonly Hex[];
  /** Routes not yet taken up, drawn dashed. */
  proposals?: readonly (readonly Hex[])[];
  camps?: readonly { hex: Hex; label: string }[];
  /** A dark tag over the route's end, such as "Tower of Vael" and "Arrive day 7". */
  destination?: { title: string; detail: string } | null;
  /** Prints the hexes' numbers, counting columns and rows from this. */
  numbers?: FirstNumber | null;
  /** Hexes that hold something still to be found. A whole key's names would bury the map, so each gets only a dot. */
  dots?: ReadonlySet<Hex>;
  /** What a following camera or a saved picture takes in, in place of the known country. */
  focus?: readonly Hex[];
  selected?: Hex | null;
  backdrop?: Picture | null;
  /** A layer shown in flat colour over the country, while it is being edited. */
  tint?: 'terrain' | 'region' | 'giant' | null;
}
