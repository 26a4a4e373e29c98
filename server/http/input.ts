import type { Context, Env, MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import type * as z from 'zod';
import { parsed } from '@/lib/input/faults';
import { LIMITS } from '@/lib/input/limits';
import { refuse } from '@/lib/input/refusals';

function refuseOver(most: number): never {
  const limit = most >= 1e6 ? `${most / (most % 2 ** 20 ? 1e6 : 2 ** 20)} MB` : `${most / 1e3} kB`;
  refuse('too-large', `That is over the limit of ${limit}.`);
}

/** Refuses a body of more than this many bytes, and does not read one that says so of itself. */
export const atMost = (bytes: number) => bodyLimit({ maxSize: bytes, onError: () => refuseOver(bytes) });

/** A file too large to hold in memory, as it comes. `atMost` would hold all of one that does not state its length. */
export async function* streamed({ req }: Context, most: number): AsyncGenerator<Uint8Array> {
  if (Number(req.header('Content-Length')) > most) refuseOver(most);
  let bytes = 0;
  for await (const chunk of req.raw.body ?? []) {
    if ((bytes += chunk.length) > most) refuseOver(most);
    yield chunk;
  }
}

type Taking<Part extends string, Sent, Checked> = MiddlewareHandler<
  Env,
  string,
  { in: Record<Part, Sent>; out: Record<Part, Checked> }
>;

function fromJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    refuse('malformed', 'The request is not JSON.');
  }
}

/** Checks the body, whatever type it claims to be, and gives it to `c.req.valid('json')`. */
export function json<Checked extends object, Sent>(
  schema: z.ZodType<Checked, Sent>,
  most: number = LIMITS.messageBytes,
): Taking<'json', Sent, Checked> {
  const limited = atMost(most);
  return (c, next) =>
    limited(c, async () => {
      c.req.addValidatedData('json', parsed(schema, fromJson(await c.req.text())));
      await next();
    });
}

/** Checks the query, and gives it to `c.req.valid('query')`. */
export function query<Checked extends object>(
  schema: z.ZodType<Checked>,
): Taking<'query', { [Field in keyof Checked]?: string }, Checked> {
  return (c, next) => {
    c.req.addValidatedData('query', parsed(schema, c.req.query()));
    return next();
  };
}
