import { sql, type Column, type SQL } from 'drizzle-orm';
import type { PgDatabase, PgQueryResultHKT } from 'drizzle-orm/pg-core';

/** The database, or a transaction on it. Inside a transaction use only its own handle, or PGlite deadlocks. */
export type Db = PgDatabase<PgQueryResultHKT>;

/** What the two drivers have in common. */
export interface Database {
  db: Db;
  /** Other servers may be using it too. */
  shared: boolean;
  /** For the few statements that every command runs: prepared, and with no query builder in the way. */
  query<Row>(text: string, values: unknown[]): Promise<Row[]>;
  /**
   * Like `query`, for a statement that writes only if `IS_IN_TIME`, so that it is not begun after it has been given up on.
   * Its `values` start at $2. It says whether the statement returned a row.
   */
  write(text: string, values: unknown[]): Promise<boolean>;
  /** Whoever writes in bulk calls this after each piece, so that the disk can keep up. */
  afterPiece(bytes: number): Promise<void>;
  /** Throws unless the database answers. One that keeps its own disk must also have room on it. */
  check(): Promise<void>;
  /** Runs `work` while no other server does. */
  alone(work: () => Promise<void>): Promise<void>;
  migrate(migrationsFolder: string): Promise<void>;
  /** Hears what any server sends with NOTIFY, this one included. */
  listen(hear: (payload: string) => void): Promise<void>;
  close(): Promise<void>;
}

export type BulkWriter = Pick<Database, 'db' | 'afterPiece'>;

/** The database's own time, in seconds. */
export const CLOCK = `date_part('epoch', clock_timestamp())`;

export const IS_IN_TIME = `${CLOCK} < $1`;

export const CHANNEL = 'hexmarch';

/** Like `inArray`, but as quick for thousands of ids as for one. The ids must hold no spaces. */
export const isAnyOf = (column: Column, ids: readonly string[]): SQL =>
  sql`${column} = any(string_to_array(${ids.join(' ')}, ' '))`;
