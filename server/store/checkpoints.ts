import type postgres from 'postgres';
import { logFailure } from '../failure-log';

/** Bytes: what a slow disk writes in a few hundredths of a second. */
const UNWRITTEN_AT_MOST = 8_000_000;

const NOT_PERMITTED = '42501';

/**
 * PostgreSQL leaves new rows with the operating system, which writes them out later, all at once. After a large import,
 * every table's commit would wait behind that. So whoever writes in bulk reports each piece to the function that this
 * returns, and every few megabytes waits for a checkpoint. A database that does not permit them is not asked again.
 */
export function checkpointsOn(client: postgres.Sql): (bytes: number) => Promise<void> {
  let unwritten = 0;
  let isPermitted = true;
  return async (bytes) => {
    unwritten += bytes;
    if (!isPermitted || unwritten < UNWRITTEN_AT_MOST) return;
    unwritten = 0;
    // The rows are already safe in the log, so the work goes on whatever the answer.
    await client`checkpoint`.catch((error) => {
      if (error.code === NOT_PERMITTED) isPermitted = false;
      else logFailure('a checkpoint', error);
    });
  };
}
