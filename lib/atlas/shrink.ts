import { neighbours } from '@/lib/hex/hex';
import { hexesOf, inFrame, type Frame } from '@/lib/hex/layout';
import { chunkOf, hexInChunk, LAYERS, LINKS, packLayer, setLink, slotValue, type Chunk, type Chunks } from './chunks';

/** How many rows or columns, at each edge of a map. */
export type Edges = Record<'left' | 'right' | 'top' | 'bottom', number>;

export const shrunkFrame = (frame: Frame, { left, right, top, bottom }: Edges): Frame => ({
  ...frame,
  left: frame.left + left,
  top: frame.top + top,
  columns: frame.columns - left - right,
  rows: frame.rows - top - bottom,
});

/** What is left of a map's hexes inside a smaller frame. No road or river leads over the new edge. */
export function chunksWithin(whole: Chunks, old: Frame, frame: Frame): Chunks {
  const chunks = { ...whole };
  const cut = hexesOf(old).filter((hex) => !inFrame(frame, hex));
  for (const hex of cut)
    for (const next of neighbours(hex))
      if (inFrame(frame, next)) for (const link of LINKS) setLink(chunks, link, hex, next, false);

  for (const id of new Set(cut.map(chunkOf))) {
    const left: Chunk = {};
    for (const layer of LAYERS) {
      const values = chunks[id]?.[layer];
      const packed =
        values && packLayer((slot) => (inFrame(frame, hexInChunk(id, slot)) ? slotValue(values, slot) : 0));
      if (packed) left[layer] = packed;
    }
    if (Object.keys(left).length > 0) chunks[id] = left;
    else delete chunks[id];
  }
  return chunks;
}
