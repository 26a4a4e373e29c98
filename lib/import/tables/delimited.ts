import Papa from 'papaparse';
import { FileRefusal } from '../refusal';
import { tidy } from '../words';
import { holdsRoll, isKnownHeader } from './grid';
import { isHeaderRule } from './pipe-tables';
import { numberedLine } from './numbered-list';
import { isEmptyCell, readRange } from './numbers';

const DELIMITERS = ['\t', ';', ',', '|'];
const SAMPLE_LINES = 200;

/** A space between a separator and an opening quote would hide the quote from the parser. */
const closeUpQuotes = (text: string) => text.replace(/"[^"]*"|([,;]) +(?=")/g, (all, mark?: string) => mark ?? all);

function parse(text: string, delimiter: string): { rows: string[][]; brokenRow: number | null } {
  const { data, errors } = Papa.parse<string[]>(closeUpQuotes(text), { delimiter, newline: '\n' });
  // A row such as `1<tab>"Halt!" cries a guard` is speech, not a quoted cell.
  if (errors.some((error) => error.code === 'InvalidQuotes')) {
    return { rows: text.split('\n').map((line) => line.split(delimiter)), brokenRow: null };
  }
  return { rows: data, brokenRow: errors[0]?.row ?? null };
}

function score(sample: string, delimiter: string): number {
  const rows = parse(sample, delimiter).rows.map((row) => row.map(tidy).filter(Boolean));
  const header = rows.findIndex(isKnownHeader);
  return rows.filter((row, n) => row.length > 1 && (row.some(holdsRoll) || (header >= 0 && n >= header))).length;
}

/** In a file typed by hand, a comma in the last column is seldom quoted. */
function rejoinLastColumn(rows: string[][], delimiter: string): string[][] {
  const entries = rows.filter((row) => row.length > 1 && row.some((cell) => holdsRoll(tidy(cell))));
  const narrowest = entries.reduce((least, row) => Math.min(least, row.length), Infinity);
  const width = rows.reduce(
    (most, row) => (isKnownHeader(row.map(tidy)) ? Math.max(most, row.length) : most),
    narrowest,
  );
  return rows.map((row) =>
    row.length <= width
      ? row
      : [
          ...row.slice(0, width - 1),
          row
            .slice(width - 1)
            .filter(tidy)
            .join(delimiter),
        ],
  );
}

/** The cells of CSV, TSV and their kin; null if the lines are something else. */
export function delimitedCells(lines: readonly string[]): string[][] | null {
  if (lines.some(isHeaderRule)) return null;
  const sample = lines.filter(tidy).slice(0, SAMPLE_LINES);
  const scores = DELIMITERS.map((delimiter) => score(sample.join('\n'), delimiter));
  const best = Math.max(...scores);
  const listed = sample.filter((line) => numberedLine(tidy(line))?.text).length;
  if (best < Math.min(2, sample.length) || best === 0 || best < listed * 0.8 || best * 3 < sample.length) return null;

  const delimiter = DELIMITERS[scores.indexOf(best)]!;
  const { rows, brokenRow } = parse(lines.join('\n'), delimiter);
  if (brokenRow !== null) {
    throw new FileRefusal(`A quotation mark in row ${brokenRow + 1} is never closed. The file may be cut short.`);
  }
  return rejoinLastColumn(rows, delimiter).map((row) => row.map(tidy));
}

/** The cells of a matrix copied from a page, where only spaces part them: "Dire wolf 01-10 — 96-00". */
export function spacedCells(lines: readonly string[]): string[][] | null {
  const rows = lines.map((line) => tidy(line).split(' ')).filter((words) => words[0]);
  const widths = rows.map(
    (words) => words.length - 1 - words.findLastIndex((word) => !readRange(word) && !isEmptyCell(word)),
  );
  const width = widths.at(-1) ?? 0;
  const fits = (n: number) => widths[n] === width && rows[n]!.length > width;
  const first = rows.findIndex((_, n) => fits(n));
  const isHeaded =
    first > 0 || (rows.length > 2 && rows.some((words) => words.slice(-width).some((word) => /\d\D\d/.test(word))));
  if (width < 2 || first < 0 || !isHeaded || first > 3 || !rows.every((_, n) => n < first || fits(n))) return null;
  return rows.map((words, n) =>
    n < first - 1 ? [words.join(' ')] : [words.slice(0, -width).join(' '), ...words.slice(-width)],
  );
}
