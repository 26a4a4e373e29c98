import type { Chunks } from '@/lib/atlas/chunks';
import { afterStroke, type Stroke } from '@/lib/atlas/strokes';
import type { Hex } from '@/lib/hex/hex';
import type { Frame } from '@/lib/hex/layout';

/** Gives the map under a stroke that is still being drawn. While its path only grows, just the new end is painted. */
export function growingStroke(beneath: Chunks, frame: Frame, strokeAlong: (path: Hex[]) => Stroke | null) {
  let last = { path: [] as Hex[], chunks: beneath };
  return (path: Hex[]): Chunks => {
    const from = last.path.every((hex, n) => hex === path[n]) ? last : { path: [], chunks: beneath };
    // A road or a river joins on to the last hex that was painted.
    const stroke = path.length > from.path.length && strokeAlong(path.slice(Math.max(0, from.path.length - 1)));
    last = { path, chunks: stroke ? afterStroke(from.chunks, frame, stroke) : from.chunks };
    return last.chunks;
  };
}
