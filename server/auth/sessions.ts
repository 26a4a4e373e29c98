import { DrizzlePostgreSQLAdapter } from '@lucia-auth/adapter-drizzle';
import { and, gt, sql } from 'drizzle-orm';
import { Lucia, TimeSpan } from 'lucia';
import { hashOf, newSecret } from '../ids';
import type { Account } from '../store/accounts';
import { isAnyOf, type Db } from '../store/database';
import { accounts, sessions } from '../store/schema';

export interface Session {
  id: string;
  account: Account;
}

/** Days without a visit after which a GM must sign in again. */
const LIFETIME = 90;

export type Sessions = ReturnType<typeof createSessions>;

/** The only file that knows Lucia. Lucia would store a token as it is, so it is only ever given the token's hash. */
export function createSessions(db: Db) {
  const lucia = new Lucia(new DrizzlePostgreSQLAdapter(db, sessions, accounts), {
    sessionExpiresIn: new TimeSpan(LIFETIME, 'd'),
    getUserAttributes: (row) => ({ name: (row as Account).name }),
  });
  return {
    /** The token for the browser's cookie. */
    async start(account: string): Promise<string> {
      const token = newSecret();
      await lucia.createSession(account, {}, { sessionId: hashOf(token) });
      return token;
    },

    async find(token: string | undefined): Promise<Session | null> {
      if (!token) return null;
      const { session, user } = await lucia.validateSession(hashOf(token));
      return session && { id: session.id, account: user as Account };
    },

    /** Those of these sessions that have not ended. */
    async live(ids: string[]): Promise<Set<string>> {
      const rows = await db
        .select({ id: sessions.id })
        .from(sessions)
        .where(and(isAnyOf(sessions.id, ids), gt(sessions.expiresAt, sql`now()`)));
      return new Set(rows.map(({ id }) => id));
    },

    end: (id: string) => lucia.invalidateSession(id),

    async endAll(account: string, except?: string): Promise<void> {
      for (const { id } of await lucia.getUserSessions(account)) if (id !== except) await lucia.invalidateSession(id);
    },

    eraseExpired: () => lucia.deleteExpiredSessions(),
  };
}
