import { readBareLists } from './bare-list';
import { delimitedCells, spacedCells } from './delimited';
import { readGrid } from './grid';
import { hasNumbers, readMarkdownTable } from './markdown-table';
import { readNumberedLists } from './numbered-list';
import { bodyOf, passagesOf } from './passages';
import { noteIfProse } from './prose';
import { looksLikeRoll20, readRoll20 } from './roll20';
import {
  leftOut,
  UNNUMBERED,
  refuseTables,
  tablesReading,
  type FoundTable,
  type TablesReading,
} from './tables-reading';

/** The name in "[[Note#Beasts]]" or in "roll on the Beasts table". */
const LINKED_NAME =
  /(?<=\[\[|#)[^[\]#|]{1,60}(?=\]\])|(?<=\broll on (?:the )?)(?!the )[\p{L}\d ]{1,60}?(?= table| ?[^\p{L}\d ]|$)/gu;

function readDocument(body: readonly string[], problems: string[]): FoundTable[] {
  const passages = passagesOf(body, problems).map((passage) => ({
    ...passage,
    parts: readNumberedLists(passage.lines, problems),
  }));
  // Beside numbered tables, a list or a table without numbers is more likely part of the prose.
  const choosy = passages.some((passage) => hasNumbers(passage) || passage.parts.some((part) => !Array.isArray(part)));
  const linked = new Set(body.flatMap((line) => line.toLowerCase().match(LINKED_NAME) ?? []));

  let count = 0;
  return passages.flatMap((passage) => {
    const beforeGrid = passage.grid.length > 0;
    const lists = passage.parts.flatMap((part, n) =>
      Array.isArray(part)
        ? readBareLists(part, beforeGrid || n < passage.parts.length - 1).map((table) => ({ table, numbered: false }))
        : [{ table: part, numbered: true }],
    );
    if (!beforeGrid && lists.length > 0) lists.at(-1)!.table.id = passage.id;
    const tables = lists.map(({ table, numbered }) => {
      const isLinked = linked.has(table.name.toLowerCase());
      const isRolled = numbered || table.dice || table.id || isLinked;
      if (choosy && !isRolled) return leftOut(table.name || table.rows[0]!.text, UNNUMBERED);
      if (!isLinked) noteIfProse(table, numbered, problems);
      return table;
    });
    // A title that a list has taken is not the title of the table after it too.
    const rest = passage.parts.findLast((part) => Array.isArray(part)) ?? [];
    const above = tables.at(-1)?.whyLeftOut ? rest : rest.slice(rest.findLastIndex((line) => line.bullet) + 1);
    tables.push(...readMarkdownTable(passage, tables.length > 0 ? above : rest, choosy, problems));
    refuseTables((count += tables.filter((table) => !table.whyLeftOut).length));
    return tables;
  });
}

function findTables(lines: readonly string[], problems: string[]): FoundTable[] {
  if (looksLikeRoll20(lines)) return readRoll20(lines, problems);
  const isNote = lines.some((line) => /^\s*(?:```|~~~|\|.*\|\s*$)/.test(line));
  const cells = isNote ? null : (delimitedCells(lines) ?? spacedCells(lines));
  return cells ? readGrid(cells, '', problems) : readDocument(lines, problems);
}

/** Tables in plain text, Markdown, CSV or TSV. */
export function readTextTables(typed: readonly string[], fileName: string): TablesReading {
  const problems: string[] = [];
  return tablesReading(findTables(bodyOf(typed), problems), fileName.replace(/\.\w+$/, ''), problems);
}
