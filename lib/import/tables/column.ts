import { listed } from '@/lib/text/figures';
import { FileRefusal } from '../refusal';
import { quoted } from '../words';
import { rangeBehindDate } from './dates';
import { headingOf, type Heading } from './headings';
import { isEmptyCell, readRange, readWeights, runOn, type Written } from './numbers';

/** Rows of cells that share a title and a header. */
export interface Block {
  title: string;
  header: string[] | null;
  rows: string[][];
}

export interface Column {
  place: number;
  name: string;
  heading: Heading | null;
  cells: string[];
  /** Null for a column of words. */
  numbers: (Written | null)[] | null;
}

const MOST_COLUMNS = 60;

export function columnsOf({ header, rows }: Block): Column[] {
  const width = rows.reduce((widest, row) => Math.max(widest, row.findLastIndex(Boolean) + 1), 0);
  if (width > MOST_COLUMNS) throw new FileRefusal(`A table here has too many columns: the limit is ${MOST_COLUMNS}.`);
  return Array.from({ length: width }, (_, place) => {
    const name = header?.[place] ?? '';
    const cells = rows.map((row) => (isEmptyCell(row[place] ?? '') ? '' : row[place]!));
    // After the rolls, "No." is how many.
    const isCount =
      place > 0 && /^(?:#|no\.?)$/i.test(name) && name !== header![0] && headingOf(header![0]!) === 'roll';
    const heading = isCount ? 'count' : headingOf(name);
    const numbers =
      heading === 'weight' ? readWeights(cells) : cells.map((cell) => readRange(cell) ?? rangeBehindDate(cell));
    const numeric = numbers.filter(Boolean).length * 2 > cells.filter(Boolean).length;
    const isRoll = heading === 'roll' || heading === 'from' || heading === 'to' || (place === 0 && runOn(numbers));
    const modifiers = !isRoll && numbers.some((written) => written?.signed);
    return { place, name, heading, cells, numbers: numeric && !modifiers ? numbers : null };
  }).filter((column) => column.cells.some(Boolean));
}

export const hasRanges = (column: Column) =>
  Boolean(column.numbers?.some((written) => written && written.from !== written.to));

/** Two columns of lowest and highest rolls become one column of ranges. */
export function joinEnds(columns: Column[]): Column[] {
  const numeric = columns.filter((column) => column.numbers);
  const [low, high] = numeric.some((column) => column.name)
    ? (['from', 'to'] as const).map((heading) => numeric.find((column) => column.heading === heading))
    : numeric;
  if (!low?.numbers || !high?.numbers) return columns;
  const [lows, highs] = [low.numbers, high.numbers];
  const follows = (end: Written | null, n: number) => n === 0 || end?.from === (highs[n - 1]?.to ?? NaN) + 1;
  if (!low.name && (high.place !== low.place + 1 || !lows.every(follows) || hasRanges(low))) return columns;
  const numbers = lows.map((end, n) => end && { ...(highs[n] ?? end), from: end.from });
  const joined: Column = { ...low, name: '', heading: 'roll', numbers };
  return columns.filter((column) => column !== high).map((column) => (column === low ? joined : column));
}

export const columnLeftOut = ({ name, place }: Column) =>
  `${name ? `The column ${quoted(name)}` : `Column ${place + 1}`} was left out.`;

/** Each row's words: its count, then its result, then whatever describes it. */
export function textsOf(columns: Column[], problems: string[]): string[] {
  const words = columns.filter((column) => !column.numbers || !column.name);
  const result = words.find((column) => column.heading === 'result');
  const main = result ?? words.find((column) => column.heading !== 'aside' && column.heading !== 'count') ?? columns[0];
  if (!main || (columns.length > 1 && columns.every(hasRanges)))
    throw new FileRefusal('This table has numbers but no results beside them.');
  const count = columns.find((column) => column !== main && column.heading === 'count');
  const lastNamed = columns.findLast((column) => column.name)?.place ?? -1;
  const describes = (column: Column) =>
    column.heading ? ['result', 'detail', 'group'].includes(column.heading) : !result || column.place > lastNamed;
  const rest = words.filter((column) => column !== main && describes(column));
  for (const column of columns) {
    if (![main, count, ...rest].includes(column)) problems.push(columnLeftOut(column));
  }
  const unknown = rest
    .filter((column) => column.name && column.heading !== 'detail')
    .map((column) => quoted(column.name));
  if (unknown.length > 0)
    problems.push(`The columns ${listed([quoted(main.name), ...unknown])} were joined into one result.`);
  if (lastNamed < 0 && rest.length > 0) problems.push('Columns with no header were joined into one result.');
  return main.cells.map((cell, n) =>
    [cell && count?.cells[n] ? `${count.cells[n]} ${cell}` : cell, ...rest.map((column) => column.cells[n])]
      .filter(Boolean)
      .join(' — '),
  );
}
