import type { Hex } from './hex';
import { hexOf, squareOf, type Layout } from './layout';

/** A hex's column and row as a key prints them. */
export interface HexNumber {
  column: number;
  row: number;
}

/** The number of a map's first column and row. A map that grows to the west or north keeps its numbers. */
export type FirstNumber = 0 | 1;

const padded = (n: number) => (n < 0 ? '-' : '') + String(Math.abs(n)).padStart(2, '0');

/** "0304", or "103.04" where two digits each are not enough. */
export const writeNumber = ({ column, row }: HexNumber): string =>
  [column, row].map(padded).join([column, row].every((n) => n >= 0 && n < 100) ? '' : '.');

/** Reads "0304", "Hex 03.04", "3, 4", "3_4", "003004", and the "304" that a spreadsheet makes of the first. */
export function readNumber(written: string): HexNumber | null {
  const bare = written.replace(/^[\s#'[(*]*(?:hex\b)?[\s#:]*|[\s\])*]+$/gi, '');
  const [, column, row] =
    /^(\d{1,2})(\d\d)$/.exec(bare) ??
    /^(\d{3})(\d{3})$/.exec(bare) ??
    /^(-?\d{1,3}) ?[.,/_] ?(-?\d{1,3})$/.exec(bare) ??
    [];
  return column ? { column: Number(column), row: Number(row) } : null;
}

export function numberOf(layout: Layout, first: FirstNumber, hex: Hex): string {
  const { column, row } = squareOf(layout, hex);
  return writeNumber({ column: column + first, row: row + first });
}

/** Beyond this, coordinates would wrap round onto other hexes. */
const FURTHEST = 300;

/** The hex that has a number, whether or not it is on the map; null if that is no number. */
export function hexNumbered(layout: Layout, first: FirstNumber, written: string): Hex | null {
  const number = readNumber(written);
  if (!number || Math.max(Math.abs(number.column), Math.abs(number.row)) > FURTHEST) return null;
  return hexOf(layout, number.column - first, number.row - first);
}
