import { and, eq, isNotNull, lte, sql } from 'drizzle-orm';
import { JOURNAL_PREFIX, type Entry, type StoredRecord } from '@/lib/campaign/changes';
import type { Saved } from '@/lib/campaign/migrations/format';
import type { Room } from '@/lib/campaign/records';
import type { Hex } from '@/lib/hex/hex';
import { LIMITS } from '@/lib/terms/limits';
import type { Db } from './database';
import { campaigns, entries, FIRST_MAP, images, notes, pages, records } from './schema';

/** The whole of a campaign. */
export interface Save extends Saved {
  sequence: number;
  notes: { map: string; hex: Hex; text: string }[];
  images: { id: string; bytes: Buffer }[];
}

export const roomOf = (save: Saved) => save.records.find(({ key }) => key === 'room')!.value as Room;

/** PGlite blocks the event loop for as long as one statement takes. */
async function inBatches<Row>(rows: Row[], size: number, write: (batch: Row[]) => PromiseLike<unknown>) {
  for (let start = 0; start < rows.length; start += size) await write(rows.slice(start, start + size));
}

async function fill(tx: Db, campaign: string, save: Save): Promise<void> {
  const owned = <Row>(rows: Row[]) => rows.map((row) => ({ ...row, campaign }));
  const isPage = ({ key }: StoredRecord) => key.startsWith(JOURNAL_PREFIX);
  const present = save.records.filter((record) => !isPage(record));
  const days = save.records.filter(isPage).map(({ key, value }) => ({ day: +key.slice(JOURNAL_PREFIX.length), value }));
  await inBatches(owned(present), 500, (rows) => tx.insert(records).values(rows));
  await inBatches(owned(days), 200, (rows) => tx.insert(pages).values(rows));
  await inBatches(owned(save.notes), 1000, (rows) => tx.insert(notes).values(rows));
  await inBatches(owned(save.images), 1, (rows) => tx.insert(images).values(rows));
  await inBatches(owned(save.entries), 50, (rows) =>
    tx
      .insert(entries)
      .values(rows)
      .onConflictDoUpdate({ target: [entries.campaign, entries.sequence], set: { changes: sql`excluded.changes` } }),
  );
}

/** The same order on any database, whatever its locale. */
const bytewise = (column: unknown) => sql`${column} collate "C"`;

/** The tables of format 1 have no such column. */
const mapOfNote = sql<string>`coalesce(to_json(notes) ->> 'map', ${FIRST_MAP})`;

/** An entry may hold a whole map twice over, and a few hundred of those would make a file too big to read back. */
async function latestEntries(tx: Db, id: string): Promise<Entry[]> {
  const { campaign, sequence, changes } = entries;
  const bytesSince = sql<number>`sum(octet_length(${changes})) over (order by ${sequence} desc)`.as('bytes_since');
  const undoable = tx
    .select({ sequence, changes, bytesSince })
    .from(entries)
    .where(and(eq(campaign, id), isNotNull(changes)))
    .as('undoable');
  return (await tx
    .select({ sequence: undoable.sequence, changes: undoable.changes })
    .from(undoable)
    .where(lte(undoable.bytesSince, LIMITS.savedUndoBytes))
    .orderBy(undoable.sequence)) as Entry[];
}

async function read(tx: Db, id: string): Promise<{ save: Save; playedAt: string } | null> {
  const [campaign] = await tx
    .select({ format: campaigns.format, sequence: campaigns.sequence, playedAt: sql<string>`played_at::text` })
    .from(campaigns)
    .where(eq(campaigns.id, id));
  if (!campaign) return null;
  const live = await tx
    .select({ key: records.key, value: records.value })
    .from(records)
    .where(eq(records.campaign, id))
    .orderBy(bytewise(records.key));
  const days = await tx.select().from(pages).where(eq(pages.campaign, id)).orderBy(pages.day);
  const save: Save = {
    format: campaign.format,
    sequence: campaign.sequence,
    records: [...live, ...days.map(({ day, value }) => ({ key: JOURNAL_PREFIX + day, value }))],
    entries: await latestEntries(tx, id),
    notes: await tx
      .select({ map: mapOfNote, hex: notes.hex, text: notes.text })
      .from(notes)
      .where(eq(notes.campaign, id))
      .orderBy(notes.hex, bytewise(mapOfNote)),
    images: await tx
      .select({ id: images.id, bytes: images.bytes })
      .from(images)
      .where(eq(images.campaign, id))
      .orderBy(bytewise(images.id)),
  };
  return { save, playedAt: campaign.playedAt };
}

/**
 * Whole campaigns, in and out. `read` also makes the backups taken before a migration, so it must work on the tables
 * as every earlier release left them.
 */
export const createSaves = (db: Db) => ({
  read: (id: string) => db.transaction((tx) => read(tx, id), { isolationLevel: 'repeatable read' }),

  /** False, with nothing written, if another campaign has its room code. */
  add: (id: string, owner: string, save: Save): Promise<boolean> =>
    db.transaction(async (tx) => {
      const added = await tx
        .insert(campaigns)
        .values({ id, owner, code: roomOf(save).code, format: save.format, sequence: save.sequence })
        .onConflictDoNothing({ target: campaigns.code })
        .returning({ id: campaigns.id });
      if (added.length > 0) await fill(tx, id, save);
      return added.length > 0;
    }),

  /**
   * False, with nothing written, unless the campaign is still at `sequence`. It moves on to a number that has no entry,
   * which makes every server load it afresh.
   */
  replace: (id: string, sequence: number, save: Save): Promise<boolean> =>
    db.transaction(async (tx) => {
      const next = Math.max(sequence, save.sequence) + 1;
      const moved = await tx
        .update(campaigns)
        .set({ code: roomOf(save).code, format: save.format, sequence: next, playedAt: sql`now()` })
        .where(and(eq(campaigns.id, id), eq(campaigns.sequence, sequence)))
        .returning({ id: campaigns.id });
      if (moved.length === 0) return false;
      for (const table of [records, pages, notes, images]) await tx.delete(table).where(eq(table.campaign, id));
      await tx.update(entries).set({ changes: null }).where(eq(entries.campaign, id));
      await fill(tx, id, save);
      return true;
    }),
});
