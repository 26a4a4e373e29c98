import { isIP, isIPv6 } from 'node:net';
import { refuse } from '@/lib/input/refusals';
import type { AddressesReply } from '@/lib/protocol/http';
import { isLoopback } from '@/lib/protocol/loopback';
import { adapters } from './adapters';
import type { Config } from './config';

const isEverywhere = (host: string | undefined) => host === undefined || host === '0.0.0.0' || host === '::';
const addressOf = (host: string, port: number) => `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;

export const localAddress = ({ host }: Config, port: number): string =>
  addressOf(isEverywhere(host) ? 'localhost' : host, port);

/** Where this server listens on the computer's networks, the likeliest first. */
export function ownAddresses({ host }: Config, port: number): AddressesReply['own'] {
  const listening = isEverywhere(host) ? adapters() : isLoopback(host) ? [] : [{ name: 'This computer', host }];
  return listening.map(({ name, host }) => ({ name, address: addressOf(host, port) }));
}

/** Where other devices reach this server, if they can. */
export const networkAddress = (config: Config, port: number): string | undefined =>
  config.publicUrl ?? ownAddresses(config, port)[0]?.address;

/** What a GM means by a typed address. With no scheme, a bare number or local name is this server's port, on http. */
export function readAddress(typed: string, port: number): string {
  const whole = typed.includes('://');
  const written = whole ? typed : `http://${typed}`;
  const url = URL.canParse(written) ? new URL(written) : null;
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password)
    refuse('malformed', 'That is not an address. Type one like 192.168.1.20:3000 or https://table.example.org.');
  if (url.pathname !== '/' || url.search || url.hash)
    refuse('malformed', `Leave out everything after ${url.host}, since Hexmarch adds the rest of the link.`);
  const { hostname } = url;
  if (isLoopback(hostname) || hostname === '0.0.0.0')
    refuse('malformed', `On a phone, ${hostname} means the phone itself. Give this computer’s address on the network.`);
  if (whole || /:\d+\/?$/.test(typed)) return url.origin;
  const isLocal = isIP(hostname) || !hostname.includes('.') || /\.(local|lan)$/.test(hostname);
  return isLocal ? new URL(`http://${hostname}:${port}`).origin : `https://${hostname}`;
}
