import { describe, expect, test } from 'vitest';
import { Browser, PASSWORD } from '../testing/browser';
import { openTable } from '../testing/play';
import { testServers } from '../testing/servers';
import { DATABASE_KINDS } from '../testing/sites';

const servers = testServers();
const whoIs = async (browser) => (await browser.api('GET', '/api/me')).account?.name;

describe.each(DATABASE_KINDS)('on the %s database', async (kind) => {
  const server = await servers.start(kind);

  async function signIn(name, password = PASSWORD) {
    const browser = new Browser(server.url);
    await browser.api('POST', '/api/sign-in', { name, password });
    return browser;
  }

  test('a name is one account however it is typed', async () => {
    await new Browser(server.url).signUp('Zoë  Ward');
    expect(await whoIs(await signIn(' zoe\u0308 ward'))).toBe('Zoë  Ward');
    await expect(new Browser(server.url).signUp('ZOË WARD')).rejects.toMatchObject({ code: 'taken' });
  });

  test('a wrong password and an unknown name get the same answer', async () => {
    const name = await new Browser(server.url).signUp();
    for (const attempt of [() => signIn(name, 'not the password'), () => signIn('Nobody')])
      await expect(attempt()).rejects.toThrow('That name and password do not match.');
  });

  test('a short password is refused by name', async () => {
    const asked = new Browser(server.url).api('POST', '/api/sign-up', { name: 'Brief', password: 'seven77' });
    await expect(asked).rejects.toThrow('The password needs at least 8 characters.');
  });

  test('the database holds neither a password nor a token', async () => {
    const browser = new Browser(server.url);
    await browser.signUp();
    const { query } = server.services.store.database;
    const rows = JSON.stringify([await query('table accounts', []), await query('table sessions', [])]);
    expect(rows).toContain('scrypt$');
    expect(rows).not.toContain(PASSWORD);
    expect(rows).not.toContain(browser.cookies.get('hexmarch_session'));
  });

  test('signing out ends that browser’s session and its sockets, and no other', async () => {
    const { account, name, gm } = await openTable(server.url);
    const [tablet, token] = [await signIn(name), account.cookies.get('hexmarch_session')];
    await account.api('POST', '/api/sign-out');
    await gm.until(({ refusal }) => refusal);
    account.cookies.set('hexmarch_session', token);
    expect([await whoIs(account), await whoIs(tablet)]).toEqual([undefined, name]);
  });

  test('signing out everywhere ends them all', async () => {
    const { account, name, gm } = await openTable(server.url);
    const tablet = await signIn(name);
    await tablet.api('POST', '/api/sign-out-everywhere');
    await gm.until(({ refusal }) => refusal);
    expect([await whoIs(account), await whoIs(tablet)]).toEqual([undefined, undefined]);
  });

  test('a new password needs the old one, and signs out every other browser', async () => {
    const { account, name, gm } = await openTable(server.url);
    const tablet = await signIn(name);
    const change = (password) => tablet.api('POST', '/api/password', { password, newPassword: 'south by the river' });
    await expect(change('a guess')).rejects.toThrow('not your password');
    await change(PASSWORD);
    await gm.until(({ refusal }) => refusal);
    expect([await whoIs(account), await whoIs(tablet)]).toEqual([undefined, name]);
    await expect(signIn(name)).rejects.toThrow('do not match');
    await signIn(name, 'south by the river');
  });

  test('deleting an account erases its campaigns and backups, and sends its players home', async () => {
    const table = await openTable(server.url);
    const { seat } = await table.player(0);
    const { backups, store } = server.services;
    await backups.write(table.id);
    await expect(table.account.api('DELETE', '/api/account', { password: 'a guess' })).rejects.toThrow('not your');
    await table.account.api('DELETE', '/api/account', { password: PASSWORD });
    await seat.until(({ refusal }) => refusal?.code === 'missing');
    expect(await backups.list(table.id)).toEqual([]);
    expect(await store.database.query('select key from records where campaign = $1', [table.id])).toEqual([]);
    await expect(signIn(table.name)).rejects.toThrow('do not match');
  });
});

test('with sign-ups closed, those who have accounts still sign in', async () => {
  const open = await servers.start('embedded');
  const name = await new Browser(open.url).signUp();
  await open.stop();
  const browser = new Browser((await servers.start(open.site, { SIGN_UPS: 'closed' })).url);
  await expect(browser.signUp()).rejects.toThrow('not taking new accounts');
  expect(await browser.api('POST', '/api/sign-in', { name, password: PASSWORD })).toEqual({
    account: { name },
    signUpsOpen: false,
  });
});
