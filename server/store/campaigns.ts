import { and, desc, eq, inArray, isNull, like, lt, ne, or, sql } from 'drizzle-orm';
import { campaignFrom } from '@/lib/campaign/changes';
import type { Db } from './database';
import { accounts, campaigns, records } from './schema';

/** Marks a campaign as due a backup, for changes that are not commands. */
export const touch = (db: Db, id: string) =>
  db
    .update(campaigns)
    .set({ playedAt: sql`now()` })
    .where(eq(campaigns.id, id));

const ago = (milliseconds: number) => sql`now() - make_interval(secs => ${milliseconds / 1000})`;

/** The shelf of campaigns: whose they are, and which are deleted or due a backup. */
export const createCampaigns = (db: Db) => ({
  async find(id: string) {
    const rows = await db
      .select({ owner: campaigns.owner, ownerName: accounts.name, deletedAt: campaigns.deletedAt })
      .from(campaigns)
      .innerJoin(accounts, eq(accounts.id, campaigns.owner))
      .where(eq(campaigns.id, id));
    return rows.at(0);
  },

  async withCode(code: string): Promise<string | undefined> {
    const rows = await db
      .select({ id: campaigns.id })
      .from(campaigns)
      .where(and(eq(campaigns.code, code), isNull(campaigns.deletedAt)));
    return rows[0]?.id;
  },

  all: () => db.select({ id: campaigns.id, format: campaigns.format }).from(campaigns),

  /** The last played first, deleted ones included. */
  ownedBy: (owner: string) =>
    db
      .select({ id: campaigns.id, playedAt: campaigns.playedAt, deletedAt: campaigns.deletedAt })
      .from(campaigns)
      .where(eq(campaigns.owner, owner))
      .orderBy(desc(campaigns.playedAt)),

  /** Enough of a campaign to list it by. */
  async cover(id: string) {
    const wanted = or(inArray(records.key, ['room', 'settings', 'day']), like(records.key, 'travellers/%'));
    const { room, settings, day, travellers } = campaignFrom(
      await db
        .select()
        .from(records)
        .where(and(eq(records.campaign, id), wanted)),
    );
    return { room, settings, day, travellers };
  },

  async setDeleted(id: string, deleted: boolean): Promise<void> {
    await db
      .update(campaigns)
      .set({ deletedAt: deleted ? sql`coalesce(${campaigns.deletedAt}, now())` : null })
      .where(eq(campaigns.id, id));
  },

  async eraseDeletedFor(milliseconds: number): Promise<string[]> {
    const rows = await db
      .delete(campaigns)
      .where(lt(campaigns.deletedAt, ago(milliseconds)))
      .returning({ id: campaigns.id });
    return rows.map(({ id }) => id);
  },

  /** Those played since their last backup, once play has paused for `quiet` or has gone unsaved for `longest`. */
  async dueBackup(quiet: number, longest: number): Promise<string[]> {
    const { playedAt, backedUpTo } = campaigns;
    const waited = or(sql`${playedAt} <= ${ago(quiet)}`, lt(backedUpTo, ago(longest)));
    // The clock may have been put back, so play since a backup need not be later than it.
    const rows = await db
      .select({ id: campaigns.id })
      .from(campaigns)
      .where(or(isNull(backedUpTo), and(ne(backedUpTo, playedAt), waited)));
    return rows.map(({ id }) => id);
  },

  /** False if the campaign has been erased. */
  async markBackedUp(id: string, playedAt: string): Promise<boolean> {
    const marked = await db
      .update(campaigns)
      .set({ backedUpTo: sql`${playedAt}::text::timestamptz` })
      .where(eq(campaigns.id, id))
      .returning({ id: campaigns.id });
    return marked.length > 0;
  },
});
