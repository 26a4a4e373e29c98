import { linked, read, terrainAt, type Chunks } from '@/lib/atlas/chunks';
import { sideTowards, type Hex } from '@/lib/hex/hex';
import type { TerrainId, Way } from './tables/terrain';

/** A hex as it is met from one side. */
export interface Ground {
  terrain: TerrainId;
  way: Way;
  giant: boolean;
  /** It holds a river, and was entered off the road. */
  fording: boolean;
  /** A boat can be used. */
  afloat: boolean;
}

const ROAD_TRAIL = 2;

/** What a hex that the party has never seen is taken to be. */
export const GUESSED_TERRAIN: TerrainId = 'hills';

/** With no `from`, it is the open country of the hex, as exploring finds it. */
export function groundAt(chunks: Chunks, from: Hex | null, hex: Hex): Ground {
  const terrain = terrainAt(chunks, hex) ?? GUESSED_TERRAIN;
  const side = from === null ? null : sideTowards(hex, from);
  const giant = read(chunks, 'giant', hex) > 0;
  if (side === null) return { terrain, way: 'trackless', giant, fording: false, afloat: terrain === 'water' };

  const road = linked(chunks, 'road', hex, side) || read(chunks, 'trail', hex) >= ROAD_TRAIL;
  const way = linked(chunks, 'highway', hex, side) ? 'highway' : road ? 'road' : 'trackless';
  const fording = way === 'trackless' && read(chunks, 'river', hex) > 0;
  return { terrain, way, giant, fording, afloat: terrain === 'water' || linked(chunks, 'river', hex, side) };
}

export const hasRoad = (chunks: Chunks, hex: Hex): boolean =>
  read(chunks, 'road', hex) + read(chunks, 'highway', hex) > 0;
