import { drizzle } from 'drizzle-orm/postgres-js';
import { migrate } from 'drizzle-orm/postgres-js/migrator';
import postgres from 'postgres';
import { Fatal, reasonOf } from '../failure';
import { CHANNEL, type Database } from './database';

/** Any number that other programs on the same database are unlikely to lock. */
const MIGRATION_LOCK = 4_839_627_401;

export async function openPostgres(url: string): Promise<Database> {
  // In seconds, and short: a table would rather be told that the database is away than wait for it.
  const client = postgres(url, { onnotice: false, connect_timeout: 3, queue_timeout: 5, backoff: 0.25 });
  try {
    await client`select`;
  } catch (error) {
    await client.end({ timeout: 0 });
    throw new Fatal(`The database in DATABASE_URL could not be reached (${reasonOf(error)}).`);
  }
  const db = drizzle(client);
  return {
    db,
    shared: true,
    query: (text, values) => client.unsafe(text, values as never[], { prepare: true }),
    async alone(work) {
      await client.begin(async (holder) => {
        await holder`select pg_advisory_xact_lock(${MIGRATION_LOCK})`;
        await work();
      });
    },
    migrate: (migrationsFolder) => migrate(db, { migrationsFolder }),
    listen: async (hear) => void (await client.listen(CHANNEL, hear)),
    close: () => client.end({ timeout: 5 }),
  };
}
