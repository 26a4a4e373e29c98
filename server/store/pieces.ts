import { setImmediate } from 'node:timers/promises';
import pLimit from 'p-limit';
import { JOURNAL_PREFIX } from '@/lib/campaign/changes';
import type { Saved } from '@/lib/campaign/migrations/format';
import type { Hex } from '@/lib/hex/hex';

// The built-in database runs on the server's own thread, so every table waits for as long as one statement takes.
// A whole campaign therefore goes in and out in small pieces, and only one piece is in memory at a time.

/** The whole of a campaign. */
export interface Save extends Saved {
  sequence: number;
  /** Only format 1 has any. */
  notes: { hex: Hex; text: string }[];
  images: { id: string; bytes: Buffer }[];
}

/** The database's tables that hold a campaign, in the order in which a file has them. */
export const PARTS = ['records', 'pages', 'entries', 'notes', 'images'] as const;
export type Part = (typeof PARTS)[number];

export type Key = string | number;

/** A row as it is stored: JSON text, a note's text or a slice of an image. */
export interface Row {
  key: Key;
  value: string | Uint8Array;
}

export interface Piece {
  part: Part;
  rows: Row[];
}

export type Pieces = AsyncIterable<Piece> | Iterable<Piece>;

/** The byte count is a multiple of three, so that the slices of an image can be turned into base64 one by one. */
const PIECE = { rows: 200, bytes: 3 * 2 ** 17 };

/** Rows that can be read in the time that it takes to write a piece. */
export const READ_AT_ONCE = 500;

/** An item that is bigger than a piece gets one to itself. */
export function* inBatches<Item>(
  items: Iterable<Item>,
  sizeOf: (item: Item) => number,
  most = PIECE.rows,
): Generator<Item[]> {
  let batch: Item[] = [];
  let bytes = 0;
  for (const item of items) {
    const size = sizeOf(item);
    if (batch.length === most || (batch.length > 0 && bytes + size > PIECE.bytes)) {
      yield batch;
      [batch, bytes] = [[], 0];
    }
    batch.push(item);
    bytes += size;
  }
  if (batch.length > 0) yield batch;
}

/** The keys of rows that are to be removed or moved, which takes much less than writing them. */
export const inLightBatches = (rows: Iterable<{ key: Key; bytes: number }>): Key[][] =>
  Array.from(
    inBatches(rows, ({ bytes }) => bytes / 4),
    (batch) => batch.map(({ key }) => key),
  );

const oneAtATime = pLimit(1);

/** Does one piece of work once the tables have had their turn, however many campaigns are going in or out. */
export const betweenTurns = <Result>(work: () => PromiseLike<Result>): Promise<Result> =>
  oneAtATime(async () => {
    await setImmediate();
    return work();
  });

/** An image is kept as the rows `ID`, `ID 0001`, `ID 0002` and so on. The first release kept all of it in `ID`. */
export function* slicesOf(id: string, bytes: Uint8Array): Generator<{ key: string; value: Uint8Array }> {
  for (let slice = 0; slice === 0 || slice * PIECE.bytes < bytes.length; slice++)
    yield {
      key: slice === 0 ? id : `${id} ${String(slice).padStart(4, '0')}`,
      // It is a copy, since a view would take the whole image along to another thread.
      value: new Uint8Array(bytes.subarray(slice * PIECE.bytes, (slice + 1) * PIECE.bytes)),
    };
}

export const imageIn = (sliceKey: Key): string => String(sliceKey).split(' ', 1)[0]!;

export const recordKey = (part: Part, key: Key): string => (part === 'pages' ? JOURNAL_PREFIX + key : String(key));

/** Where the record with this key is stored. */
export const placeOf = (key: string): { part: 'pages' | 'records'; key: Key } =>
  key.startsWith(JOURNAL_PREFIX)
    ? { part: 'pages', key: Number(key.slice(JOURNAL_PREFIX.length)) }
    : { part: 'records', key };

function* rowsOf(save: Save, part: Part): Generator<Row> {
  if (part === 'images') for (const { id, bytes } of save.images) yield* slicesOf(id, bytes);
  else if (part === 'notes') for (const note of save.notes) yield { key: note.hex, value: note.text };
  else if (part === 'entries')
    for (const { sequence, changes } of save.entries) yield { key: sequence, value: JSON.stringify(changes) };
  else
    for (const record of save.records) {
      const place = placeOf(record.key);
      if (place.part === part) yield { key: place.key, value: JSON.stringify(record.value) };
    }
}

export function* piecesOf(save: Save): Generator<Piece> {
  for (const part of PARTS)
    for (const rows of inBatches(rowsOf(save, part), ({ value }) => value.length)) yield { part, rows };
}

export async function saveFrom({ format, sequence }: Pick<Save, 'format' | 'sequence'>, pieces: Pieces): Promise<Save> {
  const save: Save = { format, sequence, records: [], entries: [], notes: [], images: [] };
  const slices = new Map<string, Uint8Array[]>();
  for await (const { part, rows } of pieces)
    for (const { key, value } of rows)
      if (typeof value !== 'string') slices.getOrInsert(imageIn(key), []).push(value);
      else if (part === 'notes') save.notes.push({ hex: Number(key), text: value });
      else if (part === 'entries') save.entries.push({ sequence: Number(key), changes: JSON.parse(value) });
      else save.records.push({ key: recordKey(part, key), value: JSON.parse(value) });
  for (const [id, bytes] of slices) save.images.push({ id, bytes: Buffer.concat(bytes) });
  return save;
}

/** The bytes that a campaign takes up. Its text is its records and journal. */
export type Size = Record<'text' | 'undo' | 'images', number>;

export const COUNTED_AS: Record<Part, keyof Size> = {
  records: 'text',
  pages: 'text',
  entries: 'undo',
  notes: 'text',
  images: 'images',
};

export const noSize = (): Size => ({ text: 0, undo: 0, images: 0 });

export function sizeOf(save: Save): Size {
  const size = noSize();
  for (const part of PARTS)
    for (const { value } of rowsOf(save, part)) size[COUNTED_AS[part]] += Buffer.byteLength(value);
  return size;
}
