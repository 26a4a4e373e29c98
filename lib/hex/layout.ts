import { hexAt, nearestHex, qOf, rOf, type Hex } from './hex';

export interface Layout {
  orientation: 'pointy' | 'flat';
  /** Which rows are shoved right (pointy-top), or which columns are shoved down (flat-top). */
  offset: 'odd' | 'even';
}

/** A rectangle of hexes in columns and rows. It grows at any edge, so `left` and `top` may be negative. */
export interface Frame extends Layout {
  left: number;
  top: number;
  columns: number;
  rows: number;
}

export interface Point {
  x: number;
  y: number;
}

const shove = (layout: Layout, n: number) => (n + (layout.offset === 'odd' ? -(n & 1) : n & 1)) / 2;

export function hexOf(layout: Layout, column: number, row: number): Hex {
  return layout.orientation === 'pointy'
    ? hexAt(column - shove(layout, row), row)
    : hexAt(column, row - shove(layout, column));
}

export function squareOf(layout: Layout, hex: Hex): { column: number; row: number } {
  const q = qOf(hex);
  const r = rOf(hex);
  return layout.orientation === 'pointy'
    ? { column: q + shove(layout, r), row: r }
    : { column: q, row: r + shove(layout, q) };
}

export function inFrame(frame: Frame, hex: Hex): boolean {
  const { column, row } = squareOf(frame, hex);
  return (
    column >= frame.left && column < frame.left + frame.columns && row >= frame.top && row < frame.top + frame.rows
  );
}

/** Whether every hex of `inner` is in `outer` too, in the same column and row. */
export const covers = (outer: Frame, inner: Frame): boolean =>
  outer.orientation === inner.orientation &&
  outer.offset === inner.offset &&
  inFrame(outer, hexOf(inner, inner.left, inner.top)) &&
  inFrame(outer, hexOf(inner, inner.left + inner.columns - 1, inner.top + inner.rows - 1));

/** Every hex of a frame, row by row. */
export function hexesOf(frame: Frame): Hex[] {
  return Array.from({ length: frame.columns * frame.rows }, (_, n) =>
    hexOf(frame, frame.left + (n % frame.columns), frame.top + Math.floor(n / frame.columns)),
  );
}

const ROOT_3 = Math.sqrt(3);

/** The centre of a hex whose corners are `radius` from it. Hex 0, 0 is at the origin. */
export function centreOf(layout: Layout, hex: Hex, radius: number): Point {
  const q = qOf(hex);
  const r = rOf(hex);
  return layout.orientation === 'pointy'
    ? { x: radius * ROOT_3 * (q + r / 2), y: radius * 1.5 * r }
    : { x: radius * 1.5 * q, y: radius * ROOT_3 * (r + q / 2) };
}

export function hexUnder(layout: Layout, x: number, y: number, radius: number): Hex {
  return layout.orientation === 'pointy'
    ? nearestHex((x / ROOT_3 - y / 3) / radius, y / 1.5 / radius)
    : nearestHex(x / 1.5 / radius, (y / ROOT_3 - x / 3) / radius);
}

/** From the centre of a hex of radius 1 to its corner `n`. That corner and the next bound side `n`. */
export function cornerOffset(layout: Layout, n: number): Point {
  const angle = ((n - (layout.orientation === 'pointy' ? 0.5 : 0)) * Math.PI) / 3;
  return { x: Math.cos(angle), y: Math.sin(angle) };
}
