import { eq, sql } from 'drizzle-orm';
import type { Change } from '@/lib/campaign/changes';
import { LIMITS } from '@/lib/input/limits';
import { Refused } from '@/lib/input/refusals';
import type { Db } from './database';
import { inBatches, PARTS, placeOf, READ_AT_ONCE, type Key, type Part, type Piece, type Row } from './pieces';
import { finishReplacing } from './replacing';
import { byKey, listRows, readRows, type Listed } from './rows';
import { campaigns } from './schema';

/** Where a campaign stood when it was read. A command moves `sequence`, and any change at all moves `playedAt`. */
export interface Moment {
  format: number;
  sequence: number;
  playedAt: string;
}

export interface Snapshot extends Moment {
  pieces: AsyncGenerator<Piece>;
}

export const OVERTAKEN = new Refused(
  'stale',
  'The campaign was replaced or erased while it was being saved. Try again.',
);

async function momentOf(db: Db, id: string): Promise<Moment | undefined> {
  const rows = await db
    .select({ format: campaigns.format, sequence: campaigns.sequence, playedAt: sql<string>`played_at::text` })
    .from(campaigns)
    .where(eq(campaigns.id, id));
  return rows[0];
}

/** An entry may hold a whole map twice over, and a few hundred of those would make a file too big to read back. */
function latestEntries(entries: Listed[], sequence: number): Listed[] {
  let bytes = 0;
  const newestFirst = entries.filter(({ key }) => Number(key) <= sequence).reverse();
  return newestFirst.filter((entry) => (bytes += entry.bytes) <= LIMITS.savedUndoBytes).reverse();
}

/**
 * The campaign as it was at `sequence`. Nothing is locked, and play goes on between the pieces. A record that has
 * changed since is taken from the first entry that changed it, which holds it as it was before.
 */
export async function* piecesAt(
  db: Db,
  id: string,
  sequence: number,
  parts: readonly Part[] = PARTS,
): AsyncGenerator<Piece> {
  const earlier = new Map(PARTS.map((part) => [part, new Map<Key, string | null>()]));
  let seen = sequence;

  async function catchUp(): Promise<void> {
    const now = await momentOf(db, id);
    if (!now || now.format === 0) throw OVERTAKEN;
    while (seen < now.sequence) {
      const [entry] = await readRows(db, id, 'entries', [++seen]);
      if (!entry) throw OVERTAKEN;
      for (const change of JSON.parse(entry.value as string) as Change[]) {
        const { part, key } = placeOf(change.key);
        const known = earlier.get(part)!;
        if (!known.has(key)) known.set(key, change.before === null ? null : JSON.stringify(change.before));
      }
    }
  }

  async function rowsIn(part: Part): Promise<Listed[]> {
    const listed = await listRows(db, id, part);
    await catchUp();
    if (part === 'entries') return latestEntries(listed, sequence);
    const changed = earlier.get(part)!;
    const former = [...changed].map(([key, value]) => ({ key, bytes: value?.length ?? 0 }));
    return [...listed.filter(({ key }) => !changed.has(key)), ...former].sort(byKey);
  }

  await finishReplacing(db, id);
  for (const part of parts)
    for (const batch of inBatches(await rowsIn(part), ({ bytes }) => bytes, READ_AT_ONCE)) {
      const keys = batch.map(({ key }) => key);
      const stored = new Map((await readRows(db, id, part, keys)).map(({ key, value }) => [key, value]));
      await catchUp();
      const changed = earlier.get(part)!;
      const rows = keys.map((key) => ({ key, value: (changed.has(key) ? changed : stored).get(key) ?? null }));
      yield { part, rows: rows.filter((row): row is Row => row.value !== null) };
    }
}

export async function snapshotOf(db: Db, id: string): Promise<Snapshot | null> {
  const moment = await momentOf(db, id);
  return moment ? { ...moment, pieces: piecesAt(db, id, moment.sequence) } : null;
}
