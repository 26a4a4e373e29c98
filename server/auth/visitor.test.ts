import { expect, test } from 'vitest';
import { visitorOf } from './visitor';

const visitor = (headers, remoteAddress = '127.0.0.1') =>
  visitorOf({ headers, socket: { remoteAddress, localAddress: '192.168.1.20' } }, { proxies: 0 });

test.each([
  ['table.example.org', { 'sec-fetch-site': 'none' }, true],
  ['192.168.1.20:3000', {}, false],
  ['localhost:3000', { 'sec-fetch-site': 'none' }, false],
  ['[::1]:3000', { 'sec-fetch-site': 'none' }, false],
  ['table.localhost:3000', { 'sec-fetch-site': 'none' }, false],
])('a page at %s asked for with %j is on https: %s', (host, headers, isOnHttps) => {
  expect(visitor({ host, ...headers }).isOnHttps).toBe(isOnHttps);
});

test.each([
  ['a phone on the same Wi-Fi', '::ffff:192.168.1.37', {}, true],
  ['a phone on a hotspot', '172.20.10.3', {}, true],
  ['a household on the internet', '203.0.113.7', {}, false],
  ['a tunnel', '127.0.0.1', {}, false],
  ['Docker’s gateway', '172.17.0.1', {}, false],
  ['a proxy nearby', '192.168.1.5', { 'x-forwarded-for': '203.0.113.7' }, false],
  ['the GM’s own computer', '192.168.1.20', {}, false],
])('whether %s is one device', (_, address, headers, isOneDevice) => {
  expect(visitor(headers, address).isOneDevice).toBe(isOneDevice);
});
