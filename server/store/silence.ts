import { once } from 'node:events';
import { connect, type Socket } from 'node:net';
import { setTimeout } from 'node:timers/promises';
import postgres from 'postgres';
import { newId } from '../ids';
import { log } from '../log';
import { CLOCK } from './database';

/** In seconds: the pause between two heartbeats, the wait for an answer, and the wait for one that is given up on. */
const HEARTBEAT = { every: 1, query_timeout: 3, cancel_timeout: 0.5 };

const SILENT = 'the database has stopped answering';

/**
 * A database that is frozen, or whose packets are dropped, closes no connection, so its clients would wait for ever.
 * A time limit on each statement cannot tell that from slow work. So one connection asks for a heartbeat, and when
 * none comes, the others are cut, and new ones are refused until it is back.
 *
 * Clients are guarded if they are made with the `options` that this returns.
 */
export function watchForSilence(url: string, given: postgres.Options<never>) {
  const name = `hexmarch ${newId()}`;
  const named = { ...given, connection: { application_name: name } };
  const { every, ...limits } = HEARTBEAT;
  const heart = postgres(url, { ...named, ...limits, max: 1, max_lifetime: null, fetch_types: false });
  const sockets = new Set<Socket>();
  const stopping = new AbortController();
  let silent = false;
  let heardAt = 0;

  async function readClock(client: postgres.Sql): Promise<number> {
    const [row] = await client.unsafe<{ now: number }[]>(`select ${CLOCK} as now`);
    return (heardAt = row!.now);
  }

  async function socket({ path }: { path?: string | false }, host: string, port: number): Promise<Socket> {
    if (silent) throw new Error(SILENT);
    const opened = connect(path ? { path } : { host, port, noDelay: true });
    sockets.add(opened);
    // An error also closes the socket, and the driver hears of it that way if it is not yet listening.
    opened.on('error', () => {}).on('close', () => sockets.delete(opened));
    await once(opened, 'connect');
    return opened;
  }

  function fallSilent(): void {
    if (silent) return;
    silent = true;
    log.error(SILENT);
    for (const each of sockets) each.destroy(new Error(SILENT));
  }

  /** The database may never have heard that those connections were cut, and would keep their locks for hours. */
  async function recover(): Promise<void> {
    await heart`select pg_terminate_backend(pid) from pg_stat_activity
      where application_name = ${name} and pid <> pg_backend_pid()`.catch((error) => {
      if (!(error instanceof postgres.PostgresError)) throw error;
    });
    silent = false;
    log.info('the database is answering again');
  }

  async function beat(): Promise<void> {
    while (await setTimeout(every * 1000, true, { signal: stopping.signal }).catch(() => false))
      await (silent ? recover() : readClock(heart)).catch(({ code }) => {
        // Any other failure is an answer, such as that there is no room for one more connection.
        if (code === 'QUERY_TIMEOUT' || code === 'CONNECT_TIMEOUT') fallSilent();
      });
  }

  void beat();
  return {
    options: { ...named, socket },
    readClock,
    /** The earliest time by `CLOCK` at which the database could be found silent. */
    deadline: () => heardAt + limits.query_timeout,
    stop(): Promise<void> {
      stopping.abort();
      return heart.end({ timeout: 0 });
    },
  };
}
