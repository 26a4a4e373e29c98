import { Refused, type Refusal } from '@/lib/input/refusals';
import { causeOf, isDiskFull, reasonOf } from './failure';
import { log } from './log';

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
