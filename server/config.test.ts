import { expect, test } from 'vitest';
import { networkAddress } from './addresses';
import { readConfig } from './config';

test('the defaults are safe, and a blank setting is no setting', () => {
  expect(readConfig({ PORT: '', DATABASE_URL: ' ' })).toMatchObject({
    port: 3000,
    databaseUrl: undefined,
    proxies: 0,
    rateLimits: true,
  });
});

test.each([
  ['PORT', 'eighty'],
  ['PORT', '70000'],
  ['DATABASE_URL', 'mysql://secret@host/db'],
  ['PUBLIC_URL', 'hexmarch.example.org'],
  ['PUBLIC_URL', 'https://example.org/hexmarch'],
  ['TRUST_PROXY', 'yes'],
  ['SIGN_UPS', 'no'],
])('%s=%s is refused by name', (name, value) => {
  expect(() => readConfig({ [name]: value })).toThrow(new RegExp(`^${name} must `));
});

test('the network address follows PUBLIC_URL and HOST', () => {
  expect(networkAddress(readConfig({ PUBLIC_URL: 'https://march.example/' }), 3000)).toBe('https://march.example');
  expect(networkAddress(readConfig({ HOST: '192.0.2.7' }), 3000)).toBe('http://192.0.2.7:3000');
  expect(networkAddress(readConfig({ HOST: '127.0.0.1' }), 3000)).toBeUndefined();
});
