import { and, eq, gt, inArray, lt, ne, sql } from 'drizzle-orm';
import type { Db } from './database';
import { presence } from './schema';

/** A server renews its rows at each sweep, so this must be a few sweeps long. */
const LIFETIME = sql`interval '15 seconds'`;

/** Which servers have a table open, and which players are connected through each. */
export function createPresence(db: Db, server: string) {
  return {
    /** `here` is by campaign. */
    async announce(here: Map<string, string[]>): Promise<void> {
      const expiresAt = sql`now() + ${LIFETIME}`;
      // In one order, so that two announcements cannot deadlock.
      const rows = [...here.keys()].sort().map((id) => ({ campaign: id, server, logins: here.get(id), expiresAt }));
      await db
        .insert(presence)
        .values(rows)
        .onConflictDoUpdate({
          target: [presence.campaign, presence.server],
          set: { logins: sql`excluded.logins`, expiresAt },
        });
    },

    /** By campaign: the logins connected through other servers. */
    async elsewhere(campaigns: string[]): Promise<Map<string, string[]>> {
      const rows = await db
        .select()
        .from(presence)
        .where(
          and(inArray(presence.campaign, campaigns), ne(presence.server, server), gt(presence.expiresAt, sql`now()`)),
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
