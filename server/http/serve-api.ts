// Hono's own adapter for Node does not fit here. Its body limit needs the global Request and Response to be replaced,
// which Next shares, it hangs up on a refused upload before the browser can read why, and it prints errors whole.
import type { IncomingMessage } from 'node:http';
import { pipeline } from 'node:stream/promises';
import { Refused } from '@/lib/input/refusals';
import type { Call } from './access';
import { API } from './api';

/** Node leaves the body out of its answer to a HEAD. A `Request` cannot be a TRACE, and no route is an OPTIONS either. */
const TAKEN_AS: Record<string, string> = { HEAD: 'GET', TRACE: 'OPTIONS' };

async function* chunksOf(request: IncomingMessage): AsyncGenerator<Buffer, void> {
  try {
    // The connection is left open, so that a refusal can still be sent.
    yield* request.iterator({ destroyOnReturn: false });
  } catch {
    throw new Refused('malformed', 'The upload was cut short. Try again.');
  }
}

function unlessCancelled(error: NodeJS.ErrnoException): void {
  if (error.code !== 'ERR_STREAM_PREMATURE_CLOSE') throw error;
}

export async function serveApi(call: Call, url: URL): Promise<void> {
  const { request, response } = call;
  const method = TAKEN_AS[request.method!] ?? request.method;
  const chunks = chunksOf(request);
  const asked = { method, headers: request.headers, body: method === 'GET' ? null : chunks, duplex: 'half' };
  const reply = await API.fetch(new Request(url, asked as unknown as RequestInit), call);
  // A browser does not read the reply until it has sent all of its upload.
  void chunks.return().then(() => request.resume());

  response.statusCode = reply.status;
  response.setHeader('Cache-Control', 'no-store').setHeaders(reply.headers);
  // A stream that fails cuts the connection, so that a browser does not keep half a file as if it were whole.
  await pipeline(reply.body ?? [], response).catch(unlessCancelled);
}
