import { hc, type ClientResponse } from 'hono/client';
import type { ExtractSchema } from 'hono/types';
import { Refused, type Refusal } from '@/lib/input/refusals';
import type { HomeRoutes, TableRoutes } from '@/server/http/routes';

const UNREACHABLE = 'Hexmarch could not be reached. Check your connection, then try again.';

/** The routes that need no seat at a table. */
export const api = hc<HomeRoutes>('/').api;

type Relative<Path> = Path extends `/${infer Rest}` ? Rest : never;

type Filled<Path> = Path extends `${infer Head}:${string}/${infer Tail}`
  ? `${Head}${string}/${Filled<Tail>}`
  : Path extends `${infer Head}:${string}`
    ? `${Head}${string}`
    : Path;

/** The path of any of a table's routes, with its named parts filled in. */
export type TablePath = Filled<Relative<keyof ExtractSchema<TableRoutes>>>;

/** What a route answers, as in `await replyTo(api.me.$get())`. Any failure is a `Refused` that is fit to show. */
export async function replyTo<Reply>(call: Promise<ClientResponse<Reply, number, 'json'>>): Promise<Reply> {
  let ok: boolean;
  let reply: unknown;
  try {
    const response = await call;
    [ok, reply] = [response.ok, await response.json()];
  } catch {
    throw new Refused('unavailable', UNREACHABLE);
  }
  if (ok) return reply as Reply;
  const { code, message } = reply as Refusal;
  throw new Refused(code, message);
}
