import {
  KNOWLEDGE,
  LAYERS,
  packLayer,
  read,
  slotValue,
  terrainAt,
  write,
  type Chunk,
  type Chunks,
} from '@/lib/atlas/chunks';
import { within } from '@/lib/hex/hex';
import type { TrueHex } from '../records/hexes';
import { markHex, type Trek } from '../trek';
import { driftOf, toBelieved } from './belief';

const HIGHEST_TRAIL = 2;
/** Regions are named by their labels alone, and the party sees how a river flows but not why. */
const CHARTED_LAYERS = LAYERS.filter((layer) => layer !== 'region' && layer !== 'turned');

/** What the party has seen or done at a true hex. While it is adrift, that goes where it believes the hex to be. */
export function learn(trek: Trek, hex: TrueHex, known: number, trail = 0): void {
  const { chunks, party } = trek;
  if (terrainAt(chunks, hex) === null) return;
  const drift = driftOf(party);
  if (!drift) {
    if (known > read(chunks, 'known', hex)) markHex(trek, 'known', hex, known);
    if (trail > 0) markHex(trek, 'trail', hex, Math.min(HIGHEST_TRAIL, read(chunks, 'trail', hex) + trail));
    return;
  }
  const believed = toBelieved(party, hex);
  const sketch = drift.sketches.find((drawn) => drawn.hex === hex && drawn.believed === believed);
  if (sketch) Object.assign(sketch, { known: Math.max(sketch.known, known), trail: sketch.trail + trail });
  else drift.sketches.push({ believed, hex, known, trail });
}

export function lookAround(trek: Trek, radius: number = trek.settings.sight): void {
  const { hex } = trek.party.position;
  if (radius > 0) for (const near of within(hex, radius)) learn(trek, near, KNOWLEDGE.seen);
  learn(trek, hex, KNOWLEDGE.travelled);
}

const knownParts = new WeakMap<Chunk, Chunk>();

function knownPart(chunk: Chunk): Chunk {
  let part = knownParts.get(chunk);
  if (part) return part;
  part = {};
  for (const layer of CHARTED_LAYERS) {
    const values = chunk[layer];
    const packed = values && packLayer((slot) => slotValue(chunk.known, slot) && slotValue(values, slot));
    if (packed) part[layer] = packed;
  }
  knownParts.set(chunk, part);
  return part;
}

/** The party's map. Nothing of an unknown hex is in it. */
export function chartOf(trek: Trek): Chunks {
  const { chunks } = trek;
  const drift = driftOf(trek.party);
  const chart: Chunks = {};
  for (const id in chunks) if (chunks[id]!.known) chart[id] = knownPart(chunks[id]!);
  if (!drift) return chart;

  for (const { believed, hex, known, trail } of drift.sketches) {
    if (read(chart, 'known', believed) === KNOWLEDGE.unknown) {
      for (const layer of CHARTED_LAYERS) {
        if (layer !== 'known' && layer !== 'mapped') write(chart, layer, believed, read(chunks, layer, hex));
      }
    }
    write(chart, 'known', believed, Math.max(known, read(chart, 'known', believed)));
    write(chart, 'trail', believed, Math.min(HIGHEST_TRAIL, read(chart, 'trail', believed) + trail));
  }
  // Packed afresh, since even the order of a chunk's layers would tell that it had been sketched on.
  return Object.fromEntries(Object.entries(chart).map(([id, chunk]) => [id, knownPart(chunk)]));
}
