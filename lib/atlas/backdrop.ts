import type { Hex } from '@/lib/hex/hex';
import { centreOf, hexesOf, hexOf, type Frame, type Layout, type Point } from '@/lib/hex/layout';
import type { Backdrop } from './records';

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

/** The row for the second mark that makes the hexes most nearly regular. Null if the marks cannot tell. */
export function likeliestRow(layout: Layout, first: Mark, second: Mark, rows: readonly number[]): number | null {
  if (first.column === second.column) return null;
  const origin = centreOf(layout, hexOf(layout, first.column, first.row), 1);
  let best = { row: null as number | null, miss: Infinity };
  for (const row of rows) {
    const { x, y } = centreOf(layout, hexOf(layout, second.column, row), 1);
    const scale = (second.x - first.x) / (x - origin.x);
    const miss = Math.abs(first.y + (y - origin.y) * scale - second.y);
    if (scale > 0 && miss < best.miss) best = { row, miss };
  }
  return best.row;
}

/** The share of a column or row by which the last one may overrun the margin. */
const OVERRUN = 0.25;

/**
 * The columns and rows, from the first, that the image has room for. Its margins at the right and the bottom are taken
 * to be as wide as those at the left and the top.
 */
export function frameOver(layout: Layout, image: Omit<Backdrop, 'image'>): Frame {
  // These four take in both a shifted row or column and one that is not.
  const corner = hexesOf({ ...layout, left: 0, top: 0, columns: 2, rows: 2 }).map((hex) => pixelOf(layout, image, hex));
  const count = (axis: 'x' | 'y', size: number, next: number) => {
    const pitch = corner[next]![axis] - corner[0]![axis];
    const firsts = [corner[0]![axis], corner[3 - next]![axis]];
    const room = size - Math.max(0, Math.min(...firsts)) - Math.max(...firsts);
    return Math.max(1, Math.floor(room / pitch + OVERRUN) + 1);
  };
  const [columns, rows] = [count('x', image.width, 1), count('y', image.height, 2)];
  return { orientation: layout.orientation, offset: layout.offset, left: 0, top: 0, columns, rows };
}
