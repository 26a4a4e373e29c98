import { neighbour, neighbours, SIDES, sideTowards, type Hex, type Side } from '@/lib/hex/hex';
import type { TerrainId } from '@/lib/terms/terrain';
import { CHUNK_HEXES, hexInChunk, linked, packLayer, read, slotValue, terrainAt, write, type Chunks } from './chunks';

// Nobody draws a river's direction. It is worked out from where the river ends, unless the GM has turned it round.

/** The layers that the flow is worked out from. */
export const SHAPES_FLOW = ['terrain', 'river', 'lake', 'turned'] as const;

/** Open water of this many hexes is a sea, and no larger one is preferred to it. */
const SEA_HEXES = 200;
const HEIGHTS: Partial<Record<TerrainId, number>> = {
  swamp: -1,
  coast: -1,
  moor: 1,
  hills: 1,
  'barren-hills': 2,
  'rugged-hills': 2,
  mountains: 3,
  'high-mountains': 4,
};

const isWater = (chunks: Chunks, hex: Hex) => terrainAt(chunks, hex) === 'water';
const bitTowards = (from: Hex, to: Hex) => 1 << sideTowards(from, to)!;
const joinedTo = (chunks: Chunks, hex: Hex): Hex[] =>
  SIDES.filter((side) => linked(chunks, 'river', hex, side)).map((side) => neighbour(hex, side));

/** The steps from the nearest of `starts` to each hex that can be reached, for at most about so many hexes. */
function stepsFrom(starts: Hex[], onward: (hex: Hex) => Hex[], most = Infinity): Map<Hex, number> {
  const steps = new Map(starts.map((hex) => [hex, 0]));
  for (const [hex, sofar] of steps) {
    if (steps.size >= most) break;
    for (const next of onward(hex)) if (!steps.has(next)) steps.set(next, sofar + 1);
  }
  return steps;
}

/** Those that measure the most. */
function best(hexes: Hex[], measure: (hex: Hex) => number): Hex[] {
  const measures = hexes.map(measure);
  const most = measures.reduce((a, b) => Math.max(a, b), -Infinity);
  return hexes.filter((_, place) => measures[place] === most);
}

/** Where a river and its branches drain: into the largest open water, or else a lake, or else at their lowest end. */
function outletsOf(chunks: Chunks, river: Hex[]): Hex[] {
  const isEnd = (hex: Hex) => joinedTo(chunks, hex).length === 1;
  const waterRound = (hex: Hex) => neighbours(hex).filter((near) => isWater(chunks, near));
  const mouths = river.filter((hex) => isWater(chunks, hex) || (isEnd(hex) && waterRound(hex).length > 0));
  if (mouths.length > 0) {
    const largest = best(mouths, (hex) =>
      Math.min(SEA_HEXES, stepsFrom([hex], waterRound, SEA_HEXES).size - +!isWater(chunks, hex)),
    );
    return best(largest, (hex) => +isWater(chunks, hex));
  }
  const merits = [
    (hex: Hex) => read(chunks, 'lake', hex),
    (hex: Hex) => +isEnd(hex),
    (hex: Hex) => -(HEIGHTS[terrainAt(chunks, hex) ?? 'plains'] ?? 0),
    (hex: Hex) => neighbours(hex).filter((near) => terrainAt(chunks, near) === null).length,
    (hex: Hex) => hex,
  ];
  return merits.reduce(best, river);
}

/** For each hex of river, the steps down to its outlet. */
function heightsAboveOutlets(chunks: Chunks): Map<Hex, number> {
  const heights = new Map<Hex, number>();
  const onward = (hex: Hex) => joinedTo(chunks, hex);
  for (const [id, { river }] of Object.entries(chunks)) {
    for (let slot = 0; river && slot < CHUNK_HEXES; slot++) {
      const hex = hexInChunk(Number(id), slot);
      if (slotValue(river, slot) === 0 || heights.has(hex)) continue;
      const outlets = outletsOf(chunks, [...stepsFrom([hex], onward).keys()]);
      for (const [each, steps] of stepsFrom(outlets, onward)) heights.set(each, steps);
    }
  }
  return heights;
}

const isTurned = (chunks: Chunks, from: Hex, to: Hex) => (read(chunks, 'turned', from) & bitTowards(from, to)) > 0;

const falls = (heights: Map<Hex, number>, from: Hex, to: Hex) =>
  (heights.get(from)! - heights.get(to)! || from - to) > 0;

const flows = (chunks: Chunks, heights: Map<Hex, number>, from: Hex, to: Hex) =>
  isTurned(chunks, from, to) || (!isTurned(chunks, to, from) && falls(heights, from, to));

/** The map with its `flow` layer worked out afresh. A chunk that does not change keeps its identity. */
export function withFlow(chunks: Chunks): Chunks {
  const heights = heightsAboveOutlets(chunks);
  const flowing = { ...chunks };
  for (const [key, chunk] of Object.entries(chunks)) {
    const { flow: old, ...rest } = chunk;
    const flow =
      chunk.river &&
      packLayer((slot) => {
        if (slotValue(chunk.river, slot) === 0) return 0;
        const hex = hexInChunk(Number(key), slot);
        const below = joinedTo(chunks, hex).filter((next) => flows(chunks, heights, hex, next));
        return below.reduce((sides, next) => sides | bitTowards(hex, next), 0);
      });
    if (flow !== old) flowing[Number(key)] = flow ? { ...rest, flow } : rest;
  }
  return flowing;
}

/** Whether the river leaves a hex by this side, on a map that has its flow. */
export const flowsOut = (chunks: Chunks, hex: Hex, side: Side): boolean =>
  (read(chunks, 'flow', hex) & (1 << side)) !== 0;

/** The river through a hex, from its spring to its mouth. Going up, it keeps to a turned branch, or else the longest. */
function courseThrough(chunks: Chunks, heights: Map<Hex, number>, hex: Hex): Hex[] {
  const above = (here: Hex) => joinedTo(chunks, here).filter((next) => flows(chunks, heights, next, here));
  const below = (here: Hex) => joinedTo(chunks, here).filter((next) => flows(chunks, heights, here, next));
  const met = new Set([hex]);
  function follow(onward: typeof above): Hex[] {
    const course: Hex[] = [];
    for (let here = hex; ;) {
      const ways = onward(here).filter((next) => !met.has(next));
      const turned = best(ways, (next) => +isTurned(chunks, next, here));
      const [next] = turned.length > 1 ? best(turned, (way) => stepsFrom([way], onward, SEA_HEXES).size) : turned;
      if (next === undefined) return course;
      met.add((here = next));
      course.push(next);
    }
  }
  return [...follow(above).reverse(), hex, ...follow(below)];
}

/** The map with the river through a hex running the other way from end to end. Its other branches still feed it. */
export function withRiverTurned(chunks: Chunks, hex: Hex): Chunks {
  const heights = heightsAboveOutlets(chunks);
  const course = courseThrough(chunks, heights, hex);
  const after = { ...chunks };
  course.slice(1).forEach((low, place) => {
    const high = course[place]!;
    write(after, 'turned', high, read(after, 'turned', high) & ~bitTowards(high, low));
    if (falls(heights, high, low)) write(after, 'turned', low, read(after, 'turned', low) | bitTowards(low, high));
  });
  return after;
}
