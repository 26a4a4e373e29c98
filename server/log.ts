import { destination, pino } from 'pino';

/** JSON lines on standard error. Log ids and counts: never names, codes, cookies, commands or records. */
export const log = pino(
  { base: null, timestamp: pino.stdTimeFunctions.isoTime, formatters: { level: (level) => ({ level }) } },
  // A log on a full disk must not take the table down with it.
  destination({ dest: 2, sync: true }).on('error', () => {}),
);
