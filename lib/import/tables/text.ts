import { quoted, tidy } from '../words';
import { readBareLists } from './bare-list';
import { readColumns } from './columns';
import { delimitedCells, spacedCells } from './delimited';
import { holdsRoll, readGrid } from './grid';
import { cellsOf, isHeaderRule, withoutFurniture } from './markdown';
import { readNumberedLists } from './numbered-list';
import { refuseTables, tablesReading, type FoundTable, type TablesReading } from './tables-reading';
import { lineOf, titleOf, type Line } from './titles';

/** Running text, and the Markdown table that ends it, if one does. */
interface Passage {
  lines: Line[];
  grid: string[][];
}

function passagesOf(typed: readonly string[]): Passage[] {
  const lines = typed.map((line) => tidy(line).replace(/^(?:> ?){1,5}/, ''));
  const passages: Passage[] = [{ lines: [], grid: [] }];
  lines.forEach((line, n) => {
    if (!line || isHeaderRule(line)) return;
    const hasRule = line.includes('|') && isHeaderRule(lines[n + 1] ?? '');
    const carriesOn = passages.at(-1)!.grid.length > 0 && !hasRule && line.includes('|');
    if (passages.at(-1)!.grid.length > 0 && !carriesOn) refuseTables(passages.push({ lines: [], grid: [] }) - 1);
    if (hasRule || carriesOn) passages.at(-1)!.grid.push(cellsOf(line));
    else passages.at(-1)!.lines.push(lineOf(line, !lines[n - 1]));
  });
  return passages;
}

function readMarkdownTable({ lines, grid }: Passage, problems: string[]): FoundTable[] {
  const [header, ...body] = grid;
  const rows = body.filter((row) => row.some(Boolean));
  if (!header || rows.length === 0) return [];
  const { name, dice } = titleOf(lines);
  const title = dice ? `${dice} ${name}` : name;
  // Markdown demands a header, so a table that has none puts its first row there.
  if (header.some((cell, n) => holdsRoll(cell) && n === 0))
    return readColumns({ title, header: null, rows: [header, ...rows] }, problems);
  return readColumns({ title, header: header.some(Boolean) ? header : null, rows }, problems);
}

function readDocument(typed: readonly string[], problems: string[]): FoundTable[] {
  const passages = passagesOf(typed).map((passage) => ({
    ...passage,
    lists: readNumberedLists(passage.lines, problems),
  }));
  const isNumbered = (grid: string[][]) => grid.some((row) => row.some(holdsRoll));
  // Beside numbered tables, a list or a table without numbers is more likely part of the prose.
  const anyNumbered = passages.some(({ lists, grid }) => lists.length > 0 || isNumbered(grid));
  return passages.flatMap((passage) => {
    const bare = passage.lists.length > 0 ? [] : readBareLists(passage.lines);
    const wanted = bare.filter((table) => !anyNumbered || table.dice);
    const skipped = anyNumbered && passage.grid.length > 0 && !isNumbered(passage.grid);
    if (skipped)
      problems.push(`The table headed ${quoted(passage.grid[0]!.join(', '))} has no numbers, so it was left out.`);
    return [...passage.lists, ...wanted, ...(skipped ? [] : readMarkdownTable(passage, problems))];
  });
}

/** Tables in plain text, Markdown, CSV or TSV. */
export function readTextTables(typed: readonly string[], fileName: string): TablesReading {
  const problems: string[] = [];
  const lines = withoutFurniture(typed);
  const cells = delimitedCells(lines) ?? spacedCells(lines);
  const found = cells ? readGrid(cells, '', problems) : readDocument(lines, problems);
  const stem = fileName.replace(/\.\w+$/, '').replace(/[-_]+/g, ' ');
  return tablesReading(found, stem.charAt(0).toUpperCase() + stem.slice(1), problems);
}
