import Papa from 'papaparse';
import { FileRefusal } from '../refusal';
import { findSheet, readSheet } from './columns';
import type { KeyReading } from './key-reading';
import { readDocument } from './notes';

const DELIMITERS = ['\t', ';', ','];

const pipeCells = (lines: readonly string[]): string[][] =>
  lines
    .filter((line) => line.includes('|') && /[^\s|:-]/.test(line))
    .map((line) =>
      line
        .trim()
        .replace(/^\||\|$/g, '')
        .split(/(?<!\\)\|/)
        .map((cell) => cell.replaceAll('\\|', '|').replace(/<br ?\/?>/gi, '\n')),
    );

function readCells(lines: readonly string[], expected: boolean): KeyReading | null {
  for (const delimiter of DELIMITERS) {
    const { data, errors } = Papa.parse<string[]>(lines.join('\n'), { delimiter, newline: '\n' });
    const sheet = findSheet(data, expected);
    if (
      !sheet ||
      sheet.matches.length < 2 ||
      sheet.rows.filter((row) => row.length > 1).length * 2 < sheet.rows.filter((row) => row.some(Boolean)).length
    )
      continue;
    if (errors.length === 0) return readSheet(sheet);
    // Copied cells have no quoting, so a quotation mark there is speech.
    const plain =
      delimiter === '\t' &&
      findSheet(
        lines.map((line) => line.split('\t')),
        expected,
      );
    if (plain) return readSheet(plain);
    throw new FileRefusal(`A quotation mark in row ${errors[0]!.row! + 1} is out of place or never closed.`);
  }
  const sheet = findSheet(pipeCells(lines), expected);
  return sheet && readSheet(sheet);
}

/** The key in a text, as cells or as prose; null if it holds none. `expected` says that the GM has called it one. */
export function readKey(lines: readonly string[], path: string, expected: boolean): KeyReading | null {
  const prose = () => readDocument({ path, text: lines.join('\n') }, expected);
  const hasHexHeadings = !/\.[ct]sv$/i.test(path) && lines.some((line) => /^(?:#+ .*\d\d\.?\d\d|hex: )/i.test(line));
  return (hasHexHeadings ? prose() : null) ?? readCells(lines, expected) ?? prose();
}
