import { unzipSync } from 'fflate';
import Papa from 'papaparse';
import readWorkbook from 'read-excel-file/universal';
import { LIMITS } from '@/lib/input/limits';
import { decodeText } from './decode';
import { findSheet, readSheet } from './key/columns';
import type { KeyReading } from './key/key-reading';
import { readNotes } from './key/notes';
import { refuseStranger } from './other-programs';
import { withPercentsAsShown } from './percent-cells';
import type { Kind, Reading } from './reading';
import { FileRefusal, MEGABYTE } from './refusal';
import { readTextTables } from './tables/text';
import { linesOf, quoted } from './words';

/** A vault's settings, its bin and its pictures are no part of its key. */
export const isNote = (path: string): boolean =>
  /\.(?:md|markdown|txt)$/i.test(path) && !/(?:^|[\\/])(?:\.|__MACOSX)/.test(path);

export function refuseUnpacked(bytes: number): void {
  if (bytes > LIMITS.unpackedMegabytes * MEGABYTE)
    throw new FileRefusal(`This holds too much: the limit is ${LIMITS.unpackedMegabytes} MB, unpacked.`);
}

/** The key in some notes, each given as its path and its bytes. */
export const readFolder = (files: readonly (readonly [string, Uint8Array])[]): KeyReading =>
  readNotes(files.map(([path, bytes]) => ({ path, text: decodeText(bytes).text ?? '' })));

const cellText = (cell: unknown) => (cell instanceof Date ? cell.toISOString().slice(0, 10) : String(cell ?? ''));

const openWorkbook = async (bytes: Uint8Array) => readWorkbook(Uint8Array.from(withPercentsAsShown(bytes)).buffer);

async function readSheets(bytes: Uint8Array, name: string, wanted?: Kind): Promise<Reading> {
  const book = await openWorkbook(bytes).catch(() => {
    throw new FileRefusal('This workbook is damaged. Save it again, or save it as CSV.');
  });
  const sheets = book
    .map(({ sheet, data }) => ({ title: sheet, cells: data.map((row) => row.map(cellText)) }))
    .filter(({ cells }) => cells.length > 0)
    .map((each) => ({ ...each, key: findSheet(each.cells, wanted === 'key') }));
  const keyed = sheets.find(({ key }) => key);
  if (keyed && (wanted !== 'tables' || sheets.every(({ key }) => key))) {
    const reading = readSheet(keyed.key!);
    if (sheets.length > 1) reading.problems.push(`Only the sheet ${quoted(keyed.title)} was read.`);
    return reading;
  }

  const problems: string[] = [];
  const tables = sheets.flatMap(({ title, cells, key }) => {
    try {
      if (key) throw new FileRefusal('It is a hex key.');
      const lines = linesOf(Papa.unparse(cells, { delimiter: '\t' }));
      const reading = readTextTables(lines, /^Sheet ?\d+$/.test(title) ? name : `${title}.xlsx`);
      problems.push(...reading.problems);
      return reading.tables;
    } catch (error) {
      if (!(error instanceof FileRefusal)) throw error;
      problems.push(`The sheet ${quoted(title)} was left out. ${error.message}`);
      return [];
    }
  });
  if (tables.length === 0) throw new FileRefusal(problems[0] ?? 'This workbook is empty.');
  return { kind: 'tables', tables, problems };
}

/** Reads an Excel workbook, or a zip of notes. */
export async function readZip(bytes: Uint8Array, name: string, wanted?: Kind): Promise<Reading> {
  let [size, isWorkbook] = [0, false];
  let notes: Record<string, Uint8Array>;
  try {
    notes = unzipSync(bytes, {
      filter({ name: path, originalSize }) {
        isWorkbook ||= path === 'xl/workbook.xml';
        refuseUnpacked((size += originalSize));
        return isNote(path);
      },
    });
  } catch (error) {
    if (error instanceof FileRefusal) throw error;
    refuseStranger({ name });
    throw new FileRefusal('This file is cut short or damaged. Save it again.');
  }
  if (isWorkbook) return readSheets(bytes, name, wanted);
  refuseStranger({ name });
  return readFolder(Object.entries(notes));
}
