import { readFileSync } from 'node:fs';
import { expect, test } from './testing/fixtures';
import { button, sitAs } from './testing/playing';

test('a browser that is too old, or runs no script, is told which are new enough', async ({ device }) => {
  const [{ page: old }, { page: scriptless }] = [
    await device('screen'),
    await device('screen', { javaScriptEnabled: false }),
  ];
  await old.addInitScript(() => Reflect.deleteProperty(CSS, 'registerProperty'));
  for (const page of [old, scriptless]) {
    await page.goto('/s/ABCDEF', { waitUntil: 'commit' });
    await expect(page.getByRole('heading', { level: 1 })).toContainText('too old');
  }
  for (const browser of JSON.parse(readFileSync('package.json', 'utf8')).browserslist)
    await expect(old.getByRole('main')).toContainText(browser, { ignoreCase: true });
});

test('a phone with no popovers and no storage joins, and says when it is offline', async ({ openTable, device }) => {
  const table = await openTable();
  const phone = await device('phone');
  const { page } = phone;
  await page.addInitScript(() => {
    for (const name of ['popover', 'showPopover']) Reflect.deleteProperty(HTMLElement.prototype, name);
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Blocked', 'SecurityError');
      },
    });
  });
  await page.goto(`/r/${table.code}`);
  await sitAs(page, 'Pip');
  await phone.goOffline();
  await button(page, 'Roll').click();
  await expect(page.getByText('Your tap is kept')).toBeInViewport({ ratio: 1 });
  await phone.goOnline();
  await expect(page.getByRole('region', { name: 'Your roll' })).toBeVisible();
});

test('a shared screen with no wake lock plays a video that fills it, unseen', async ({ openTable, device }) => {
  const table = await openTable();
  const { page } = await device('screen');
  await page.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, 'wakeLock'));
  await page.goto(`/s/${table.code}`);
  const video = page.locator('video');
  await expect.poll(() => video.evaluate((own: HTMLVideoElement) => own.videoWidth > 0 && !own.paused)).toBe(true);
  expect(await video.boundingBox()).toEqual({ x: 0, y: 0, ...page.viewportSize() });
  expect(await page.evaluate(() => document.elementFromPoint(900, 500).tagName)).not.toBe('VIDEO');
});
