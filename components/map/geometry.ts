import type { Hex } from '@/lib/hex/hex';
import {
  centreOf,
  cornerOffset,
  hexesOf,
  hexOf,
  hexUnder,
  type Frame,
  type Layout,
  type Point,
} from '@/lib/hex/layout';

/** Map units from a hex's centre to its corners. At a zoom of 1, a unit is a CSS pixel. */
export const RADIUS = 40;
/** Map units between the centres of neighbours. */
export const PITCH = RADIUS * Math.sqrt(3);

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export type Pen = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

export const clamp = (value: number, least: number, most: number): number => Math.min(most, Math.max(least, value));
export const middleOf = (layout: Layout, hex: Hex): Point => centreOf(layout, hex, RADIUS);
export const hexAtPoint = (layout: Layout, { x, y }: Point): Hex => hexUnder(layout, x, y, RADIUS);

export const between = (a: Point, b: Point, share = 0.5): Point => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
});

/** A point on the curve from `a` to `b` that is pulled towards `bend`. */
export const alongCurve = (a: Point, bend: Point, b: Point, share: number): Point =>
  between(between(a, bend, share), between(bend, b, share), share);

export const around = ({ x, y }: Point, across: number, down = across): Box => ({
  left: x - across,
  top: y - down,
  right: x + across,
  bottom: y + down,
});

export const widened = (box: Box, by: number): Box => ({
  left: box.left - by,
  top: box.top - by,
  right: box.right + by,
  bottom: box.bottom + by,
});

export const overlap = (a: Box, b: Box): boolean =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

export const holds = (box: Box, { x, y }: Point): boolean =>
  x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;

export function boxRound(points: Iterable<Point>): Box {
  const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const { x, y } of points) {
    box.left = Math.min(box.left, x);
    box.top = Math.min(box.top, y);
    box.right = Math.max(box.right, x);
    box.bottom = Math.max(box.bottom, y);
  }
  return box;
}

/** The box round some hexes, corners and all. */
export const boxOfHexes = (layout: Layout, hexes: readonly Hex[]): Box =>
  widened(boxRound(hexes.map((hex) => middleOf(layout, hex))), RADIUS);

export function boxOfFrame(frame: Frame): Box {
  const first = middleOf(frame, hexOf(frame, frame.left, frame.top));
  const last = middleOf(frame, hexOf(frame, frame.left + frame.columns - 1, frame.top + frame.rows - 1));
  return widened(boxRound([first, last]), PITCH);
}

/** Map units from one column to the next, and from one row to the next. */
export const spacingOf = (layout: Layout): Point =>
  layout.orientation === 'pointy' ? { x: PITCH, y: RADIUS * 1.5 } : { x: RADIUS * 1.5, y: PITCH };

/** Every hex that touches a box and a few beside it, row by row. */
export function hexesIn(layout: Layout, box: Box): Hex[] {
  const spacing = spacingOf(layout);
  const left = Math.floor(box.left / spacing.x);
  const top = Math.floor(box.top / spacing.y);
  const columns = Math.ceil(box.right / spacing.x) - left + 1;
  const rows = Math.ceil(box.bottom / spacing.y) - top + 1;
  return hexesOf({ ...layout, left, top, columns, rows });
}

export function cornerOf(layout: Layout, centre: Point, n: number, radius = RADIUS): Point {
  const { x, y } = cornerOffset(layout, n);
  return { x: centre.x + radius * x, y: centre.y + radius * y };
}

export function traceLine(path: CanvasPath, points: readonly Point[]): void {
  points.forEach(({ x, y }, n) => (n === 0 ? path.moveTo(x, y) : path.lineTo(x, y)));
}

export function traceHex(path: CanvasPath, layout: Layout, centre: Point, radius = RADIUS): void {
  traceLine(
    path,
    [0, 1, 2, 3, 4, 5].map((n) => cornerOf(layout, centre, n, radius)),
  );
  path.closePath();
}

export function strokeWith(pen: Pen, colour: string, width: number, path?: Path2D): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  if (path) pen.stroke(path);
  else pen.stroke();
}

export function fillWith(pen: Pen, colour: string, path?: Path2D): void {
  pen.fillStyle = colour;
  if (path) pen.fill(path);
  else pen.fill();
}

/** The red, green and blue of `#rrggbb`. */
export const channelsOf = (colour: string) =>
  [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16)) as [number, number, number];
