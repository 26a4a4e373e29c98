import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Readable } from 'node:stream';
import contentDisposition from 'content-disposition';
import type { z } from 'zod';
import type { Campaign } from '@/lib/campaign/campaign';
import type { Actor } from '@/lib/commands/actor';
import { parsed } from '@/lib/input/faults';
import { LIMITS } from '@/lib/input/limits';
import { refuse, Refused } from '@/lib/input/refusals';
import type { Session } from '../auth/sessions';
import type { Visitor } from '../auth/visitor';
import type { Services } from '../services';

export interface Call extends Services {
  request: IncomingMessage;
  response: ServerResponse;
  visitor: Visitor;
  /** The path's `:named` parts. */
  params: Record<string, string>;
  query: URLSearchParams;
}

interface AtTable {
  id: string;
  campaign: Campaign;
  actor: Actor;
  /** Those whom the caller shares a limit with. */
  crowd: string;
}

/** Who may call a route, and what its handler is then also given. The last three need `:campaign` in the path. */
export interface Access {
  anyone: object;
  /** Any GM who is signed in. */
  account: { session: Session };
  /** The campaign's owner. The campaign is not opened, and may be a deleted one. */
  owner: { session: Session; id: string };
  gm: AtTable;
  /** Anyone whom the table would let in: the GM, a player or the shared screen. */
  table: AtTable;
}

type Method = 'GET' | 'POST' | 'PUT' | 'DELETE';

export interface Route {
  method: Method;
  path: string;
  who: keyof Access;
  handle(call: Call): unknown;
}

/** The handler returns a `FileReply`, something to send as JSON, or nothing. To fail, it throws a `Refused`. */
export const route = <Who extends keyof Access>(
  method: Method,
  path: string,
  who: Who,
  handle: (call: Call & Access[Who]) => unknown,
): Route => ({ method, path, who, handle });

export class FileReply {
  constructor(
    readonly body: Readable | Buffer | string,
    readonly type: string,
    readonly headers: Record<string, string> = {},
  ) {}
}

export function download(body: FileReply['body'], type: string, name: string): FileReply {
  const fileName = name.replace(/[\\/:*?"<>|\p{Cc}]/gu, '-');
  return new FileReply(body, type, { 'Content-Disposition': contentDisposition(fileName) });
}

/** The request's body as it comes. One that says it is longer than `most` bytes is refused unread. */
export async function* chunksOf({ request }: Call, most: number): AsyncGenerator<Buffer> {
  const limit = most >= 1e6 ? `${most / (most % 2 ** 20 ? 1e6 : 2 ** 20)} MB` : `${most / 1e3} kB`;
  const check = (bytes: number) => bytes > most && refuse('too-large', `That is over the limit of ${limit}.`);
  check(Number(request.headers['content-length']));
  let bytes = 0;
  try {
    // The connection is left open, so that a refusal can still be sent.
    for await (const chunk of request.iterator({ destroyOnReturn: false })) {
      check((bytes += chunk.length));
      yield chunk;
    }
  } catch (error) {
    throw error instanceof Refused ? error : new Refused('malformed', 'The upload was cut short. Try again.');
  }
}

export async function bytesOf(call: Call, most: number): Promise<Buffer> {
  const chunks: Buffer[] = [];
  for await (const chunk of chunksOf(call, most)) chunks.push(chunk);
  return Buffer.concat(chunks);
}

export async function bodyOf<Shape>(call: Call, schema: z.ZodType<Shape>): Promise<Shape> {
  const text = (await bytesOf(call, LIMITS.messageBytes)).toString();
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    refuse('malformed', 'The request is not JSON.');
  }
  return parsed(schema, value);
}
