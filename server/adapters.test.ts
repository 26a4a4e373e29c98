import { expect, test } from 'vitest';
import { adapters } from './adapters';

const at = (address, mac = '3c:22:fb:10:20:30', netmask = '255.255.255.0') => [
  { family: 'IPv4', address, mac, netmask, internal: address.startsWith('127.') },
];
const NO_MAC = '00:00:00:00:00:00';

const DECOYS = {
  'VirtualBox on Windows': { 'Ethernet 2': at('192.168.56.1', '0a:00:27:00:00:0c') },
  'VirtualBox on Linux': { vboxnet0: at('192.168.56.1', '0a:00:27:00:00:00') },
  VMware: { 'VMware Network Adapter VMnet8': at('192.168.80.1', '00:50:56:c0:00:08') },
  WSL: { 'vEthernet (WSL (Hyper-V firewall))': at('192.168.208.1', '00:15:5d:01:02:03') },
  'a Windows hotspot': { 'Local Area Connection* 10': at('192.168.137.1') },
  'a Linux hotspot': { wlan1: at('10.42.0.1') },
  'a Mac that shares its connection': { bridge100: at('192.168.2.1') },
  'OpenVPN on Windows': { 'Local Area Connection': at('192.168.200.6', '00:ff:12:34:56:78') },
  'WireGuard under its user’s own name': { office: at('192.168.9.4', NO_MAC, '255.255.255.255') },
  'a company VPN on Windows': { 'Ethernet 3': at('192.168.77.40', '00:05:9a:3c:7a:00') },
  'a VPN on a Mac': { utun4: at('192.168.9.4', NO_MAC) },
  Tailscale: { Tailscale: at('100.101.102.103', NO_MAC) },
  Docker: { docker0: at('172.17.0.1', '02:42:ac:11:00:01') },
  'a cable that leads nowhere': { eth1: at('169.254.3.3') },
};

const REAL = [
  ['Wi-Fi', '192.168.1.20'],
  ['Ethernet', '10.0.0.7'],
  ['en0', '172.20.10.2'],
  ['vEthernet (External)', '10.0.0.7', '00:15:5d:0a:0b:0c'],
];

test.each(Object.entries(DECOYS))('the real network comes before %s', (_, decoy) => {
  for (const [name, host, mac] of REAL)
    expect(adapters({ ...decoy, [name]: at(host, mac) }, false)[0]).toEqual({ name, host });
});

test('a hotspot is used when there is nothing better', () => {
  const all = { ...DECOYS['VirtualBox on Windows'], ...DECOYS.Tailscale, ...DECOYS['a Windows hotspot'] };
  expect(adapters(all, false)[0].host).toBe('192.168.137.1');
});

test('a container’s private network is never offered, but its host’s is', () => {
  expect(adapters({ lo: at('127.0.0.1'), eth0: at('172.17.0.2') }, true)).toEqual([]);
  expect(adapters({ eth0: at('192.168.1.20') }, true)).toHaveLength(1);
  expect(adapters({ eth0: at('172.17.0.2') }, false)).toHaveLength(1);
});
