import { expect, test, vi } from 'vitest';
import { adapters } from './adapters';
import { readAddress } from './addresses';
import { readConfig } from './config';
import { Invitations } from './invitations';

vi.mock('./adapters');

const WIFI = { name: 'Wi-Fi', host: '192.168.1.20' };
const CABLE = { name: 'Ethernet', host: '10.0.0.7' };
const LAPTOP = { origin: 'http://localhost:3000', port: 3000 };

function onNetworks(settings = {}) {
  vi.mocked(adapters).mockReturnValue([WIFI, CABLE]);
  return new Invitations(readConfig(settings));
}

test.each([
  ['192.168.1.20', 'http://192.168.1.20:3000'],
  ['192.168.1.20:8080', 'http://192.168.1.20:8080'],
  ['192.168.1.20:80', 'http://192.168.1.20'],
  ['[fd00::7]', 'http://[fd00::7]:3000'],
  ['Laptop.local', 'http://laptop.local:3000'],
  ['table.example.org', 'https://table.example.org'],
  ['http://table.example.org', 'http://table.example.org'],
  ['HTTPS://table.example.org:8443/', 'https://table.example.org:8443'],
])('%s means %s', (typed, address) => expect(readAddress(typed, 3000)).toBe(address));

test.each([
  ['', 'not an address'],
  ['my laptop', 'not an address'],
  ['ftp://table.example.org', 'not an address'],
  ['javascript:alert(1)', 'not an address'],
  ['https://gm:secret@table.example.org', 'not an address'],
  ['https://table.example.org/r/ABCDEF', 'everything after table.example.org'],
  ['localhost:3000', 'the phone itself'],
])('“%s” is refused', (typed, reason) => expect(() => readAddress(typed, 3000)).toThrow(reason));

test('a choice is for one table, is announced to it, and can be taken back', () => {
  const invitations = onNetworks();
  const heard = [];
  for (const table of ['ours', 'theirs'])
    invitations.watch(table, () => heard.push(invitations.addressFor(table, LAPTOP)));
  invitations.choose('ours', 'table.example.org', 3000);
  expect(invitations.addressFor('theirs', LAPTOP)).toBe('http://192.168.1.20:3000');
  invitations.choose('ours', null, 3000);
  expect(heard).toEqual(['https://table.example.org', 'http://192.168.1.20:3000']);
});

test('the choice of an adapter lapses when the laptop leaves that network', () => {
  const invitations = onNetworks();
  invitations.choose('ours', 'http://10.0.0.7:3000', 3000);
  expect(invitations.addressFor('ours', LAPTOP)).toBe('http://10.0.0.7:3000');
  vi.mocked(adapters).mockReturnValue([WIFI]);
  expect(invitations.addressFor('ours', LAPTOP)).toBe('http://192.168.1.20:3000');
});

test('only a GM on the computer’s own networks is told of them', () => {
  const invitations = onNetworks();
  const told = (origin) => invitations.choicesFor('ours', { origin, port: 3000 }).own.length;
  expect([LAPTOP.origin, 'http://10.0.0.7:3000', 'https://table.example.org'].map(told)).toEqual([2, 2, 0]);
});

test('PUBLIC_URL leaves nothing to choose', () => {
  const invitations = onNetworks({ PUBLIC_URL: 'https://march.example' });
  expect(invitations.choicesFor('ours', LAPTOP)).toMatchObject({ fixed: true, own: [], chosen: null });
  expect(() => invitations.choose('ours', '10.0.0.7', 3000)).toThrow('PUBLIC_URL');
  expect(invitations.addressFor('ours', LAPTOP)).toBe('https://march.example');
});
