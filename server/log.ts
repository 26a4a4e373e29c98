import { isatty } from 'node:tty';
import { destination, pino } from 'pino';

/** Windows' console takes no output while any of its text is selected, and the tables must not wait for it. */
const mayBlock = process.platform === 'win32' && isatty(2);

/** JSON lines on standard error. Log ids and counts: never names, codes, cookies, commands or records. */
export const log = pino(
  { base: null, timestamp: pino.stdTimeFunctions.isoTime, formatters: { level: (level) => ({ level }) } },
  // A log on a full disk must not take the table down with it.
  destination({ dest: 2, sync: !mayBlock }).on('error', () => {}),
);
