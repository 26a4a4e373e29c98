import { Refused, type Refusal } from '@/lib/input/refusals';

const UNREACHABLE = 'Hexmarch could not be reached. Check your connection, then try again.';

interface Call {
  /** POST if there is a body, otherwise GET. */
  method?: 'GET' | 'POST' | 'PUT' | 'DELETE';
  /** A file goes as it is, and anything else as JSON. */
  body?: unknown;
  signal?: AbortSignal;
}

/** The reply of one of the routes in `lib/protocol/http.ts`. Any failure is a `Refused` that is fit to show. */
export async function api<Reply = unknown>(path: string, { method, body, signal }: Call = {}): Promise<Reply> {
  let response: Response;
  let reply: unknown;
  try {
    response = await fetch(path, {
      method: method ?? (body === undefined ? 'GET' : 'POST'),
      body: body instanceof Blob ? body : JSON.stringify(body),
      signal,
    });
    reply = await response.json();
  } catch {
    throw new Refused('unavailable', UNREACHABLE);
  }
  if (response.ok) return reply as Reply;
  const { code, message } = reply as Refusal;
  throw new Refused(code, message);
}
