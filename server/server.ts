import { once } from 'node:events';
import { createServer, type RequestListener, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Config } from './config';
import { reasonOf } from './failure';
import { logFailure } from './failure-log';
import { Fatal } from './fatal';
import { answerRequests, type Pages } from './http/requests';
import { log } from './log';
import { openMigrated } from './saves/migrate';
import { createServices, type Services } from './services';
import { serveSockets } from './socket/sockets';
import { startUpkeep } from './upkeep';

/** Milliseconds that requests in flight are given to finish when the server stops. */
const GRACE = 5_000;

export interface Running {
  port: number;
  services: Services;
  /** Finishes what is in flight, backs up and closes the database. */
  stop(): Promise<void>;
}

const stillStarting: RequestListener = (_, response) => {
  response.writeHead(503, { 'Content-Type': 'text/plain', Refresh: '2' }).end('Hexmarch is starting.');
};

async function listen(http: Server, { port, host }: Config): Promise<void> {
  try {
    await once(http.listen(port, host), 'listening');
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'EADDRINUSE')
      throw new Fatal(`Port ${port} is in use, so stop what is using it or set PORT to another.`);
    // Windows sets whole ranges aside for Hyper-V and WSL, and other systems keep the low ports for root.
    if (code === 'EACCES')
      throw new Fatal(`This computer reserves port ${port}, so set PORT to another, such as 8080.`);
    throw new Fatal(`Hexmarch cannot listen where HOST and PORT say (${reasonOf(error)}).`);
  }
}

/** The port is taken first, so that a mistake there is told at once. */
export async function startServer(config: Config, openPages: (http: Server) => Promise<Pages>): Promise<Running> {
  log.level = config.logLevel;
  const http = createServer(stillStarting);
  await listen(http, config);
  const store = await openMigrated(config).catch((error) => {
    http.close().closeAllConnections();
    throw error;
  });
  const services = createServices(config, store);
  const stopUpkeep = await startUpkeep(services);
  // Nothing is awaited after this: once the pages listen for upgrades, a websocket that nobody takes would hang.
  const pages = await openPages(http);
  http.off('request', stillStarting).on('request', answerRequests(services, pages));
  const stopSockets = serveSockets(http, services);

  return {
    port: (http.address() as AddressInfo).port,
    services,
    async stop() {
      const closed = once(http.close(), 'close', { signal: AbortSignal.timeout(GRACE) }).catch(() => {});
      // A connection that was busy when the server closed is otherwise kept alive for its next request.
      const idling = setInterval(() => http.closeIdleConnections(), 50);
      await stopSockets();
      await closed;
      clearInterval(idling);
      http.closeAllConnections();
      await services.forecaster.stop();
      await stopUpkeep().catch((error) => logFailure('the last backups', error));
      await store.database.close();
    },
  };
}
