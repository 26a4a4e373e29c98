import { createServer, type Server } from 'node:http';
import next from 'next';
import type { Pages } from './http/requests';
import { ROOT } from './root';

export async function openNextPages(http: Server): Promise<Pages> {
  const dev = process.env.NODE_ENV === 'development';
  // Next would end Socket.IO's websockets if it saw them, so it gets a server of its own that never listens.
  const unused = createServer();
  const app = next({ dev, dir: ROOT, httpServer: unused });
  await app.prepare();
  http.on('upgrade', (request, socket, head) => {
    if (request.url!.startsWith('/socket.io/')) return;
    if (dev) unused.emit('upgrade', request, socket, head);
    else socket.destroy();
  });
  return app.getRequestHandler();
}
