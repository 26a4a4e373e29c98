import type { Point } from '@/lib/hex/layout';
import type { Box } from '../geometry';
import type { Scene } from '../scene';

/** Pixels along a tile's side. */
export const TILE = 384;
/** Map units beyond a tile from which a hex can still affect its paint. */
export const ART_REACH = 150;
/** Hexes from its spring at which a river reaches its full width. */
export const RIVER_GROWTH = 7;

/** Ground kept bare of stamps, for a place or a name: every point within `radius` of the line between two ends. */
export interface Clearing {
  from: Point;
  to: Point;
  radius: number;
}

/** What tiles are painted from. */
export interface Country extends Pick<Scene, 'frame' | 'chunks' | 'palette' | 'fog' | 'backdrop' | 'tint'> {
  clearings: readonly Clearing[];
}

export interface TileJob extends Country {
  column: number;
  row: number;
  /** Pixels to a map unit. */
  scale: number;
  /** The scale as the eye sees it, which decides how much detail is worth drawing. */
  zoom: number;
}

export type WorkerRequest = { glyphs: Record<string, string> } | { id: number; job: TileJob };
export type WorkerReply = { id: number; bitmap: ImageBitmap } | { id: number; failure: string };

export function boxOfTile(column: number, row: number, scale: number): Box {
  const side = TILE / scale;
  return { left: column * side, top: row * side, right: (column + 1) * side, bottom: (row + 1) * side };
}

/** The column and row of each tile that touches a box. */
export function tilesOver(box: Box, scale: number): { column: number; row: number }[] {
  const side = TILE / scale;
  const tiles = [];
  for (let row = Math.floor(box.top / side); row * side < box.bottom; row++) {
    for (let column = Math.floor(box.left / side); column * side < box.right; column++) tiles.push({ column, row });
  }
  return tiles;
}
