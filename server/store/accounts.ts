import { eq } from 'drizzle-orm';
import type { Db } from './database';
import { accounts } from './schema';

export interface Account {
  id: string;
  name: string;
}

export const foldName = (name: string) => name.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ').trim();

export const createAccounts = (db: Db) => ({
  /** False if the name is taken. */
  async add(account: Account, passwordHash: string): Promise<boolean> {
    const added = await db
      .insert(accounts)
      .values({ ...account, folded: foldName(account.name), passwordHash })
      .onConflictDoNothing()
      .returning({ id: accounts.id });
    return added.length > 0;
  },

  withId: async (id: string): Promise<Account | undefined> =>
    (await db.select({ id: accounts.id, name: accounts.name }).from(accounts).where(eq(accounts.id, id))).at(0),

  named: async (name: string) =>
    (
      await db
        .select()
        .from(accounts)
        .where(eq(accounts.folded, foldName(name)))
    ).at(0),

  async setPassword(id: string, passwordHash: string): Promise<void> {
    await db.update(accounts).set({ passwordHash }).where(eq(accounts.id, id));
  },

  /** Its sessions and campaigns go with it. */
  async erase(id: string): Promise<void> {
    await db.delete(accounts).where(eq(accounts.id, id));
  },
});
