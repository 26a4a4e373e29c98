import { execFile } from 'node:child_process';
import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { seededRandom } from '@/lib/dice/random';
import { Browser, PASSWORD } from '@/server/testing/browser';
import { freePort } from '@/server/testing/free-port';
import { documentOf, openTable, playDays } from '@/server/testing/play';
import { COMMAND } from '@/server/testing/server-process';
import { expect, test } from './testing/hosts';

/** Runs the command to its end. */
const hexmarch = (args: string[], env = {}) =>
  promisify(execFile)(process.execPath, [COMMAND, ...args], {
    // Playwright sets FORCE_COLOR, which Node would warn of beside a user's NO_COLOR.
    env: { ...process.env, FORCE_COLOR: undefined, DATABASE_URL: '', HOST: '127.0.0.1', PORT: '0', ...env },
  }).then(
    (output) => ({ code: 0, ...output }),
    ({ code, stdout, stderr }) => ({ code, stdout, stderr }),
  );

const failure = (sentence: RegExp) => ({ code: 1, stdout: '', stderr: expect.stringMatching(sentence) });

async function signIn(url: string, name: string, printed: string) {
  const browser = new Browser(url);
  await browser.api('POST', '/api/sign-in', { name, password: /change it: (\S+)/.exec(printed)![1] });
  return browser;
}

test('the command explains itself, and names a mistake in one sentence', async ({ sites }) => {
  expect(await hexmarch(['--help'])).toMatchObject({ code: 0, stdout: expect.stringContaining('DATABASE_URL') });
  expect(await hexmarch(['dance'])).toEqual(failure(/^There is no command “dance”.*\n$/));
  expect(await hexmarch(['reset-password'])).toEqual(failure(/^Usage: hexmarch reset-password NAME\n$/));
  expect(await hexmarch([], { PORT: 'eighty' })).toEqual(failure(/^PORT must be a port number.*\n$/));
  const unreachable = {
    DATA_DIR: sites.folder(),
    DATABASE_URL: `postgres://gm:hush@127.0.0.1:${await freePort()}/none`,
  };
  expect(await hexmarch([], unreachable)).toEqual(
    failure(/^The database in DATABASE_URL could not be reached(?!.*hush).*\n$/),
  );
});

test('a port in use, or a second copy on the same data folder, ends with one sentence', async ({ server, sites }) => {
  const PORT = new URL(server.url).port;
  expect(await hexmarch([], { PORT, DATA_DIR: sites.folder() })).toEqual(failure(/^Port \d+ is in use.*\.\n$/));
  expect(await hexmarch([], server.env)).toEqual(failure(/^Another Hexmarch is using the data folder.*\.\n$/));
  expect((await fetch(`${server.url}/healthz`)).status).toBe(200);
});

test('it prints where to go, logs no secret, and stops cleanly; reset-password then gets a GM back in', async ({
  sites,
  serve,
}) => {
  const server = await serve(await sites.add('embedded', { PUBLIC_URL: 'https://march.example' }));
  expect(server.output).toMatch(/On the network: +https:\/\/march\.example\n[^]*[▀▄█]{7}/);
  const table = await openTable(server.url);
  const { browser } = await table.player(0);
  await table.account.fetch('POST', '/api/sign-in', { name: table.name, password: 'a wrong guess' });
  await playDays(table.gm, 1, seededRandom(1));
  const { secret } = (await table.stored()).records.find(({ key }) => key === 'room').value;
  expect(await server.stop()).toBe(0);

  const logged = server.output.split('\n').filter((line) => line.startsWith('{'));
  expect(logged.map((line) => JSON.parse(line).msg)).toEqual(expect.arrayContaining(['backup written', 'stopped']));
  const tokens = [...table.account.cookies.values(), ...browser.cookies.values()];
  for (const hidden of [PASSWORD, 'a wrong guess', table.code, secret, ...tokens])
    expect(server.output).not.toContain(hidden);

  expect(await hexmarch(['reset-password', 'Nobody'], server.env)).toEqual(failure(/^No account is named “Nobody”/));
  const { stdout } = await hexmarch(['reset-password', table.name.toUpperCase()], server.env);
  await server.start();
  expect(await table.account.api('GET', '/api/me')).toMatchObject({ account: null });
  await (await signIn(server.url, table.name, stdout)).join({ as: 'gm', campaign: table.id });
});

test('a database that will not open is rebuilt from the backups, as its message says', async ({ sites, serve }) => {
  const site = await sites.add('embedded');
  const server = await serve(site);
  const table = await openTable(server.url);
  const { browser, traveller } = await table.player(0);
  const discarded = await table.account.found();
  await table.account.api('DELETE', `/api/campaigns/${discarded.id}`);
  await playDays(table.gm, 3, seededRandom(1));
  const before = await table.stored();
  await server.stop();

  const log = join(site.DATA_DIR, 'database', 'pg_wal');
  for (const name of readdirSync(log)) rmSync(join(log, name), { recursive: true });
  writeFileSync(join(site.DATA_DIR, 'backups', table.id, '2999-01-01T00-00-00.000Z-day-9.hexmarch'), 'damaged');
  expect(await hexmarch([], site)).toEqual(failure(/^The database in .* will not open .*“hexmarch recover”.*\n$/));

  const { code, stdout } = await hexmarch(['recover'], site);
  expect([code, stdout]).toEqual([0, expect.stringContaining('Brought back The Long Road at day 4')]);
  expect(readdirSync(site.DATA_DIR).filter((name) => name.startsWith('database-set-aside'))).toHaveLength(1);
  await server.start();
  const account = await signIn(server.url, table.name, stdout);
  expect(documentOf(await account.download(`${table.path}/export`))).toEqual(before);
  const { campaigns } = await account.api('GET', '/api/campaigns');
  expect(campaigns.filter(({ keptUntil }) => keptUntil).map(({ id }) => id)).toEqual([discarded.id]);
  expect(Object.keys((await browser.join({ as: 'player', code: table.code })).view.mine)).toEqual([traveller]);
});

test('a server that has lost its database points to the backups', async ({ sites, serve }) => {
  const server = await serve(await sites.add('embedded'));
  await openTable(server.url);
  await server.restart();
  expect(server.output).not.toContain('hexmarch recover');
  await server.stop();
  rmSync(join(server.env.DATA_DIR, 'database'), { recursive: true });
  expect((await server.start()).output).toMatch(/hold 1 campaign that this database lacks.*hexmarch recover/);
});

test('a page talks by websocket alone, and reloads itself once if it came from another release', async ({
  server,
  device,
}) => {
  const { code, gm } = await openTable(server.url);
  const { page } = await device('screen');
  const requested: string[] = [];
  page.on('request', (request) => requested.push(new URL(request.url()).pathname));
  let handshakes = 0;
  await page.routeWebSocket(/socket\.io/, (socket) => {
    const toServer = socket.connectToServer();
    socket.onMessage((message) => {
      const isFirst = String(message).includes('"release"') && ++handshakes === 1;
      toServer.send(isFirst ? String(message).replace('"release":"', '"release":"older-') : message);
    });
  });
  await page.goto(`/s/${code}`);
  await expect(page.getByText(/Day 1\b/).first()).toBeVisible();
  expect(requested.filter((path) => path === `/s/${code}`)).toHaveLength(2);
  expect(requested.filter((path) => path.startsWith('/socket.io'))).toEqual([]);
  gm.close();
});
