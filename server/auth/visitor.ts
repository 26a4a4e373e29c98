import type { IncomingMessage, ServerResponse } from 'node:http';
import { isIPv6 } from 'node:net';
import { parseCookie, stringifySetCookie } from 'cookie';
import { isLoopback } from '@/lib/protocol/loopback';
import type { Config } from '../config';
import { hashOf, newSecret } from '../ids';

const COOKIES = { session: 'hexmarch_session', guest: 'hexmarch_guest' };

/** Seconds. Browsers keep no cookie for longer. */
const COOKIE_LIFETIME = 400 * 86_400;

/** Who is asking, as far as a request's headers say. */
export interface Visitor {
  /** What rate limits count by. */
  address: string;
  /** It is on this computer's own network, where each device has an address to itself. */
  isOneDevice: boolean;
  /** This server as the visitor's browser knows it. */
  origin: string;
  /** Its browser is on https, though perhaps only as far as a tunnel. */
  isOnHttps: boolean;
  /** False for a request made by a page of another site. */
  sameSite: boolean;
  sessionToken: string | undefined;
  guestToken: string | undefined;
}

/**
 * Each proxy adds to the end of a forwarded header. Anything before what our own proxies added could be forged by the
 * sender.
 */
function forwarded({ headers }: IncomingMessage, name: string, proxies: number): string | undefined {
  if (proxies === 0) return undefined;
  const values = (headers[`x-forwarded-${name}`] as string | undefined)?.split(',');
  return values?.[Math.max(0, values.length - proxies)]?.trim();
}

/** One IPv6 subscriber has every address that shares the first four groups. */
function householdOf(address: string): string {
  if (!isIPv6(address) || address.includes('.')) return address;
  const [head = [], tail = []] = address.split('::').map((half) => half.split(':').filter(Boolean));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill('0'), ...tail];
  return groups
    .slice(0, 4)
    .map((group) => parseInt(group, 16))
    .join(':');
}

/** Docker and routers pass many devices off as their gateway, whose address ends in 1. */
function isOneDevice({ headers, socket }: IncomingMessage): boolean {
  const isPrivate = /^(::ffff:)?(10|192\.168|172\.(1[6-9]|2\d|3[01]))\./.test(socket.remoteAddress ?? '');
  const isGateway = socket.remoteAddress?.endsWith('.1') || 'x-forwarded-for' in headers;
  return isPrivate && !isGateway && socket.remoteAddress !== socket.localAddress;
}

/** A page's own request names no origin. But browsers send `Sec-Fetch-Site` only over https, or to their own computer. */
function fetchesSecurely({ headers }: IncomingMessage, host = ''): boolean {
  const name = host.replace(/:\d+$/, '');
  return 'sec-fetch-site' in headers && !isLoopback(name) && !/\.localhost\.?$/.test(name);
}

export function visitorOf(request: IncomingMessage, { proxies, publicUrl }: Config): Visitor {
  const { headers, socket } = request;
  const host = forwarded(request, 'host', proxies) ?? headers.host;
  // A tunnel needs no setting to be known for https, since the browser names its page's origin.
  const secure =
    forwarded(request, 'proto', proxies) === 'https' || [publicUrl, headers.origin].includes(`https://${host}`);
  const cookies = parseCookie(headers.cookie ?? '');
  const guestToken = cookies[COOKIES.guest];
  return {
    address: householdOf(forwarded(request, 'for', proxies) ?? socket.remoteAddress ?? ''),
    isOneDevice: isOneDevice(request),
    isOnHttps: secure || fetchesSecurely(request, host),
    origin: `${secure ? 'https' : 'http'}://${host}`,
    // Browsers always name the origin of a write or a websocket, so one with none is no browser's.
    sameSite: [undefined, publicUrl, `https://${host}`, secure || `http://${host}`].includes(headers.origin),
    sessionToken: cookies[COOKIES.session],
    guestToken: guestToken && /^[\w-]{43}$/.test(guestToken) ? guestToken : undefined,
  };
}

/** A guest's login is the hash of a random cookie. It needs no row, so it outlives a restore or a rebuilt database. */
export const guestLogin = (guestToken: string): string => `guest-${hashOf(guestToken)}`;

/** An empty token removes the cookie. */
export function setCookie(
  response: ServerResponse,
  visitor: Visitor,
  which: keyof typeof COOKIES,
  token: string,
): void {
  const secure = visitor.isOnHttps;
  const maxAge = token ? COOKIE_LIFETIME : 0;
  response.appendHeader(
    'Set-Cookie',
    stringifySetCookie({
      name: COOKIES[which],
      value: token,
      httpOnly: true,
      sameSite: 'lax',
      path: '/',
      secure,
      maxAge,
    }),
  );
}

/** Every page gives or renews the guest login, so that a phone needs no extra round trip before it joins. */
export const welcomeGuest = (response: ServerResponse, visitor: Visitor): void =>
  setCookie(response, visitor, 'guest', visitor.guestToken ?? newSecret());
