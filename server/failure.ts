import { DrizzleQueryError } from 'drizzle-orm/errors';
import { Fatal } from './fatal';

/** Drizzle's own error quotes the query's parameters, which hold secrets. */
export const causeOf = (error: unknown) =>
  (error instanceof DrizzleQueryError ? error.cause : error) as NodeJS.ErrnoException;

export const reasonOf = (error: unknown): string => causeOf(error).message || String(causeOf(error).code);

export const isDiskFull = (error: unknown): boolean => /no space left/i.test(reasonOf(error));

/** PostgreSQL's codes for a damaged table, a damaged index and a file that has gone. */
export const isCorruption = (error: unknown): boolean => ['XX001', 'XX002', '58P01'].includes(causeOf(error).code!);

export const HOW_TO_RECOVER =
  'To set it aside and rebuild it from the backups, run “hexmarch recover”, or “npm start -- recover” in a checkout.';

/** The built-in database starts, but cannot be read. */
export class Damaged extends Fatal {
  constructor(error: unknown) {
    super(`The database is damaged (${reasonOf(error)}). ${HOW_TO_RECOVER}`);
  }
}
