import type { Bearing } from '@/lib/hex/bearing';
import type { Side } from '@/lib/hex/hex';
import type { TerrainId } from '@/lib/terms/terrain';

/** One hex as it looks from where the party stands. It says nothing of where on the map that is. */
export interface Sight {
  /** Null for a landmark beyond the country that is in sight. */
  land: { terrain: TerrainId; name: string; colour?: string } | null;
  miles: number;
  /** Such as "road" and "river". */
  features: string[];
  /** The names of the places there that the party knows of. */
  places: string[];
}

/** What takes the map's place at a table that draws its own. */
export interface Sights {
  here: Sight;
  /** Clockwise from north, each with the nearest sight first. `side` is null where no side of a hex faces that way. */
  around: { bearing: Bearing; side: Side | null; seen: Sight[] }[];
  /** The way that the route next leads. */
  heading: Bearing | null;
}
