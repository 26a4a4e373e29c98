import { Hono, type MiddlewareHandler } from 'hono';
import { compress } from 'hono/compress';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { refuse, type RefusalCode } from '@/lib/input/refusals';
import { refusalFor } from '../failure-log';
import type { Call } from './access';
import { ROUTES } from './routes';

const STATUS: Record<RefusalCode, ContentfulStatusCode> = {
  malformed: 400,
  forbidden: 403,
  missing: 404,
  stale: 409,
  taken: 409,
  'not-now': 409,
  'too-many': 409,
  'too-large': 413,
  'slow-down': 429,
  unavailable: 503,
};

/** Hono's JSON states no length, and `compress` would then gzip even the shortest reply. */
const stateLength: MiddlewareHandler = async (c, next) => {
  await next();
  if (c.res.headers.get('Content-Type') !== 'application/json') return;
  const bytes = await c.res.arrayBuffer();
  c.res = new Response(bytes, c.res);
  c.res.headers.set('Content-Length', String(bytes.byteLength));
};

/** Hono decodes a path's parts once. Encoded once more, they reach a route as sent, with no slash or null in them. */
const getPath = (request: Request) => new URL(request.url).pathname.replaceAll('%', '%25');

export const API = new Hono<{ Bindings: Call }>({ getPath })
  .use(compress({ encoding: 'gzip', threshold: 1001 }), stateLength)
  .route('/', ROUTES)
  .all('*', () => refuse('missing', 'There is nothing at that address.'))
  .onError((error, c) => {
    const refusal = refusalFor('a request', error);
    return c.json(refusal, STATUS[refusal.code]);
  });
