import { pixelOf } from '@/lib/atlas/backdrop';
import type { Backdrop } from '@/lib/atlas/records';
import type { Hex } from '@/lib/hex/hex';
import type { Layout } from '@/lib/hex/layout';

/** Pixels along one axis: the first, and the one after the last. */
export type Span = readonly [from: number, to: number];

/** Some of a hex's pixels. A hex is convex, so they lie in one span in each row. */
export interface Patch {
  rows: Span;
  /** The columns of its widest row, or a little more. */
  widest: Span;
  columns(row: number): Span;
}

/** A hair off a pixel's middle, so that none falls exactly on an edge and belongs to both hexes or to neither. */
const MIDDLE = { x: 0.500137, y: 0.500291 };
const HAIR = 0.001;
const HALF_ROOT_3 = Math.sqrt(3) / 2;

function shapeOf(layout: Layout, backdrop: Backdrop, hex: Hex) {
  const { scaleX, scaleY } = backdrop;
  const pointy = layout.orientation === 'pointy';
  const halfHeight = pointy ? scaleY : scaleY * HALF_ROOT_3;
  const halfWidthAt = (down: number) =>
    scaleX * (pointy ? HALF_ROOT_3 * Math.min(1, 2 - (2 * down) / halfHeight) : 1 - down / halfHeight / 2);
  return { ...pixelOf(layout, backdrop, hex), halfHeight, halfWidthAt };
}

/** The pixels whose middles are in a hex. Between them, the hexes have every pixel once. */
export function pixelsOf(layout: Layout, backdrop: Backdrop, hex: Hex): Patch {
  const { x, y, halfHeight, halfWidthAt } = shapeOf(layout, backdrop, hex);
  const around = (centre: number, reach: number): Span => [Math.ceil(centre - reach), Math.ceil(centre + reach)];
  return {
    rows: around(y - MIDDLE.y, halfHeight),
    widest: around(x - MIDDLE.x, halfWidthAt(0)),
    columns: (row) => around(x - MIDDLE.x, halfWidthAt(Math.abs(row + MIDDLE.y - y))),
  };
}

/** The image's pixels that are wholly in a hex, and so hold nothing of its neighbours. Null if there are none. */
export function pixelsWithin(layout: Layout, backdrop: Backdrop, hex: Hex): Patch | null {
  const { x, y, halfHeight, halfWidthAt } = shapeOf(layout, backdrop, hex);
  const inside = (centre: number, reach: number, size: number): Span => [
    Math.max(0, Math.ceil(centre - reach + HAIR)),
    Math.min(size, Math.floor(centre + reach - HAIR)),
  ];
  const columns = (row: number) => inside(x, halfWidthAt(Math.abs(row + 0.5 - y) + 0.5), backdrop.width);
  const isEmpty = (row: number) => columns(row)[0] >= columns(row)[1];
  let [top, bottom] = inside(y, halfHeight, backdrop.height);
  while (top < bottom && isEmpty(top)) top++;
  while (top < bottom && isEmpty(bottom - 1)) bottom--;
  return top < bottom ? { rows: [top, bottom], widest: inside(x, halfWidthAt(0), backdrop.width), columns } : null;
}

/** The pixel of a span that is nearest to one which may lie outside it. */
export const nearestIn = ([from, to]: Span, pixel: number): number => Math.max(from, Math.min(to - 1, pixel));

export const overlap = ([from, to]: Span, start: number, length: number): Span => [
  Math.max(from, start),
  Math.min(to, start + length),
];
