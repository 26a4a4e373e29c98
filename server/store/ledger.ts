import { and, desc, eq, gte, isNull, lt } from 'drizzle-orm';
import { campaignFrom, isKeyEntry, type Change, type Entry, type StoredRecord } from '@/lib/campaign/changes';
import { outlinedFrom, wholeKeys, type Keys } from '@/lib/campaign/outlined';
import { FIRST_VOLUME, pageNumber, PAGES_A_VOLUME } from '@/lib/campaign/records/volume';
import type { Campaign } from '@/lib/campaign/campaign';
import { recordFrom, type WrittenChange } from '../record-json';
import { commitEntry } from './commit';
import type { Database, Db } from './database';
import { campaigns, entries, pages } from './schema';
import { OVERTAKEN, piecesAt } from './snapshot';

type JournalPage = Campaign['journal'][string];

/** What has happened to a campaign since a place in its sequence. */
export interface News {
  sequence: number;
  /** Null if they are no longer all there, so that the campaign must be loaded afresh. */
  entries: Entry[] | null;
  /** The command that was asked about has been committed. */
  committed: boolean;
}

export type Ledger = ReturnType<typeof createLedger>;

const live = (id: string) => and(eq(campaigns.id, id), isNull(campaigns.deletedAt));

/** A long key makes the records large, so they are read in pieces, between which other tables play. */
async function* recordsAt(db: Db, id: string, sequence: number, isWanted = (_: { key: string }) => true) {
  for await (const { rows } of piecesAt(db, id, sequence, ['records']))
    yield (rows as { key: string; value: string }[])
      .filter(isWanted)
      .map(({ key, value }): StoredRecord => ({ key, value: recordFrom(key, value) }));
}

/** A campaign in play. Each read sees one moment. A deleted campaign reads as null. */
export const createLedger = (database: Database, server: string, { db, query } = database) => ({
  /** Its keys are in outline. */
  async load(id: string): Promise<{ owner: string; sequence: number; campaign: Campaign } | null> {
    for (;;) {
      const [found] = await db
        .select({ owner: campaigns.owner, sequence: campaigns.sequence })
        .from(campaigns)
        .where(live(id));
      if (!found) return null;
      try {
        const campaign = await outlinedFrom(recordsAt(db, id, found.sequence));
        return campaign.room ? { ...found, campaign } : null;
      } catch (error) {
        if (error !== OVERTAKEN) throw error;
      }
    }
  },

  /** The whole keys as they were at `sequence`. It throws `OVERTAKEN` if that can no longer be told. */
  async keysAt(id: string, sequence: number): Promise<Keys> {
    const pieces = await Array.fromAsync(recordsAt(db, id, sequence, isKeyEntry));
    return wholeKeys(campaignFrom(pieces.flat()));
  },

  commit: (id: string, sequence: number, changes: readonly WrittenChange[], command: string) =>
    commitEntry(database, server, id, sequence, changes, command),

  async news(id: string, since: number, command = ''): Promise<News | null> {
    const rows = await query<{ latest: number; committed: boolean; sequence: number; changes: string | null }>(
      `select c.sequence as latest, e.sequence, e.changes,
         exists (select from entries where campaign = $1 and command = $3) as committed
       from campaigns c left join entries e on e.campaign = c.id and e.sequence > $2 and e.changes is not null
       where c.id = $1 and c.deleted_at is null order by e.sequence`,
      [id, since, command],
    );
    if (!rows[0]) return null;
    const { latest, committed } = rows[0];
    const found = rows.flatMap(({ sequence, changes }) => (changes ? { sequence, changes: JSON.parse(changes) } : []));
    return { sequence: latest, entries: found.length === latest - since ? found : null, committed };
  },

  /** By campaign, leaving out any that are gone. */
  async sequences(ids: string[]): Promise<Map<string, number>> {
    const rows = await query<{ id: string; sequence: number }>(
      `select id, sequence from campaigns where id = any(string_to_array($1, ' ')) and deleted_at is null`,
      [ids.join(' ')],
    );
    return new Map(rows.map(({ id, sequence }) => [id, sequence]));
  },

  async entryAt(id: string, sequence: number): Promise<Entry | null> {
    const [row] = await db
      .select({ changes: entries.changes })
      .from(entries)
      .where(and(eq(entries.campaign, id), eq(entries.sequence, sequence)));
    return row?.changes ? { sequence, changes: row.changes as Change[] } : null;
  },

  /** Whatever removes an image, or part of one that is still arriving, removes its first slice. */
  hasImage: async (id: string, image: string): Promise<boolean> =>
    (await query('select id from images where campaign = $1 and id = $2', [id, image])).length > 0,

  /** Newest first, from one party's volume. */
  async pagesBefore(id: string, day: number, most: number, volume = FIRST_VOLUME): Promise<JournalPage[]> {
    const [first, end] = [pageNumber(volume, 0), pageNumber(volume, Math.min(day, PAGES_A_VOLUME))];
    const rows = await db
      .select({ value: pages.value })
      .from(pages)
      .where(and(eq(pages.campaign, id), gte(pages.day, first), lt(pages.day, end)))
      .orderBy(desc(pages.day))
      .limit(most);
    return rows.map(({ value }) => value as JournalPage);
  },
});
