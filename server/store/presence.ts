import { and, eq, gt, lt, ne, sql } from 'drizzle-orm';
import { isAnyOf, type Db } from './database';
import { presence } from './schema';

/** A server renews its rows at each sweep, so this must be a few sweeps long. */
const LIFETIME = sql`interval '15 seconds'`;

/** Which servers have a table open, and which players are connected through each. */
export function createPresence(db: Db, server: string) {
  return {
    /** `here` is by campaign. */
    async announce(here: Map<string, string[]>): Promise<void> {
      // The rows go as one value, since the query builder would hold up every table while it wrote out thousands.
      // They are written in one order, so that two announcements cannot deadlock.
      await db.execute(sql`
        insert into presence (campaign, server, logins, expires_at)
        select row->>0, ${server}, row->>1, now() + ${LIFETIME}
        from json_array_elements(${JSON.stringify([...here])}::text::json) as row order by 1
        on conflict (campaign, server) do update set logins = excluded.logins, expires_at = excluded.expires_at`);
    },

    /** By campaign: the logins connected through other servers. */
    async elsewhere(campaigns: string[]): Promise<Map<string, string[]>> {
      const rows = await db
        .select()
        .from(presence)
        .where(
          and(isAnyOf(presence.campaign, campaigns), ne(presence.server, server), gt(presence.expiresAt, sql`now()`)),
        );
      const found = new Map(campaigns.map((campaign) => [campaign, [] as string[]]));
      for (const { campaign, logins } of rows) found.get(campaign)!.push(...(logins as string[]));
      return found;
    },

    async withdraw(): Promise<void> {
      await db.delete(presence).where(eq(presence.server, server));
    },

    async eraseExpired(): Promise<void> {
      await db.delete(presence).where(lt(presence.expiresAt, sql`now()`));
    },
  };
}
