import { DrizzleQueryError } from 'drizzle-orm';
import { Refused, type Refusal } from '@/lib/input/refusals';
import { log } from './log';

/** A reason why a program cannot go on, in words for whoever ran it. */
export class Fatal extends Error {}

/** Drizzle's own error quotes the query's parameters, which hold secrets. */
const causeOf = (error: unknown) => (error instanceof DrizzleQueryError ? error.cause : error) as NodeJS.ErrnoException;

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

export function logFailure(doing: string, error: unknown): void {
  const { code, stack } = causeOf(error);
  log.error({ code, reason: reasonOf(error), stack }, `${doing} failed`);
}

/** What to tell whoever asked. Anything but a refusal is logged, and its details are kept from them. */
export function refusalFor(doing: string, error: unknown): Refusal {
  if (error instanceof Refused) return { code: error.code, message: error.message, field: error.field };
  logFailure(doing, error);
  const message = isDiskFull(error)
    ? 'The server’s disk is full, so that was not saved. Free some space, then try again.'
    : 'The server could not reach its database, or could not finish that. Check the table, then try again in a moment.';
  return { code: 'unavailable', message };
}
