import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { connect, type AddressInfo } from 'node:net';
import { pipeline } from 'node:stream';
import { createServer } from 'node:tls';
import { PASSWORD } from '@/server/testing/browser';
import base from '../../playwright.config';
import { expect, test } from '../testing/fixtures';
import { button, expectAccessible, sitAs } from '../testing/playing';

const HOST = 'tunnel.test';

const { launchOptions } = base.use;
test.use({
  launchOptions: { ...launchOptions, args: [...launchOptions.args, `--host-resolver-rules=MAP ${HOST} 127.0.0.1`] },
});

/** Ends TLS under another name and passes everything on, as a tunnel does. The server is told nothing of it. */
async function openTunnel(to: string) {
  const request = `req -x509 -newkey rsa:2048 -nodes -subj /CN=${HOST} -keyout -`;
  const pem = execFileSync('openssl', request.split(' '), { stdio: 'pipe' });
  const tunnel = createServer({ key: pem, cert: pem }, (outer) =>
    pipeline(outer, connect(Number(new URL(to).port), '127.0.0.1'), outer, () => {}),
  );
  await once(tunnel.listen(0, '127.0.0.1').unref(), 'listening');
  return `https://${HOST}:${(tunnel.address() as AddressInfo).port}`;
}

test('a GM types a tunnel’s address in Invite, and a friend plays through it with no restart', async ({
  server,
  openTable,
  device,
}, testInfo) => {
  const address = await openTunnel(server.url);
  const table = await openTable();
  const [{ page }, { page: screen }] = [await table.gm(), await table.screen()];
  await button(page, /^Invite/).click();
  const invite = page.getByRole('dialog');
  await expect(invite).toContainText('Only this computer can open that link');
  await invite.getByText('Use another address', { exact: true }).click();
  await invite.getByLabel('Address').fill(`${address}/r/${table.code}`);
  await button(invite, 'Use it').click();
  await expect(invite).toContainText(`Leave out everything after ${HOST}`);
  await invite.getByLabel('Address').fill(address);
  await button(invite, 'Use it').click();
  const link = invite.getByText(/\/r\/\w+$/);
  await expect(link).toHaveText(`${address}/r/${table.code}`);
  await expect(screen.getByText(new URL(address).host)).toBeVisible();
  await expectAccessible(page);
  await page.screenshot({ path: testInfo.outputPath('invite.png') });

  const { page: friend } = await device('phone', { ignoreHTTPSErrors: true });
  await friend.goto(await link.textContent());
  expect(await friend.context().cookies()).toEqual([expect.objectContaining({ name: 'hexmarch_guest', secure: true })]);
  await sitAs(friend, 'Pip');
  await button(friend, 'Roll').click();
  await expect(friend.getByRole('region', { name: 'Your roll' })).toBeVisible();
  await expect(invite.getByRole('listitem').filter({ hasText: 'Pip' })).toContainText('Connected');

  await friend.evaluate((credentials) => fetch('/api/sign-in', { method: 'POST', body: JSON.stringify(credentials) }), {
    name: table.gmName,
    password: PASSWORD,
  });
  expect(await friend.context().cookies()).toContainEqual(
    expect.objectContaining({ name: 'hexmarch_session', secure: true }),
  );

  await button(invite, 'Let Hexmarch choose').click();
  await expect(screen.getByText(new URL(server.url).host)).toBeVisible();
});
