import { neighbours, type Hex } from '@/lib/hex/hex';
import { hexesOf, inFrame, type Frame } from '@/lib/hex/layout';
import type { TerrainId } from '@/lib/terms/terrain';
import type { Atlas } from './atlas';
import { KNOWLEDGE, read, setLink, terrainCode, write, type Chunks, type Link } from './chunks';

/** The layers that a stroke can set to a value. */
export const MARKS = ['lake', 'giant', 'trail', 'known', 'mapped', 'region'] as const;

/** `palette` is the place, counted from 1, of one of the ruleset's own terrains in the map's palette. */
type Paint = { terrain: TerrainId; palette?: number };
type Mark = { type: 'map.mark'; hexes: Hex[]; layer: (typeof MARKS)[number]; value: number };

export type Stroke =
  | ({ type: 'map.paint'; hexes: Hex[] } & Paint)
  | ({ type: 'map.fill'; hex: Hex } & Paint)
  | { type: 'map.link'; hexes: Hex[]; link: Link; erase?: boolean | undefined }
  | Mark;

function paintHex(chunks: Chunks, hex: Hex, { terrain, palette = 0 }: Paint): void {
  write(chunks, 'terrain', hex, terrainCode(terrain));
  write(chunks, 'own', hex, palette);
}

/** The hex and every one of its terrain that joins it. */
function patchOf(chunks: Chunks, frame: Frame, start: Hex): Hex[] {
  const isAlike = (hex: Hex) =>
    (['terrain', 'own'] as const).every((layer) => read(chunks, layer, hex) === read(chunks, layer, start));
  const patch = new Set([start]);
  for (const hex of patch) {
    for (const next of neighbours(hex)) {
      if (!patch.has(next) && isAlike(next) && inFrame(frame, next)) patch.add(next);
    }
  }
  return [...patch];
}

function mark(chunks: Chunks, hex: Hex, { layer, value }: Mark): void {
  const known = read(chunks, 'known', hex);
  if (layer === 'known' && value === KNOWLEDGE.seen && known > value) return;
  write(chunks, layer, hex, value);
  // A mapped hex is always a known one.
  if (layer === 'known' && value === KNOWLEDGE.unknown) write(chunks, 'mapped', hex, 0);
  if (layer === 'mapped' && value > 0 && known === KNOWLEDGE.unknown) write(chunks, 'known', hex, KNOWLEDGE.seen);
}

/** The map after a stroke, as the server stores it and as the editor shows it meanwhile. Hexes off the map are passed over. */
export function afterStroke(before: Chunks, frame: Frame, stroke: Stroke): Chunks {
  const chunks = { ...before };
  const hexes = stroke.type === 'map.fill' ? patchOf(chunks, frame, stroke.hex) : stroke.hexes;
  hexes.forEach((hex, n) => {
    if (!inFrame(frame, hex)) return;
    if (stroke.type === 'map.mark') mark(chunks, hex, stroke);
    else if (stroke.type !== 'map.link') paintHex(chunks, hex, stroke);
    else if (stroke.erase) {
      for (const next of neighbours(hex)) setLink(chunks, stroke.link, hex, next, false);
      if (stroke.link === 'river') write(chunks, 'turned', hex, 0);
    } else if (n > 0 && inFrame(frame, hexes[n - 1]!)) {
      setLink(chunks, stroke.link, hexes[n - 1]!, hex, true);
      // A way is a road or a highway, never both.
      if (stroke.link !== 'river')
        setLink(chunks, stroke.link === 'road' ? 'highway' : 'road', hexes[n - 1]!, hex, false);
    }
  });
  return chunks;
}

/** A map of one terrain with nothing on it, for the GM to paint. */
export function blankAtlas(frame: Frame, terrain: TerrainId): Atlas {
  const hexes = hexesOf(frame);
  return {
    frame,
    chunks: afterStroke({}, frame, { type: 'map.paint', hexes, terrain }),
    regions: {},
    landmarks: [],
    start: hexes[Math.floor(frame.rows / 2) * frame.columns + Math.floor(frame.columns / 2)]!,
  };
}
