import { renderUnicodeCompact } from 'uqr';
import { counted } from '@/lib/text/figures';
import { localAddress, networkAddress } from '../addresses';
import { collectGarbageEarly, collectGarbageSeldom, giveLargeBlocksBack } from '../allocator';
import type { Config } from '../config';
import { logFailure } from '../failure-log';
import { log } from '../log';
import { backedUp } from '../saves/backups';
import { startServer } from '../server';
import type { Services } from '../services';

async function countStrays({ config, store }: Services): Promise<number> {
  const stored = new Set((await store.campaigns.all()).map(({ id }) => id));
  return backedUp(config.dataDir).filter((id) => !stored.has(id)).length;
}

/** `strays` is how many campaigns have backups, but are not in the database. */
function greeting(config: Config, port: number, strays: number): string {
  const network = networkAddress(config, port);
  const kept = config.databaseUrl ? `PostgreSQL, with backups in ${config.dataDir}` : config.dataDir;
  return [
    '',
    'Hexmarch is ready.',
    '',
    `  On this computer:  ${localAddress(config, port)}`,
    `  On the network:    ${network ?? 'not reachable from other devices'}`,
    `  Campaigns are in:  ${kept}`,
    '',
    ...(network ? [renderUnicodeCompact(network, { border: 2 }).replace(/^/gm, '  '), ''] : []),
    ...(strays > 0
      ? [`The backups hold ${counted(strays, 'campaign')} that this database lacks. See “hexmarch recover”.`, '']
      : []),
    'Press Ctrl+C to stop.',
  ].join('\n');
}

/** Windows sends SIGHUP when the terminal's window is closed, and SIGBREAK for Ctrl+Break. */
const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGBREAK'];

/** With this many tables open, a pause matters more than memory does. */
const CROWD = 250;

function watchForCrowd({ tables }: Services): void {
  const watching = setInterval(() => {
    if (tables.count < CROWD) return;
    clearInterval(watching);
    collectGarbageSeldom();
  }, 5_000).unref();
}

/** Serves until it is told to stop. */
export async function serve(config: Config): Promise<void> {
  // The listeners stay: npm passes on a signal that the terminal has already sent, and the second must not kill.
  const told = new Promise((resolve) => STOP_SIGNALS.forEach((signal) => process.on(signal, resolve)));
  giveLargeBlocksBack();
  if (!config.databaseUrl) collectGarbageEarly();
  const server = await startServer(config, async (http) => (await import('../next-pages')).openNextPages(http));
  // Loading the image library takes as long as a table on PostgreSQL may be kept waiting, so that is done now.
  if (config.databaseUrl) await import('sharp').catch((error) => logFailure('loading the image library', error));
  log.info({ port: server.port, database: config.databaseUrl ? 'postgresql' : 'embedded' }, 'started');
  console.log(greeting(config, server.port, await countStrays(server.services)));
  if (config.databaseUrl) watchForCrowd(server.services);
  await told;
  await server.stop();
  log.info('stopped');
}
