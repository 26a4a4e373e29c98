import { isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';
import type { Config } from './config';

export const isLoopback = (host: string): boolean => /^(localhost|127\.[\d.]+|\[?::1\]?)$/.test(host);

const isEverywhere = (host: string | undefined) => host === undefined || host === '0.0.0.0' || host === '::';
const addressOf = (host: string, port: number) => `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;

/** Containers, virtual machines and VPNs have adapters that a phone on the same Wi-Fi cannot reach. */
const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vbox|virtualbox|vmware|bridge|utun|tun|tap|wg|tailscale|zt)/i;

export function likeliestHost(interfaces = networkInterfaces()): string | undefined {
  const rank = (name: string, address: string) => (VIRTUAL.test(name) ? 2 : 0) + (/^192\.168\./.test(address) ? 0 : 1);
  return Object.entries(interfaces)
    .flatMap(([name, all = []]) =>
      all
        .filter(({ family, internal, address }) => family === 'IPv4' && !internal && !address.startsWith('169.254.'))
        .map(({ address }) => ({ address, rank: rank(name, address) })),
    )
    .sort((a, b) => a.rank - b.rank)[0]?.address;
}

export const localAddress = ({ host }: Config, port: number): string =>
  addressOf(isEverywhere(host) ? 'localhost' : host, port);

/** Where other devices reach this server, if they can. A laptop may change networks, so ask each time. */
export function networkAddress({ host, publicUrl }: Config, port: number): string | undefined {
  if (publicUrl) return publicUrl;
  const reachable = isEverywhere(host) ? likeliestHost() : host;
  return reachable && !isLoopback(reachable) ? addressOf(reachable, port) : undefined;
}
