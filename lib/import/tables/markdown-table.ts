import { readColumns } from './columns';
import { holdsRoll, isKnownHeader, readGrid } from './grid';
import { headingOf } from './headings';
import { diceIn } from './numbers';
import type { Passage } from './passages';
import { leftOut, UNNUMBERED, type FoundTable } from './tables-reading';
import { headingOver, titleOf, type Line } from './titles';

const isNumbered = (row: readonly string[]) => row.some(holdsRoll);
export const hasNumbers = ({ grid }: Passage): boolean => grid.some(isNumbered);

/** Markdown demands one header, so writers leave it blank, or put a title or the first row there. */
function headerOf([first, ...body]: string[][]): { caption: string; header: string[] | null; rows: string[][] } {
  const rows = body.filter((row) => row.some(Boolean));
  const [next, filled] = [rows[0] ?? [], first!.filter(Boolean)];
  const heads =
    headingOf(next[0] ?? '') === 'roll' ? !holdsRoll(first![0]!) && headingOf(first![0]!) !== 'roll' : false;
  const isCaption = filled.length <= 1 && next.filter(Boolean).length > 1 && !holdsRoll(first![0]!);
  if (
    (heads && isNumbered(rows[1] ?? [])) ||
    (isCaption && (isKnownHeader(next) || (!isNumbered(next) && isNumbered(rows[1] ?? []))))
  ) {
    return { caption: filled.length === 1 ? filled[0]! : '', header: next, rows: rows.slice(1) };
  }
  const isRow =
    holdsRoll(first![0]!) ||
    (first!.slice(1).some((cell) => /^\d+\p{Pd}\d+$/u.test(cell)) && !isNumbered(rows.map((row) => row[0]!)));
  if (isRow) return { caption: '', header: null, rows: [first!, ...rows] };
  // A dice button in a header rolls this very table.
  return {
    caption: '',
    header: filled.length > 0 ? first!.map((cell) => cell.replace(/\[\[!.*\]\]/, '').trim()) : null,
    rows,
  };
}

/**
 * The table that ends a passage, whose title is among the lines `above`. `choosy` leaves it out unless something shows
 * that it is rolled on.
 */
export function readMarkdownTable(
  passage: Passage,
  above: readonly Line[],
  choosy: boolean,
  problems: string[],
): FoundTable[] {
  const { grid, id, trail } = passage;
  if (grid.length === 0) return [];
  const { caption, header, rows } = headerOf(grid);
  if (rows.length === 0) return [];
  const { name, dice } = titleOf(above);
  const title = [dice, name || caption].filter(Boolean).join(' ');

  const [first = ''] = header ?? [];
  const isList = rows.every((row) => row.filter(Boolean).length === 1);
  if (choosy && !hasNumbers(passage) && !(id || dice || isList || diceIn(first) || headingOf(first) === 'result')) {
    return [leftOut(name || (header ?? rows[0]!).filter(Boolean).join(', '), UNNUMBERED)];
  }
  const stacked = header && hasNumbers(passage) && rows.some(isKnownHeader);
  const tables = stacked
    ? readGrid([header, ...rows], title, problems)
    : readColumns({ title, header, rows }, problems);
  return tables.map((table) => ({ ...table, id, under: headingOver(trail, name) }));
}
