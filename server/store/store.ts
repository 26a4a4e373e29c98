import { readMigrationFiles } from 'drizzle-orm/migrator';
import type { Config } from '../config';
import { Fatal } from '../fatal';
import { newId } from '../ids';
import { createAccounts } from './accounts';
import { createCampaigns } from './campaigns';
import { CHANNEL, type Database } from './database';
import { createImages } from './images';
import { createLedger } from './ledger';
import { createPresence } from './presence';
import { createSaves } from './saves';
import { createSizes } from './sizes';

/** What one server tells the others. It says only where to look: a notice that is lost costs a few seconds. */
export type Notice =
  | [about: 'campaign', id: string, sequence?: string]
  | [about: 'presence', campaign: string]
  | [about: 'sessions', account: string];

export type Store = ReturnType<typeof storeOn>;

/** `server` names this process among any others on the same database. */
const storeOn = (database: Database, server = newId()) => ({
  database,
  accounts: createAccounts(database.db),
  campaigns: createCampaigns(database.db),
  ledger: createLedger(database, server),
  saves: createSaves(database),
  sizes: createSizes(database.db),
  images: createImages(database),
  presence: createPresence(database.db, server),

  async tell(...notice: Notice): Promise<void> {
    if (database.shared) await database.query('select pg_notify($1, $2)', [CHANNEL, notice.join(' ')]);
  },
  listen: (hear: (notice: Notice) => void) => database.listen((payload) => hear(payload.split(' ') as Notice)),

  /** Whether the tables are yet to be made, older than this release's, or current. Newer ones are refused. */
  async age(migrationsFolder: string): Promise<'empty' | 'older' | 'current'> {
    const log = 'drizzle.__drizzle_migrations';
    const [made] = await database.query<{ yes: boolean }>('select to_regclass($1) is not null as yes', [log]);
    if (!made!.yes) return 'empty';
    const [applied] = await database.query<{ count: number }>(`select count(*)::int from ${log}`, []);
    const known = readMigrationFiles({ migrationsFolder }).length;
    if (applied!.count > known) throw new Fatal(NEWER_RELEASE);
    return applied!.count === 0 ? 'empty' : applied!.count < known ? 'older' : 'current';
  },
});

export const NEWER_RELEASE = 'A newer release of Hexmarch has used this database, so upgrade this one to open it.';

/** Each driver is loaded only if it is used. The tables may not be there yet: see `openMigrated`. */
export const openStore = async ({ databaseUrl, dataDir }: Config): Promise<Store> =>
  storeOn(
    databaseUrl
      ? await (await import('./postgres')).openPostgres(databaseUrl)
      : await (await import('./embedded')).openEmbedded(dataDir),
  );
