import { readNumber, writeNumber } from '@/lib/hex/numbers';
import { quoted, tidy } from '../words';
import { areHexNumbers, keyReading, type KeyReading, type Passage } from './key-reading';

/** What a column can hold, with the headings that say so. Only a heading that names the players is for them. */
const HEADINGS = {
  hex: /^(?:hex(?:es|agon)?(?: ?(?:no|nr|num|number|id|ref|code|key|coord\w*|location))?|(?:map )?coord\w*|xxyy|ccrr)$/,
  column: /^(?:hex )?(?:x|col|column)$|^hex q$/,
  row: /^(?:hex )?(?:y|row)$|^hex r$/,
  name: /^(?:(?:hex|place|location|site|feature) )?(?:name|title)$|^(?:feature|place|location|site|poi|point of interest|landmark)s?$/,
  players:
    /^(?:(?:for )?players?(?: s)?(?: (?:text|description|notes?|info|facing))?|read ?aloud(?: text)?|boxed text)$/,
  clues: /^clues?$/,
  kind: /^(?:(?:entry|feature|site|location|poi) )?(?:kind|type|category)$/,
  symbol: /^symbol$/,
  found: /^(?:found|how found|visibility|discovery)$/,
  range: /^(?:range|seen from)$/,
  chance: /^(?:chance|luck)$/,
  terrain: /^(?:(?:hex|main|primary) )?(?:terrain|biome)(?: type)?$/,
  text: /^(?:(?:gm|dm|referee)(?: s)? )?(?:description|desc|text|notes?|details?|contents?|summary)$/,
};
export type Field = keyof typeof HEADINGS;
const FIELDS = Object.keys(HEADINGS) as Field[];

export interface KeySheet {
  headings: string[];
  rows: string[][];
  /** The number that a spreadsheet gives the first of `rows`. */
  firstRow: number;
  /** What each column holds; null leaves it out. */
  matches: (Field | null)[];
}

const wordsOf = (heading: string) => tidy(heading.toLowerCase().replace(/[^\p{L}\d]/gu, ' '));
export const fieldHeaded = (heading: string): Field | undefined =>
  heading.length < 60 ? FIELDS.find((field) => HEADINGS[field].test(wordsOf(heading))) : undefined;

/** A column with one of these headings is an entry of its own, which is found in that way. */
export const wayHeaded = (heading: string) =>
  /^(hidden|secret)s?(?: (?:feature|location|site)s?)?$/.exec(wordsOf(heading))?.[1];

/** A name or a number is one line of plain words, though its cell may be wrapped, or bold in a Markdown table. */
const plain = (cell: string) => tidy(cell).replace(/^(\*\*|__)(.+)\1$/, '$2');

/** In a column that is known to hold hexes, "03-04" and "C4" are numbers too. */
function readHexCell(written: string) {
  const cell = plain(written);
  const [, letter, row] = /^([a-z])[ -]?(\d{1,3})$/i.exec(cell) ?? [];
  if (letter) return { column: parseInt(letter, 36) - 9, row: Number(row) };
  return readNumber(cell.replace(/(?<=\d)[-– ](?=\d)/, '.'));
}

const LINES_ABOVE = 30;
const cellsIn = (rows: readonly string[][], column: number) =>
  rows.map((row) => tidy(row[column] ?? '')).filter(Boolean);
const mostly = (cells: string[], test: (cell: string) => unknown) => cells.filter(test).length * 2 > cells.length;

function sheetUnder(cells: readonly string[][], header: number, hexColumn = -1): KeySheet {
  const rows = cells.slice(header + 1);
  const width = cells.reduce((most, row) => Math.max(most, row.length), 0);
  const headings = Array.from({ length: width }, (_, n) => tidy(cells[header]?.[n] ?? ''));
  const matches = headings.map((heading, n): Field | null =>
    n === hexColumn ? 'hex' : cellsIn(rows, n).length === 0 ? null : (fieldHeaded(heading) ?? 'text'),
  );
  const name = headings.findIndex((heading, n) => matches[n] === 'name' && /name|title/i.test(heading));
  matches.forEach((field, n) => {
    const chosen =
      field === 'hex' && hexColumn >= 0 ? hexColumn : field === 'name' && name >= 0 ? name : matches.indexOf(field);
    if (field && field !== 'players' && field !== 'clues' && n !== chosen) matches[n] = 'text';
    if ((field === 'column' || field === 'row') && hexColumn >= 0) matches[n] = null;
  });
  const first = matches.indexOf('text');
  if (header < 0 && first >= 0 && cellsIn(rows, first).every((cell) => cell.length <= 40)) matches[first] = 'name';
  return { headings, rows, firstRow: header + 2, matches };
}

/** The key in a grid of cells, if it holds one. `expected` says that the GM has called it one. */
export function findSheet(cells: readonly string[][], expected: boolean): KeySheet | null {
  for (const [header, row] of cells.slice(0, LINES_ABOVE).entries()) {
    const fields = row.map(fieldHeaded);
    const below = (column: number) => cellsIn(cells.slice(header + 1), column);
    const hex = fields.findIndex((field, n) => field === 'hex' && mostly(below(n), readHexCell));
    if (hex >= 0) return sheetUnder(cells, header, hex);
    const axes = [fields.indexOf('column'), fields.indexOf('row')];
    if (axes.every((n) => n >= 0 && mostly(below(n), (cell) => /^-?\d{1,3}$/.test(cell))))
      return sheetUnder(cells, header);
  }
  const start = cells.findIndex((row) => row.length > 1 && readNumber(row[0]!));
  if (start < 0) return null;
  const numbers = cellsIn(cells, 0).slice(cellsIn(cells.slice(0, start), 0).length);
  const isKey = expected
    ? mostly(numbers, readNumber)
    : areHexNumbers(numbers) &&
      start < LINES_ABOVE &&
      !cellsIn(cells.slice(0, start), 0).some((cell) => /^\d*d?\d+(?:\W\d+)?$/i.test(cell));
  return isKey ? sheetUnder(cells, start - 1, 0) : null;
}

/** The entries in a sheet, as its columns are matched. */
export function readSheet(sheet: KeySheet): KeyReading {
  const { headings, rows, firstRow, matches } = sheet;
  const problems: string[] = [];
  const ways = headings.map((heading, n) => (matches[n] === 'text' ? wayHeaded(heading) : undefined));
  const labels = headings.map((heading, n) =>
    heading && matches[n] === 'text' && fieldHeaded(heading) !== 'text' ? `**${heading}:** ` : '',
  );
  // A spreadsheet makes 3.1 of 03.10. That is how to read it in a key that writes the third row as 03.
  const isDecimal = cellsIn(rows, matches.indexOf('hex')).some((cell) => /^\d+\.0\d$/.test(cell));
  let above: string | undefined;
  const passages = rows.flatMap((row, place): Passage[] => {
    const cells: Partial<Record<Field, string>> = {};
    row.forEach((cell, n) => {
      const field = matches[n];
      if (field && !ways[n] && cell.trim())
        cells[field] = [cells[field], labels[n] + cell.trim()].filter(Boolean).join('\n\n');
    });
    const typed = isDecimal ? cells.hex?.replace(/^\d+\.[1-9]$/, '$&0') : cells.hex;
    const written = typed ?? [cells.column, cells.row].filter(Boolean).join('.');
    // A spreadsheet drops the zeros of 0004, and a merged cell holds its number in its first row only.
    const number = readHexCell(cells.hex && /^\d\d?$/.test(written) ? written.padStart(4, '0') : written);
    const hex = (above = number ? writeNumber(number) : written || !row.some(tidy) ? undefined : above);
    if (!hex) {
      if (row.some(tidy) && fieldHeaded(written) !== 'hex' && !written.startsWith('```'))
        problems.push(`Row ${firstRow + place} has no hex number, so it was left out: ${quoted(row.join(' '))}.`);
      return [];
    }
    const others = ways.flatMap((found, n) => (found && row[n] ? [{ hex, found, text: row[n] }] : []));
    // "Yes" under Hidden is no entry, but says how this one is found.
    const flag = others.findLast(({ text }) => /^\s*(?:y|yes|true|x|1)\s*$/i.test(text));
    const own = others.filter(({ text }) => !/^\s*(?:[ynx10-]|yes|no|true|false)\s*$/i.test(text));
    return [{ ...cells, name: plain(cells.name ?? ''), ...(flag && { found: flag.found }), hex }, ...own];
  });
  return { ...keyReading(passages, problems), sheet };
}
