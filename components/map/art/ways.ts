import { read, terrainAt } from '@/lib/atlas/chunks';
import { flowsOut } from '@/lib/atlas/flow';
import type { Hex } from '@/lib/hex/hex';
import type { Point } from '@/lib/hex/layout';
import { fillWith, middleOf, strokeWith, traceLine, type Pen } from '../geometry';
import { coursesIn, loneTrail, riverWidth, type Course, type Line } from './courses';
import { wobbled } from './noise';
import type { Sheet } from './sheet';

const BANK = '#34524f';
const WATER = '#8fbfc4';
const CREAM = '#f6ebc8';
const BROWN = '#6b4423';
export const LAKE_RADIUS = 21;

export type Ways = Record<Line, Course[]> & { lakes: Hex[] };

export function waysOf({ frame, chunks, hexes }: Sheet): Ways {
  const courses = (line: Line) => hexes.flatMap((hex) => coursesIn(frame, chunks, line, hex));
  return {
    river: courses('river'),
    road: courses('road'),
    highway: courses('highway'),
    trail: [...courses('trail'), ...hexes.flatMap((hex) => loneTrail(frame, chunks, hex))],
    lakes: hexes.filter((hex) => read(chunks, 'lake', hex)),
  };
}

function traceLake(pen: Pen, { x, y }: Point, radius: number): void {
  const shore = Array.from({ length: 36 }, (_, n) => {
    const angle = (n * Math.PI) / 18;
    return wobbled({ x: x + radius * 1.15 * Math.cos(angle), y: y + radius * 0.82 * Math.sin(angle) }, 40, 6, 18);
  });
  pen.beginPath();
  traceLine(pen, shore);
  pen.closePath();
}

/** All banks go down before any water, so that rivers and lakes run into each other. */
export function paintWaters({ pen, frame, chunks, zoom }: Sheet, { river, lakes }: Ways): void {
  const stride = zoom < 0.4 ? 6 : 2;
  const reaches = river.map(({ hex, from, to, points }) => {
    const start = riverWidth(chunks, hex, from);
    const end = to === null ? (start < 2 ? 0.6 : start) : riverWidth(chunks, hex, to);
    return { points, widthAt: (n: number) => Math.max(0.7 / zoom, start + ((end - start) * n) / points.length) };
  });
  for (const [colour, extra] of [
    [BANK, 1.7],
    [WATER, 0],
  ] as const) {
    for (const { points, widthAt } of reaches) {
      for (let n = 0; n < points.length - 1; n += stride) {
        pen.beginPath();
        traceLine(pen, points.slice(n, n + stride + 1));
        strokeWith(pen, zoom < 0.3 ? '#5b8f99' : colour, widthAt(n + stride / 2) + extra);
      }
    }
    for (const lake of lakes) {
      traceLake(pen, middleOf(frame, lake), LAKE_RADIUS);
      if (extra) strokeWith(pen, colour, 2.2);
      else fillWith(pen, colour);
    }
  }
  for (const lake of lakes) {
    traceLake(pen, middleOf(frame, lake), LAKE_RADIUS - 6);
    fillWith(pen, '#7eb0b7');
  }
}

/** An arrowhead just inside each side by which a river leaves its hex, on a map that has its flow. */
export function paintFlow({ pen, chunks, zoom }: Sheet, { river }: Ways): void {
  if (zoom < 0.4) return;
  pen.beginPath();
  for (const { hex, from, to, points } of river) {
    for (const [side, inward] of [
      [from, points],
      [to, points.toReversed()],
    ] as const) {
      if (side === null || !flowsOut(chunks, hex, side) || terrainAt(chunks, hex) === 'water') continue;
      const [ahead, tip, behind] = [inward[1]!, inward[2]!, inward[3]!];
      const heading = Math.atan2(ahead.y - behind.y, ahead.x - behind.x);
      const barb = (turn: number) => ({
        x: tip.x - 6 * Math.cos(heading + turn),
        y: tip.y - 6 * Math.sin(heading + turn),
      });
      traceLine(pen, [barb(-0.75), tip, barb(0.75)]);
    }
  }
  strokeWith(pen, CREAM, 3.6);
  strokeWith(pen, BANK, 1.6);
}

export function paintRoads({ pen, chunks, zoom }: Sheet, { road, highway, trail }: Ways): void {
  const solid = (courses: Course[], colour: string, width: number) => {
    pen.beginPath();
    for (const { points } of courses) traceLine(pen, points);
    strokeWith(pen, colour, width);
  };
  /** Each course holds a whole number of dashes, so they run on evenly from hex to hex. */
  const dashed = ({ points }: Course, colour: string, width: number, period: number, inked: number) => {
    const length = points
      .slice(1)
      .reduce((sum, { x, y }, n) => sum + Math.hypot(x - points[n]!.x, y - points[n]!.y), 0);
    const fitted = length / Math.max(1, Math.round(length / period));
    pen.setLineDash([fitted * inked, fitted * (1 - inked)]);
    pen.lineDashOffset = (fitted * inked) / 2;
    pen.beginPath();
    traceLine(pen, points);
    strokeWith(pen, colour, width);
    pen.setLineDash([]);
  };

  if (zoom < 0.4) {
    solid(road, `${BROWN}cc`, 0.9 / zoom);
    solid(highway, BROWN, 1.6 / zoom);
    return;
  }
  for (const course of trail) dashed(course, BROWN, 1 + read(chunks, 'trail', course.hex) * 0.4, 5, 0.15);
  solid(road, `${CREAM}b3`, 4.6);
  for (const course of road) dashed(course, BROWN, 1.7, 9.5, 0.5);
  solid(highway, BROWN, 5.6);
  solid(highway, CREAM, 3.2);
}
