import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import type { PGlite, Results } from '@electric-sql/pglite';
import { drizzle } from 'drizzle-orm/pglite';
import { migrate } from 'drizzle-orm/pglite/migrator';
import pLimit from 'p-limit';
import { HOW_TO_RECOVER, isDiskFull, reasonOf } from '../failure';
import { logFailure } from '../failure-log';
import { Fatal } from '../fatal';
import { renameWhenFree } from '../renaming';
import { syncPath, syncTree } from '../syncing';
import type { Database } from './database';
import { unpackEmptyDatabase } from './empty-database';
import { lockFolder } from './folder-lock';
import { runPrepared } from './prepared';
import { abandonPglite, startPglite } from './synced-pglite';

/** The major version inside the pinned PGlite. No other can open its folders. */
const POSTGRES_VERSION = '19';

/**
 * PGlite has no autovacuum and no checkpointer, so it is tidied after this many statements, bytes sent to it, or
 * milliseconds spent changing rows. Tidying holds up every table, and takes longer the more there is to do.
 */
const TIDY_EVERY = { statements: 400, bytes: 4_000_000, milliseconds: 120 };

const VACUUMED = ['campaigns', 'records', 'pages', 'entries', 'notes', 'images', 'sessions'];

/** Milliseconds between attempts to start it again. Each holds up the whole server. */
const RESTART_AFTER = 3_000;

export class WillNotOpen extends Fatal {}

export const databaseFolder = (dataDir: string): string => join(dataDir, 'database');

/** It is made under another name, so that a first start that is cut short leaves no half-made database. */
async function create(dataDir: string): Promise<void> {
  const draft = `${databaseFolder(dataDir)}.new`;
  rmSync(draft, { recursive: true, force: true });
  unpackEmptyDatabase(draft);
  syncTree(draft);
  await renameWhenFree(draft, databaseFolder(dataDir));
  syncPath(dataDir);
}

async function open(dataDir: string): Promise<PGlite> {
  const folder = databaseFolder(dataDir);
  if (!existsSync(folder)) await create(dataDir);
  try {
    const version = readFileSync(join(folder, 'PG_VERSION'), 'utf8').trim();
    if (version !== POSTGRES_VERSION) throw new Error('another release of Hexmarch made it');
    return await startPglite(folder);
  } catch (error) {
    if (isDiskFull(error)) throw new Fatal(`The disk that holds ${dataDir} is full, so free some space on it.`);
    throw new WillNotOpen(`The database in ${folder} will not open (${reasonOf(error)}). ${HOW_TO_RECOVER}`);
  }
}

/** An ordinary SQL error leaves PostgreSQL running. Anything else, such as a full disk under its log, ends it. */
const isDeadly = (error: unknown) => (error as { severity?: string }).severity !== 'ERROR';

export async function openEmbedded(dataDir: string): Promise<Database> {
  const unlock = lockFolder(dataDir);
  let running: PGlite | null = await open(dataDir).catch((error) => {
    unlock();
    throw error;
  });
  let untidy = { statements: 0, bytes: 0, milliseconds: 0 };
  const queue = pLimit(1);
  let failed: { error: unknown; at: number } | undefined;

  async function restart(): Promise<PGlite> {
    if (failed && Date.now() - failed.at < RESTART_AFTER) throw failed.error;
    return startPglite(databaseFolder(dataDir)).catch((error) => {
      failed = { error, at: Date.now() };
      throw error;
    });
  }

  /** One piece of work at a time, so that nothing is ever handed to an instance that has died. */
  const inTurn = <Result>(work: (pglite: PGlite) => Promise<Result>): Promise<Result> =>
    queue(async () => work((running ??= await restart())));

  async function watched<Row>(statement: Promise<Results<Row>>, values: unknown[] = []) {
    const began = performance.now();
    try {
      const result = await statement;
      untidy.statements++;
      for (const value of values) untidy.bytes += (value as { length?: number } | null)?.length ?? 0;
      // A short statement can remove megabytes.
      if (result.affectedRows) untidy.milliseconds += performance.now() - began;
      if ((['statements', 'bytes', 'milliseconds'] as const).some((each) => untidy[each] >= TIDY_EVERY[each]))
        void tidy();
      return result;
    } catch (error) {
      if (running && isDeadly(error)) {
        abandonPglite(running);
        running = null;
      }
      throw error;
    }
  }

  const query: PGlite['query'] = (...given) => inTurn((pglite) => watched(pglite.query(...given), given[1]));

  const transaction = <Result>(work: (client: Pick<PGlite, 'query'>) => Promise<Result>) =>
    inTurn(async (pglite) => {
      const client: Pick<PGlite, 'query'> = { query: (...given) => watched(pglite.query(...given), given[1]) };
      await client.query('begin');
      try {
        const result = await work(client);
        await client.query('commit');
        return result;
      } catch (error) {
        if (running) await client.query('rollback');
        throw error;
      }
    });

  let closed = false;
  async function tidy(): Promise<void> {
    untidy = { statements: 0, bytes: 0, milliseconds: 0 };
    for (const statement of [...VACUUMED.map((table) => `vacuum ${table}`), 'checkpoint']) {
      // The tables get a turn between one statement and the next.
      await setImmediate();
      if (!closed) await query(statement).catch((error) => logFailure('tidying the database', error));
    }
  }

  const rowsOf = async <Row>(text: string, values: unknown[]) =>
    (await inTurn((pglite) => watched(runPrepared<Row>(pglite, text, values), values))).rows;

  const db = drizzle({ client: { query, transaction } as PGlite });
  return {
    db,
    shared: false,
    query: rowsOf,
    // Nothing is ever given up on here.
    write: async (text, values) => (await rowsOf(text, [Infinity, ...values])).length > 0,
    // Tidying already writes everything out every few megabytes.
    afterPiece: async () => {},
    check: async () => void (await query('select')),
    alone: (work) => work(),
    async migrate(migrationsFolder) {
      await migrate(db, { migrationsFolder });
      void tidy();
    },
    listen: async () => {},
    async close() {
      closed = true;
      await queue(() => running?.close());
      unlock();
    },
  };
}
