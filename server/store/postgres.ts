import { drizzle } from 'drizzle-orm/postgres-js';
import { migrate } from 'drizzle-orm/postgres-js/migrator';
import postgres from 'postgres';
import { refuse } from '@/lib/input/refusals';
import { reasonOf } from '../failure';
import { Fatal } from '../fatal';
import { checkpointsOn } from './checkpoints';
import { CHANNEL, type Database } from './database';
import { watchForSilence } from './silence';

/** Any number that other programs on the same database are unlikely to lock. */
const MIGRATION_LOCK = 4_839_627_401;

/** In seconds, and short: a table would rather be told that the database is away than wait for it. */
const OPTIONS = { onnotice: false, connect_timeout: 3, queue_timeout: 5, backoff: 0.25 } as const;

/** Seconds after which a statement is given up. It is for one connection that dies while the heartbeat goes on. */
const LONGEST_STATEMENT = 60;

const SSL_MODES = ['disable', 'allow', 'prefer', 'require', 'verify-ca', 'verify-full'];

/** The driver's own default is never to try TLS, and that of `psql` is to prefer it. */
function tlsOf(url: string): postgres.Options<never> {
  const query = new URLSearchParams(url.split('?')[1]);
  const mode = query.get('sslmode') ?? process.env.PGSSLMODE;
  if (mode && !SSL_MODES.includes(mode)) throw new Error(`sslmode must be one of: ${SSL_MODES.join(', ')}`);
  const isChosen = mode || process.env.PGSSL || ['ssl', 'sslrootcert', 'sslcert'].some((name) => query.has(name));
  return isChosen ? {} : { ssl: 'prefer' };
}

/** The options with which the database lets this server in. */
async function findWayIn(url: string, tls = tlsOf(url)): Promise<postgres.Options<never>> {
  const client = postgres(url, { ...OPTIONS, ...tls, query_timeout: OPTIONS.connect_timeout, cancel_timeout: 1 });
  try {
    await client`select`;
    return { ...OPTIONS, ...tls };
  } catch (error) {
    // A database may offer TLS and then admit only plain connections, and `psql` tries again without it.
    const isOptional = client.options.ssl === 'prefer' || client.options.ssl === 'allow';
    if (!isOptional || !/^(28000|ERR_SSL_)/.test((error as postgres.PostgresError).code)) throw error;
    return await findWayIn(url, { ssl: false }).catch(() => Promise.reject(error));
  } finally {
    await client.end({ timeout: 0 });
  }
}

export async function openPostgres(url: string): Promise<Database> {
  let wayIn: postgres.Options<never>;
  try {
    wayIn = await findWayIn(url);
  } catch (error) {
    throw new Fatal(`The database in DATABASE_URL could not be reached (${reasonOf(error)}).`);
  }
  const watch = watchForSilence(url, wayIn);
  const client = postgres(url, { ...watch.options, query_timeout: LONGEST_STATEMENT });
  // A migration, or the wait for another server's, takes as long as it takes.
  const patient = postgres(url, { ...watch.options, idle_timeout: 1 });
  const query: Database['query'] = (text, values) => client.unsafe(text, values as never[], { prepare: true });
  let checking: Promise<postgres.Row[][]> | undefined;

  return {
    db: drizzle(client),
    shared: true,
    query,
    async write(text, values) {
      // A frozen database runs what it was sent as soon as it wakes, which may be long after that was refused.
      for (;;) {
        const deadline = watch.deadline();
        if ((await query(text, [deadline, ...values])).length > 0) return true;
        if ((await watch.readClock(client)) < deadline) return false;
      }
    },
    afterPiece: checkpointsOn(client),
    async check() {
      // These rows outgrow the memory that they are given, so PostgreSQL has to find room for them on its disk.
      const [, , shown] = await (checking ??= client
        .begin((inside) => [
          inside`set local work_mem = '64kB'`,
          inside`select count(*) from generate_series(1, 10000)`,
          inside`show transaction_read_only`,
        ])
        .finally(() => (checking = undefined)));
      // A failover can leave a standby at the address, and a hosted database makes itself read-only as its disk fills.
      if (shown?.[0]?.transaction_read_only === 'on') refuse('unavailable', 'The database is read-only.');
    },
    async alone(work) {
      await patient.begin(async (holder) => {
        await holder`select pg_advisory_xact_lock(${MIGRATION_LOCK})`;
        await work();
      });
    },
    migrate: (migrationsFolder) => migrate(drizzle(patient), { migrationsFolder }),
    listen: async (hear) => void (await client.listen(CHANNEL, hear)),
    async close() {
      await Promise.all([client, patient].map((each) => each.end({ timeout: 5 })));
      await watch.stop();
    },
  };
}
