import { renderUnicodeCompact } from 'uqr';
import { localAddress, networkAddress } from '../addresses';
import type { Config } from '../config';
import { log } from '../log';
import { startServer } from '../server';

function greeting(config: Config, port: number): string {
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
    'Press Ctrl+C to stop.',
  ].join('\n');
}

/** Serves until it is told to stop. */
export async function serve(config: Config): Promise<void> {
  // The listeners stay: npm passes on a signal that the terminal has already sent, and the second must not kill.
  const told = new Promise((resolve) =>
    ['SIGINT', 'SIGTERM', 'SIGHUP'].forEach((signal) => process.on(signal, resolve)),
  );
  const server = await startServer(config, async (http) => (await import('../next-pages')).openNextPages(http));
  log.info({ port: server.port, database: config.databaseUrl ? 'postgresql' : 'embedded' }, 'started');
  console.log(greeting(config, server.port));
  await told;
  await server.stop();
  log.info('stopped');
}
