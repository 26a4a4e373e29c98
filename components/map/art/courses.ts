import { linked, read, terrainAt, type Chunks, type Link } from '@/lib/atlas/chunks';
import { neighbour, neighbours, opposite, SIDES, type Hex, type Side } from '@/lib/hex/hex';
import type { Layout, Point } from '@/lib/hex/layout';
import { alongCurve, between, middleOf } from '../geometry';
import { RIVER_GROWTH } from '../tiles/tile-job';
import { wobbled } from './noise';

/** The part of a road, river or trail that lies in one hex. An end with no side stops inside the hex. */
export interface Course {
  hex: Hex;
  from: Side;
  to: Side | null;
  points: Point[];
}

export type Line = Link | 'trail';

const STEPS = 12;
/** Hexes that a river is taken to run on for, out of sight. */
const UNSEEN_RIVER = 4;
const WOBBLES: Record<Line, [wavelength: number, amplitude: number, strand: number]> = {
  river: [52, 8, 10],
  road: [90, 6, 12],
  highway: [150, 5, 14],
  trail: [40, 5, 16],
};

function sidesOf(chunks: Chunks, line: Line, hex: Hex): Side[] {
  // A way that leaves known country runs on a little, to fade under the cloud.
  if (line !== 'trail' && !terrainAt(chunks, hex)) {
    return SIDES.filter((side) => linked(chunks, line, neighbour(hex, side), opposite(side)));
  }
  if (!read(chunks, line, hex)) return [];
  return SIDES.filter((side) =>
    line === 'trail' ? read(chunks, 'trail', neighbour(hex, side)) : linked(chunks, line, hex, side),
  );
}

/** Hexes of river beyond a side, up to `most`. One that reaches the sea counts in full. */
function riverBeyond(chunks: Chunks, hex: Hex, side: Side, most: number): number {
  const next = neighbour(hex, side);
  const terrain = terrainAt(chunks, next);
  if (most === 0 || terrain === 'water') return most;
  if (!terrain) return Math.min(most, UNSEEN_RIVER);
  let longest = 0;
  for (const onward of sidesOf(chunks, 'river', next)) {
    if (onward !== opposite(side) && longest < most - 1) {
      longest = Math.max(longest, riverBeyond(chunks, next, onward, most - 1));
    }
  }
  return 1 + longest;
}

/** Links have no direction, so a river is taken to flow from its shorter end, and to widen as it goes. */
export function riverWidth(chunks: Chunks, hex: Hex, side: Side): number {
  const grown = Math.min(
    riverBeyond(chunks, hex, side, RIVER_GROWTH),
    riverBeyond(chunks, neighbour(hex, side), opposite(side), RIVER_GROWTH),
  );
  return 1 + (5.5 * grown) / RIVER_GROWTH;
}

/** A road that stops in a highway's hex joins it, and any other way stops at the centre. */
function endOf(layout: Layout, chunks: Chunks, line: Line, hex: Hex): Point {
  const highway = line === 'road' ? coursesIn(layout, chunks, 'highway', hex).at(-1) : undefined;
  return highway && highway.to !== null ? highway.points[STEPS / 2]! : middleOf(layout, hex);
}

/** One curve joins the two sides that lie most nearly opposite, and any others run into its middle. */
export function coursesIn(layout: Layout, chunks: Chunks, line: Line, hex: Hex): Course[] {
  const sides = sidesOf(chunks, line, hex);
  if (sides.length === 0) return [];
  const centre = middleOf(layout, hex);
  const gate = (side: Side) => between(centre, middleOf(layout, neighbour(hex, side)));
  const course = (from: Side, to: Side | null, bend: Point, end: Point): Course => ({
    hex,
    from,
    to,
    points: Array.from({ length: STEPS + 1 }, (_, step) =>
      wobbled(alongCurve(gate(from), bend, end, step / STEPS), ...WOBBLES[line]),
    ),
  });

  const weight = (side: Side) => (line === 'river' && sides.length > 2 ? riverWidth(chunks, hex, side) : 0);
  const merit = ([a, b]: [Side, Side]) => Math.min(b - a, 6 - b + a) + 2 * (weight(a) + weight(b));
  const pairs = sides.flatMap((a) => sides.filter((b) => b > a).map((b): [Side, Side] => [a, b]));
  const main = terrainAt(chunks, hex) ? pairs.sort((a, b) => merit(b) - merit(a))[0] : undefined;
  const meeting = main ? alongCurve(gate(main[0]), centre, gate(main[1]), 0.5) : endOf(layout, chunks, line, hex);
  return [
    ...sides
      .filter((side) => !main?.includes(side))
      .map((side) => course(side, null, between(gate(side), centre), meeting)),
    ...(main ? [course(main[0], main[1], centre, gate(main[1]))] : []),
  ];
}

/** A trail with no other beside it still has to show, so it is drawn straight across its hex. */
export function loneTrail(layout: Layout, chunks: Chunks, hex: Hex): Course[] {
  if (!read(chunks, 'trail', hex) || neighbours(hex).some((other) => read(chunks, 'trail', other))) return [];
  const { x, y } = middleOf(layout, hex);
  const points = Array.from({ length: STEPS + 1 }, (_, step) =>
    wobbled({ x: x + (step / STEPS - 0.5) * 52, y: y + 8 }, ...WOBBLES.trail),
  );
  return [{ hex, from: 3, to: 0, points }];
}
