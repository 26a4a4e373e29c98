import { hexAt, opposite, sideTowards, type Hex, type Side } from '@/lib/hex/hex';
import { TERRAIN_IDS, type TerrainId } from '@/lib/terms/terrain';

/** Links join neighbours: each holds one bit per side of the hex. */
export const LINKS = ['road', 'highway', 'river'] as const;
export type Link = (typeof LINKS)[number];

/**
 * `terrain` is 1 + a place in `TERRAIN_IDS`, and 0 where there is no hex (or, for players, none that they know).
 * Where a ruleset's own terrain is painted, `terrain` is the one whose looks it borrows, and `own` says which it is.
 * `flow` has a bit for each side by which a river leaves the hex, and `turned` for each that the GM has ordered.
 * `known` is a `KNOWLEDGE`, `trail` runs from 0 to 2, `region` is a region's number, and the rest are 0 or 1.
 */
export const LAYERS = [
  'terrain',
  ...LINKS,
  'lake',
  'giant',
  'trail',
  'known',
  'mapped',
  'region',
  'own',
  'flow',
  'turned',
] as const;
export type Layer = (typeof LAYERS)[number];

export const KNOWLEDGE = { unknown: 0, seen: 1, travelled: 2, explored: 3 } as const;

/** A block of 16 × 16 axial hexes. A layer has one character per hex, and is left out while it is all zero. */
export type Chunk = Partial<Record<Layer, string>>;
export type Chunks = Record<number, Chunk>;

export const CHUNK_HEXES = 256;
export const CORNER_SLOTS = [0, 15, 240, 255];
const ZERO = 48;
const BLANK = '0'.repeat(CHUNK_HEXES);

export const chunkOf = (hex: Hex): number => ((hex >> 14) << 6) | ((hex & 1023) >> 4);
export const slotOf = (hex: Hex): number => (((hex >> 10) & 15) << 4) | (hex & 15);

export const hexInChunk = (chunk: number, slot: number): Hex =>
  hexAt((chunk >> 6) * 16 + (slot >> 4) - 512, (chunk & 63) * 16 + (slot & 15) - 512);

export const slotValue = (layer: string | undefined, slot: number): number =>
  layer === undefined ? 0 : layer.charCodeAt(slot) - ZERO;

/** A whole layer from the value of each slot; undefined if all are zero. */
export function packLayer(valueOf: (slot: number) => number): string | undefined {
  const codes = new Array<number>(CHUNK_HEXES);
  for (let slot = 0; slot < CHUNK_HEXES; slot++) codes[slot] = ZERO + valueOf(slot);
  const layer = String.fromCharCode(...codes);
  return layer === BLANK ? undefined : layer;
}

export const read = (chunks: Chunks, layer: Layer, hex: Hex): number =>
  slotValue(chunks[chunkOf(hex)]?.[layer], slotOf(hex));

/** Replaces the hex's chunk in `chunks` and leaves the old chunk as it was, so a chunk's identity tells its content. */
export function write(chunks: Chunks, layer: Layer, hex: Hex, value: number): void {
  if (read(chunks, layer, hex) === value) return;
  const slot = slotOf(hex);
  const chunk = { ...chunks[chunkOf(hex)] };
  const old = chunk[layer] ?? BLANK;
  chunk[layer] = old.slice(0, slot) + String.fromCharCode(ZERO + value) + old.slice(slot + 1);
  if (value === 0 && chunk[layer] === BLANK) delete chunk[layer];
  chunks[chunkOf(hex)] = chunk;
}

export const terrainAt = (chunks: Chunks, hex: Hex): TerrainId | null =>
  TERRAIN_IDS[slotValue(chunks[chunkOf(hex)]?.terrain, slotOf(hex)) - 1] ?? null;

export const terrainCode = (terrain: TerrainId | null): number => (terrain ? TERRAIN_IDS.indexOf(terrain) + 1 : 0);

export const linked = (chunks: Chunks, link: Link, hex: Hex, side: Side): boolean =>
  (read(chunks, link, hex) & (1 << side)) !== 0;

/** Joins or parts two neighbours, at both ends. */
export function setLink(chunks: Chunks, link: Link, a: Hex, b: Hex, joined: boolean): void {
  const side = sideTowards(a, b);
  if (side === null) return;
  for (const [hex, bit] of [
    [a, 1 << side],
    [b, 1 << opposite(side)],
  ] as const) {
    const sides = read(chunks, link, hex);
    write(chunks, link, hex, joined ? sides | bit : sides & ~bit);
  }
}

export function knownHexes(chunks: Chunks): Hex[] {
  const hexes: Hex[] = [];
  for (const [chunk, { known }] of Object.entries(chunks)) {
    for (let slot = 0; known && slot < CHUNK_HEXES; slot++) {
      if (slotValue(known, slot)) hexes.push(hexInChunk(Number(chunk), slot));
    }
  }
  return hexes;
}

/** Where one of a ruleset's own terrains is painted, by its place in the map's palette, counted from 1. */
export function hexesPainted(chunks: Chunks, place: number): Hex[] {
  const hexes: Hex[] = [];
  for (const [chunk, { own }] of Object.entries(chunks)) {
    for (let slot = 0; own && place > 0 && slot < CHUNK_HEXES; slot++) {
      if (slotValue(own, slot) === place) hexes.push(hexInChunk(Number(chunk), slot));
    }
  }
  return hexes;
}
