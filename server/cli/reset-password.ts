import { hashPassword } from '../auth/passwords';
import { createSessions } from '../auth/sessions';
import type { Config } from '../config';
import { Fatal } from '../fatal';
import { newId } from '../ids';
import { openMigrated } from '../saves/migrate';

/** The password is made up here, so that none is left in a shell's history. */
export async function resetPassword(config: Config, name: string): Promise<void> {
  const store = await openMigrated(config);
  try {
    const account = await store.accounts.named(name);
    if (!account) throw new Fatal(`No account is named “${name}”.`);
    const password = newId();
    await store.accounts.setPassword(account.id, await hashPassword(password));
    await createSessions(store.database.db).endAll(account.id);
    await store.tell('sessions', account.id);
    console.log(`${account.name} can now sign in with this password, and then change it: ${password}`);
  } finally {
    await store.database.close();
  }
}
