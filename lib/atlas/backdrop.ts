import type { Hex } from '@/lib/hex/hex';
import { centreOf, hexOf, type Frame, type Layout, type Point } from '@/lib/hex/layout';
import type { Backdrop } from '@/lib/terms/places';

export type Alignment = Pick<Backdrop, 'x' | 'y' | 'scaleX' | 'scaleY'>;

/** The pixel at the centre of a hex, with that hex's column and row. */
export interface Mark extends Point {
  column: number;
  row: number;
}

/** The reply header that says which pixels of the whole image a picture shows: left, top, width and height. */
export const PART_HEADER = 'x-image-part';

export function pixelOf(layout: Layout, { x, y, scaleX, scaleY }: Alignment, hex: Hex): Point {
  const centre = centreOf(layout, hex, 1);
  return { x: x + centre.x * scaleX, y: y + centre.y * scaleY };
}

/**
 * The grid that puts both marks on their hexes. It is scaled across and down separately, since printed and scanned
 * hexes are seldom regular. Null if the marks contradict their columns and rows.
 */
export function alignmentOf(layout: Layout, first: Mark, second: Mark): Alignment | null {
  const [a, b] = [first, second].map(({ column, row }) => centreOf(layout, hexOf(layout, column, row), 1)) as [
    Point,
    Point,
  ];
  const along = (axis: 'x' | 'y') =>
    Math.abs(b[axis] - a[axis]) > 1 ? (second[axis] - first[axis]) / (b[axis] - a[axis]) : undefined;
  const [scaleX, scaleY] = [along('x') ?? along('y'), along('y') ?? along('x')];
  if ([first, second].flatMap(Object.values).some(Number.isNaN)) return null;
  if (!scaleX || !scaleY || scaleX < 1 || scaleY < 1) return null;
  return { x: first.x - a.x * scaleX, y: first.y - a.y * scaleY, scaleX, scaleY };
}

/** The columns and rows, from the first, that have a hex's centre on the image. */
export function frameOver(layout: Layout, { width, height, x, y, scaleX, scaleY }: Omit<Backdrop, 'image'>): Frame {
  const [across, down] = layout.orientation === 'pointy' ? [Math.sqrt(3), 1.5] : [1.5, Math.sqrt(3)];
  const count = (pixels: number, pitch: number) => Math.max(1, Math.ceil(pixels / pitch - 0.25));
  const [columns, rows] = [count(width - x, across * scaleX), count(height - y, down * scaleY)];
  return { orientation: layout.orientation, offset: layout.offset, left: 0, top: 0, columns, rows };
}
