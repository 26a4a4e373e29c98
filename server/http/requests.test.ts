import { once } from 'node:events';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { noting } from '@/lib/commands/testing/entries';
import { seededRandom } from '@/lib/dice/random';
import { LIMITS } from '@/lib/input/limits';
import { Browser, PASSWORD } from '../testing/browser';
import { openTable, playDays } from '../testing/play';
import { testServers } from '../testing/servers';

const servers = testServers();
const { url } = await servers.start('embedded');
const proxied = await servers.start('embedded', { TRUST_PROXY: '1', PUBLIC_URL: 'https://march.example/' });

const sending = (browser, headers) => Object.assign(new Browser(browser.url, headers), { cookies: browser.cookies });

test('a page of another site can neither write nor open a socket', async () => {
  const { account, id, path } = await openTable(url);
  for (const origin of ['https://elsewhere.example', 'null', 'http://127.0.0.1:1']) {
    await expect(sending(account, { origin }).api('DELETE', path)).rejects.toThrow('another site');
    await expect(sending(account, { origin }).join({ as: 'gm', campaign: id })).rejects.toThrow('websocket error');
  }
  await sending(account, { origin: url }).join({ as: 'gm', campaign: id });
  await sending(account, { origin: url }).api('DELETE', path);
});

test('pages carry a policy with a fresh nonce, and give a guest cookie that scripts cannot read', async () => {
  const [first, second] = [await fetch(`${url}/r/ABCDEF`), await fetch(`${url}/r/ABCDEF`)];
  const policy = first.headers.get('content-security-policy');
  expect(policy).toMatch(/default-src 'self'; script-src 'self' 'nonce-[^']{20,}';/);
  expect(second.headers.get('content-security-policy')).not.toBe(policy);
  expect(first.headers.get('set-cookie')).toMatch(/^hexmarch_guest=[\w-]{43}; .*HttpOnly; SameSite=Lax$/);
});

test('a guest keeps its login, whatever other cookies the host has', async () => {
  const token = 'a'.repeat(43);
  const reply = await fetch(url, { headers: { cookie: `sale=50%; hexmarch_guest=${token}; =` } });
  expect(reply.headers.get('set-cookie')).toContain(token);
});

test('forwarded headers are believed only when the setting says so', async () => {
  const headers = { 'x-forwarded-proto': 'https' };
  expect((await fetch(url, { headers })).headers.get('set-cookie')).not.toContain('Secure');
  expect((await fetch(proxied.url, { headers })).headers.get('set-cookie')).toContain('Secure');

  const foreign = { origin: 'http://front.example', 'x-forwarded-host': 'front.example' };
  await expect(new Browser(url, foreign).signUp()).rejects.toThrow('another site');
  await new Browser(proxied.url, foreign).signUp();
  await new Browser(proxied.url, { origin: 'https://march.example' }).signUp();
});

test('a body that is too big, or is not JSON, is refused with its cause', async () => {
  const browser = new Browser(url);
  const big = await browser.fetch('POST', '/api/sign-in', {
    name: 'x'.repeat(LIMITS.messageBytes),
    password: PASSWORD,
  });
  expect([big.status, (await big.json()).message]).toEqual([413, 'That is over the limit of 32 kB.']);
  await expect(browser.api('POST', '/api/sign-in', Buffer.from('name=x'))).rejects.toThrow('not JSON');
});

/** Like a browser, it reads the reply only once it has sent everything. Unless told to, it states no length. */
async function upload({ cookies }, path, bytes, headers = {}) {
  const cookie = [...cookies].map((pair) => pair.join('=')).join('; ');
  const sent = request(url + path, { method: 'POST', headers: { cookie, ...headers } });
  sent.write(bytes);
  const [[reply]] = await Promise.all([once(sent, 'response'), once(sent.end(), 'finish')]);
  return [reply.statusCode, await json(reply)];
}

test('a body that does not state its length is taken, and is held to the same limit', async () => {
  const { account, name, path } = await openTable(url);
  const credentials = JSON.stringify({ name, password: PASSWORD });
  expect(await upload(account, '/api/sign-in', credentials)).toMatchObject([200, { account: { name } }]);
  expect((await upload(account, '/api/import', await account.download(`${path}/export`)))[0]).toBe(200);
  const over = (limit) => [413, { code: 'too-large', message: `That is over the limit of ${limit}.` }];
  const huge = Buffer.alloc(LIMITS.campaignFileBytes + 20e6);
  expect(await upload(account, '/api/sign-in', huge)).toEqual(over('32 kB'));
  expect(await upload(account, `${path}/images`, huge)).toEqual(over('40 MB'));
  expect(await upload(account, '/api/import', huge)).toEqual(over('150 MB'));
  expect(await upload(account, '/api/import', huge, { 'content-length': huge.length })).toEqual(over('150 MB'));
});

test('a long reply is gzipped for a browser that takes it, a short one or a file is not, and none is cached', async () => {
  const { account, path, gm } = await openTable(url);
  const headersOf = async (address, encoding = 'gzip', method = 'GET') => {
    const response = await sending(account, { 'accept-encoding': encoding }).fetch(method, address);
    await response.arrayBuffer();
    expect(response.headers.get('cache-control')).toBe('no-store');
    expect(response.headers.get('x-content-type-options')).toBe('nosniff');
    return [response.status, response.headers.get('content-type'), response.headers.get('content-encoding')];
  };
  const { hex } = gm.view.gm.party;
  await gm.must(noting(hex, 'Geese. '.repeat(200)));
  expect(await headersOf(`${path}/key/entries?hex=${hex}`)).toEqual([200, 'application/json', 'gzip']);
  expect(await headersOf(`${path}/key/entries?hex=${hex}`, 'identity')).toEqual([200, 'application/json', null]);
  expect(await headersOf('/healthz')).toEqual([200, 'application/json', null]);
  expect(await headersOf('/api/nowhere')).toEqual([404, 'application/json', null]);
  expect(await headersOf('/api/me', 'gzip', 'PUT')).toEqual([404, 'application/json', null]);
  for (const method of ['GET', 'HEAD'])
    expect(await headersOf(`${path}/export`, 'gzip', method)).toEqual([200, 'application/octet-stream', null]);
});

test('odd addresses are refused and nothing more', async () => {
  const { account, path } = await openTable(url);
  const odd = ['/api/', '/api/campaigns/%00/export', '/api/rooms/%E0%A4%A', `${path}/hexes/-1`, `${path}/hexes/NaN`];
  odd.push(`${path}/tables/constructor`, `${path}/backups/..%2F..%2Flock`, `${path}/journal?before=yesterday`);
  for (const address of odd) expect((await account.fetch('GET', address)).status, address).toBeOneOf([400, 404]);
});

test('a campaign’s name stays text in the name of its download', async () => {
  const { account, path } = await openTable(url, { name: '北の道 "a/b"\r\nSet-Cookie: x' });
  const { headers } = await account.fetch('GET', `${path}/export`);
  expect(headers.get('set-cookie')).toBeNull();
  expect(decodeURIComponent(headers.get('content-disposition'))).toContain(
    '北の道 -a-b---Set-Cookie- x, day 1.hexmarch',
  );
});

test('the journal comes in pages that leave no day out', async () => {
  const { account, path, gm } = await openTable(url);
  await playDays(gm, 25, seededRandom(1));
  const first = await account.api('GET', `${path}/journal?as=gm`);
  const second = await account.api('GET', `${path}/journal?as=gm&search=&before=${first.next}`);
  expect([...first.days, ...second.days].map(({ day }) => day)).toEqual(Array.from({ length: 25 }, (_, i) => 25 - i));
  expect(second.next).toBeNull();
  expect(await account.api('GET', `${path}/journal?as=gm&search=zzzz`)).toEqual({ days: [], next: null });
});
