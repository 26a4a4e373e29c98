import { hexOf, inFrame, type Frame, type Layout } from '@/lib/hex/layout';
import { hexNumbered, readNumber, type FirstNumber } from '@/lib/hex/numbers';
import { mapReading, refuseSides, type FileTerrain, type MapReading } from '../maps/map-reading';
import type { KeyReading } from './key-reading';

/** A key that has a column or a row 0 counts from 0. */
export const countsFromZero = ({ entries, terrains }: KeyReading): boolean =>
  [...entries.map(({ hex }) => hex), ...Object.keys(terrains)].some((hex) => /^00|^\d\d00$/.test(hex));

/** The map that a key's terrains make. */
export function mapOfKey({ terrains }: KeyReading, layout: Layout, first: FirstNumber): MapReading {
  const squares = Object.entries(terrains).map(([hex, name]) => {
    const { column, row } = readNumber(hex)!;
    return { column: column - first, row: row - first, name };
  });
  const span = (axis: 'column' | 'row') => {
    const least = squares.reduce((sofar, square) => Math.min(sofar, square[axis]), Infinity);
    return [least, squares.reduce((sofar, square) => Math.max(sofar, square[axis]), least) - least + 1] as const;
  };
  const [[left, columns], [top, rows]] = [span('column'), span('row')];
  refuseSides(columns, rows);
  const names = new Map(squares.map(({ column, row, name }) => [hexOf(layout, column, row), name]));
  const frame = { ...layout, left, top, columns, rows };
  return mapReading({ frame, names, landmarks: [], labels: [], paths: [], problems: [] });
}

/** A key's terrains, as far as they fall on a map that is already there. */
export function terrainsOn(frame: Frame, { terrains }: KeyReading, first: FirstNumber): FileTerrain[] {
  const placed = Object.entries(terrains).flatMap(([number, name]) => {
    const hex = hexNumbered(frame, first, number);
    return hex !== null && inFrame(frame, hex) ? [[hex, name] as const] : [];
  });
  if (placed.length === 0) return [];
  return mapReading({ frame, names: new Map(placed), landmarks: [], labels: [], paths: [], problems: [] }).terrains;
}
