import { and, desc, eq, gt, inArray, isNull, like, lt, ne, not, or, sql } from 'drizzle-orm';
import { campaignFrom } from '@/lib/campaign/changes';
import type { Db } from './database';
import { finishReplacing, isPledged } from './replacing';
import { accounts, campaigns, records } from './schema';

/** Marks a campaign as due a backup, for changes that are not commands. */
export const touch = (db: Db, id: string) =>
  db
    .update(campaigns)
    .set({ playedAt: sql`now()` })
    .where(eq(campaigns.id, id));

/** The format of a campaign that is being written or erased a piece at a time. Nobody is shown it. */
export const UNFINISHED = 0;

/** Milliseconds after which an unfinished campaign is taken to be a dead server's. */
const ABANDONED_AFTER = 3_600_000;

const isFinished = ne(campaigns.format, UNFINISHED);

const ago = (milliseconds: number) => sql`clock_timestamp() - make_interval(secs => ${milliseconds / 1000})`;

/** The shelf of campaigns: whose they are, and which are deleted or due a backup. */
export const createCampaigns = (db: Db) => ({
  async find(id: string) {
    const rows = await db
      .select({ owner: campaigns.owner, ownerName: accounts.name, deletedAt: campaigns.deletedAt })
      .from(campaigns)
      .innerJoin(accounts, eq(accounts.id, campaigns.owner))
      .where(and(eq(campaigns.id, id), isFinished));
    return rows.at(0);
  },

  async withCode(code: string): Promise<string | undefined> {
    const rows = await db
      .select({ id: campaigns.id })
      .from(campaigns)
      .where(and(eq(campaigns.code, code), isNull(campaigns.deletedAt)));
    return rows[0]?.id;
  },

  all: () => db.select({ id: campaigns.id, format: campaigns.format }).from(campaigns).where(isFinished),

  /** The last played first, deleted ones included. */
  ownedBy: (owner: string) =>
    db
      .select({ id: campaigns.id, playedAt: campaigns.playedAt, deletedAt: campaigns.deletedAt })
      .from(campaigns)
      .where(and(eq(campaigns.owner, owner), isFinished))
      .orderBy(desc(campaigns.playedAt)),

  /** Enough of a campaign to list it by. */
  async cover(id: string) {
    await finishReplacing(db, id);
    const wanted = or(
      inArray(records.key, ['room', 'ruleset', 'spotlight']),
      like(records.key, 'days/%'),
      like(records.key, 'travellers/%'),
    );
    const { room, ruleset, spotlight, days, travellers } = campaignFrom(
      await db
        .select({ key: records.key, value: records.value })
        .from(records)
        .where(and(eq(records.campaign, id), wanted)),
    );
    return { room, ruleset, day: days[spotlight]!, travellers };
  },

  /** The latest day that any party has reached. The backup before an upgrade asks this of format 1, whose key is `day`. */
  async latestDay(id: string): Promise<number> {
    await finishReplacing(db, id);
    const days = await db
      .select({ value: records.value })
      .from(records)
      .where(and(eq(records.campaign, id), or(like(records.key, 'days/%'), eq(records.key, 'day'))));
    return Math.max(1, ...days.map(({ value }) => (value as { number: number }).number));
  },

  async setDeleted(id: string, deleted: boolean): Promise<void> {
    await db
      .update(campaigns)
      .set({ deletedAt: deleted ? sql`coalesce(${campaigns.deletedAt}, now())` : null })
      .where(eq(campaigns.id, id));
  },

  /** Those that have been deleted for so long, and those that a server which died left unfinished. */
  async expired(deletedFor: number): Promise<string[]> {
    const isAbandoned = and(eq(campaigns.format, UNFINISHED), lt(campaigns.deletedAt, ago(ABANDONED_AFTER)));
    const rows = await db
      .select({ id: campaigns.id })
      .from(campaigns)
      .where(and(not(isPledged), or(lt(campaigns.deletedAt, ago(deletedFor)), isAbandoned)));
    return rows.map(({ id }) => id);
  },

  /** Those played since their last backup, once play has paused for `quiet` or has gone unsaved for `longest`. */
  async dueBackup(quiet: number, longest: number, only?: string): Promise<string[]> {
    const { playedAt, backedUpTo } = campaigns;
    const waited = or(sql`${playedAt} <= ${ago(quiet)}`, lt(backedUpTo, ago(longest)));
    // If the clock has been put back, there is no telling how long it has been, and play may seem older than its backup.
    const isAhead = or(gt(playedAt, ago(0)), gt(backedUpTo, ago(0)));
    const isDue = or(isNull(backedUpTo), and(ne(backedUpTo, playedAt), or(waited, isAhead)));
    const rows = await db
      .select({ id: campaigns.id })
      .from(campaigns)
      .where(and(isFinished, isDue, only === undefined ? undefined : eq(campaigns.id, only)));
    return rows.map(({ id }) => id);
  },

  /** False if the campaign has been erased. */
  async markBackedUp(id: string, playedAt: string): Promise<boolean> {
    const marked = await db
      .update(campaigns)
      .set({ backedUpTo: sql`${playedAt}::text::timestamptz` })
      .where(and(eq(campaigns.id, id), isFinished))
      .returning({ id: campaigns.id });
    return marked.length > 0;
  },
});
