import type { IncomingMessage, ServerResponse } from 'node:http';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { refuse, type RefusalCode } from '@/lib/input/refusals';
import { ANOTHER_GMS, comeToTable, SIGNED_OUT } from '../auth/door';
import type { Visitor } from '../auth/visitor';
import { refusalFor } from '../failure';
import type { Services } from '../services';
import { crowdOf } from '../table/guest';
import { GONE } from '../table/table';
import { FileReply, type Access, type Call } from './route';
import { ROUTES } from './routes';

const STATUS: Record<RefusalCode, number> = {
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

async function account({ sessions, visitor }: Call): Promise<Access['account']> {
  const session = await sessions.find(visitor.sessionToken);
  if (!session) throw SIGNED_OUT;
  return { session };
}

function table(call: Call): Promise<Access['table']> {
  const join = { as: 'gm', ...Object.fromEntries(call.query), campaign: call.params.campaign };
  return comeToTable(call, call.visitor, join, async ({ table, pass }) => {
    // The code may lead to another room than the path does.
    if (table.id !== join.campaign) throw GONE;
    const campaign = await table.read(pass);
    return { id: table.id, campaign, actor: pass.actor, crowd: crowdOf(campaign, pass) };
  });
}

const GUARDS: { [Who in keyof Access]: (call: Call) => Promise<Access[Who]> } = {
  anyone: async () => ({}),
  account,
  async owner(call) {
    const { session } = await account(call);
    const id = call.params.campaign!;
    const found = await call.store.campaigns.find(id);
    if (!found) throw GONE;
    if (found.owner !== session.account.id) throw ANOTHER_GMS;
    return { session, id };
  },
  async gm(call) {
    const granted = await table(call);
    return granted.actor.as === 'gm' ? granted : refuse('forbidden', 'That is for the GM alone.');
  },
  table,
};

const MATCHERS = ROUTES.map((route) => ({
  route,
  pattern: new RegExp(`^${route.path.replaceAll('.', '\\.').replace(/:(\w+)/g, '(?<$1>[^/]+)')}$`),
}));

async function replyTo(call: Omit<Call, 'params'>, path: string): Promise<unknown> {
  const { request, visitor, rates } = call;
  const method = request.method === 'HEAD' ? 'GET' : request.method;
  const match = MATCHERS.find(({ route, pattern }) => route.method === method && pattern.test(path));
  if (!match) refuse('missing', 'There is nothing at that address.');
  if (method !== 'GET' && !visitor.sameSite) refuse('forbidden', 'That request came from another site.');
  await rates.requestsByAddress.spend(visitor.address);
  const routed = { ...call, params: { ...match.pattern.exec(path)!.groups } };
  return match.route.handle({ ...routed, ...(await GUARDS[match.route.who](routed)) });
}

const asJson = (value: unknown) => new FileReply(JSON.stringify(value ?? {}), 'application/json');

function unlessCancelled(error: NodeJS.ErrnoException): void {
  if (error.code !== 'ERR_STREAM_PREMATURE_CLOSE') throw error;
}

export async function serveApi(
  services: Services,
  visitor: Visitor,
  request: IncomingMessage,
  response: ServerResponse,
  url: URL,
): Promise<void> {
  let reply: FileReply;
  try {
    const result = await replyTo({ ...services, request, response, visitor, query: url.searchParams }, url.pathname);
    reply = result instanceof FileReply ? result : asJson(result);
  } catch (error) {
    const refusal = refusalFor('a request', error);
    response.statusCode = STATUS[refusal.code];
    reply = asJson(refusal);
    // A browser does not read the reply until it has sent all of its upload.
    request.resume();
  }
  let { body } = reply;
  if (typeof body === 'string' && body.length > 1000 && request.headers['accept-encoding']?.includes('gzip')) {
    body = await promisify(gzip)(body);
    response.setHeader('Content-Encoding', 'gzip');
  }
  response.setHeaders(
    new Map(Object.entries({ 'Content-Type': reply.type, 'Cache-Control': 'no-store', ...reply.headers })),
  );
  // A stream that fails cuts the connection, so that a browser does not keep half a file as if it were whole.
  if (body instanceof Readable) await pipeline(body, response).catch(unlessCancelled);
  else response.end(body);
}
