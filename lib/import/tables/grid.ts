import { quoted } from '../words';
import type { Block } from './column';
import { readColumns } from './columns';
import { rangeBehindDate } from './dates';
import { headingOf } from './headings';
import { readRange } from './numbers';
import { refuseTables, type FoundTable } from './tables-reading';

export const holdsRoll = (cell: string): boolean => readRange(cell) !== null || rangeBehindDate(cell) !== null;

/** A row that names its columns in words that we know. */
export function isKnownHeader(row: readonly string[]): boolean {
  const filled = row.filter(Boolean);
  if (filled.length < 2 || filled.some(holdsRoll)) return false;
  return filled.some((cell) => ['roll', 'result', 'weight', 'detail'].includes(headingOf(cell) ?? ''));
}

/** Cuts rows of cells into tables at their titles and headers. */
function blocksOf(grid: readonly string[][], title: string, problems: string[]): Block[] {
  const rows = grid.filter((row) => row.some(Boolean));
  // The columns of a header may be numbered, as in "d6, 1, 2, 3".
  const isEntry = rows.map(
    (row, n) => row.some(holdsRoll) && !(headingOf(row[0]!) === 'roll' && holdsRoll(rows[n + 1]?.[0] ?? '')),
  );
  const numbered = isEntry.some(Boolean);
  const firstHeader = rows.findIndex(isKnownHeader);
  // A few lines above the first header say who exported the file and when, even if they hold a number.
  const above = rows.slice(0, Math.max(0, firstHeader));
  const preamble = above.length <= 8 && !above.some((row) => readRange(row[0]!)) ? above.length : 0;

  const blocks: Block[] = [];
  let block: Block = { title, header: null, rows: [] };
  const begin = () => {
    if (block.rows.length === 0) return;
    refuseTables(blocks.push(block));
    block = { title: '', header: null, rows: [] };
  };

  rows.forEach((row, n) => {
    const filled = row.filter(Boolean);
    const next = rows[n + 1];
    const startsAgain = isEntry[n + 1] && next!.some((cell) => (readRange(cell)?.from ?? Infinity) <= 1);
    if (n < preamble) {
      if (filled.length === 1 && !/^#|: /.test(filled[0]!)) block.title ||= filled[0]!;
    } else if (isEntry[n] || (!numbered && n > firstHeader)) {
      block.rows.push(row);
    } else if (isKnownHeader(row) && block.rows.length > 0 && !startsAgain && row.join() === block.header?.join()) {
      // The header again, at the top of a new page.
    } else if (filled.length > 1 && (block.rows.length === 0 || startsAgain || isKnownHeader(row))) {
      begin();
      block.header = row;
    } else if (block.rows.length === 0 && block.header) {
      block.rows.push(row);
    } else if (block.rows.length === 0 || startsAgain || (next && isKnownHeader(next))) {
      begin();
      block.title = filled[0]!;
    } else if (row.length === 1 && /\p{L}/u.test(row[0]!)) {
      const last = block.rows.at(-1)!;
      last[last.length - 1] += ` ${row[0]}`;
    } else {
      problems.push(`${quoted(filled.join(' '))} has no number beside it, so it was left out.`);
    }
  });
  begin();
  return blocks;
}

/** The tables in a spreadsheet's cells, or a Markdown table's. */
export function readGrid(grid: readonly string[][], title: string, problems: string[]): FoundTable[] {
  return blocksOf(grid, title, problems).flatMap((block) => readColumns(block, problems));
}
