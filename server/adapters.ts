// Which of this computer's addresses a phone in the same room is likeliest to reach.
import { existsSync } from 'node:fs';
import { networkInterfaces, type NetworkInterfaceInfo } from 'node:os';

export interface Adapter {
  name: string;
  host: string;
}

const WIRELESS = /^(wl|wi-?fi|wlan)/i;
const VIRTUAL_NAME =
  /^(docker|podman|cni|lx[cd]|br-|veth(?!ernet)|virbr|vmnet|vmenet|vnic|vbox|bridge|utun|tun|tap|ppp|ipsec|wg|zt|feth)|virtualbox|vmware|wsl|default switch|vpn|tailscale|zerotier|wireguard|nordlynx|hamachi/i;
/** Windows calls most adapters "Ethernet 2" or the like, so the maker tells more: VirtualBox's host, Docker, TAP, Cisco. */
const VIRTUAL_MAKER = /^(0a:00:27|02:42|00:ff|00:05:9a|00:00:00)/i;
/** Parallels, VMware and Hyper-V. Inside a virtual machine, such an adapter is the real one. */
const GUEST_MAKER = /^(00:1c:42|00:50:56|00:15:5d)/i;
const HOME = /^(192\.168|10)\./;
const OFFICE = /^172\.(1[6-9]|2\d|3[01])\./;

/** An address with a lower rank is likelier to be the one that phones can reach. */
function doubtOf(name: string, { address, mac, netmask }: NetworkInterfaceInfo): number {
  const signs: [boolean, number][] = [
    [VIRTUAL_NAME.test(name) || VIRTUAL_MAKER.test(mac) || netmask === '255.255.255.255', 16],
    // The computer is the router of a network of its own making, such as a hotspot.
    [address.endsWith('.1'), 8],
    [GUEST_MAKER.test(mac), 4],
    [!HOME.test(address) && !OFFICE.test(address), 4],
    [!WIRELESS.test(name), 2],
    [!address.startsWith('192.168.'), 1],
  ];
  return signs.reduce((sum, [seen, weight]) => sum + (seen ? weight : 0), 0);
}

const IN_CONTAINER = !!process.env.WSL_DISTRO_NAME || ['/.dockerenv', '/run/.containerenv'].some(existsSync);

/** The private network that Docker, Podman or WSL gives a container. No other device can reach it. */
const isContainers = (name: string, address: string) =>
  /^(eth|tap)\d/.test(name) && (OFFICE.test(address) || /^10\.(88|89|0\.2)\./.test(address));

/** The likeliest first. A laptop may change networks, so ask each time. */
export function adapters(interfaces = networkInterfaces(), inContainer = IN_CONTAINER): Adapter[] {
  return Object.entries(interfaces)
    .flatMap(([name, all = []]) =>
      all
        .filter(({ family, internal, address }) => family === 'IPv4' && !internal && !address.startsWith('169.254.'))
        .filter(({ address }) => !(inContainer && isContainers(name, address)))
        .map((info) => ({ name, host: info.address, doubt: doubtOf(name, info) })),
    )
    .sort((a, b) => a.doubt - b.doubt)
    .map(({ name, host }) => ({ name, host }));
}
