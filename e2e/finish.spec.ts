import type { Locator, Page } from '@playwright/test';
import { LIMITS } from '@/lib/input/limits';
import { expectDay, region, rolls, routeEast } from './testing/dashboard';
import { expect, test, type TestTable } from './testing/fixtures';
import { face, onScreen, result, reveal } from './testing/phones';
import { button, expectAccessible, idsOf, quietCountry, sitAs } from './testing/playing';

const SMALL_PHONE = { viewport: { width: 320, height: 568 } };
const TELEVISION = { viewport: { width: 3840, height: 2160 } };

const NAMES = [
  'Seraphina Wolfeschlegelsteinhausen of the Nine Drowned Bells',
  '山田龍之介・オブ・ザ・ノース',
  'ليلى بنت عبد الرحمن',
  '🐉 Smoke 🔥',
  'W'.repeat(60),
];

async function crowd(table: TestTable) {
  const { sheet } = Object.values((await table.view()).gm.travellers)[0];
  for (const name of NAMES) await table.send({ type: 'traveller.add', sheet: { ...sheet, name, calling: name } });
  const ids = await idsOf(table);
  await table.send({ type: 'roles.assign', roles: NAMES.map((name) => ({ traveller: ids[name], role: 'forager' })) });
}

async function marchOneDay(table: TestTable) {
  await routeEast(table, 6);
  await rolls(table, 'Rhea', 20);
  await table.send({ type: 'day.resolve', turn: (await table.view()).gm.turn });
}

const expectNoSpill = async (boxes: Locator) =>
  expect(await boxes.evaluateAll((all) => Math.max(...all.map((box) => box.scrollWidth - box.clientWidth)))).toBe(0);

/** Presses Tab until the control has the focus, and then the key. */
async function byKeyboard(control: Locator, key = 'Enter') {
  await expect(control).toBeEnabled();
  const { keyboard } = control.page();
  for (let presses = 0; !(await control.evaluate((own) => own === document.activeElement)); presses++) {
    expect(presses, 'presses of Tab').toBeLessThan(40);
    await keyboard.press('Tab');
  }
  await keyboard.press(key);
}

test('the first page offers both ways in on the smallest phone, and grows to fill a television', async ({ device }) => {
  const titleShare = async (page: Page) =>
    (await page.getByRole('heading', { level: 1 }).boundingBox()).height / page.viewportSize().height;
  const { page } = await device('screen', SMALL_PHONE);
  await page.goto('/');
  for (const name of ['Run a game', 'Join']) await expect(button(page, name)).toBeInViewport({ ratio: 1 });
  await expectNoSpill(page.locator('html'));

  await page.setViewportSize({ width: 1920, height: 1080 });
  const usual = await titleShare(page);
  await page.setViewportSize(TELEVISION.viewport);
  expect(await titleShare(page)).toBeCloseTo(usual);
});

test('a television that is given the code can become the shared screen', async ({ openTable, device }) => {
  const { code } = await openTable();
  const { page } = await device('screen');
  await page.goto('/');
  await page.getByLabel('Join with a code').fill(code);
  await page.keyboard.press('Enter');
  await page.getByRole('link', { name: 'Be the shared screen' }).click();
  await expect(onScreen(page, 'Rhea')).toContainText('Navigator');
});

test('ten travellers with long names in any script fit the smallest phone and a television', async ({ openTable }) => {
  const table = await openTable({ name: NAMES[4] });
  await quietCountry(table, 'plains');
  await crowd(table);
  await marchOneDay(table);
  const [{ page: phone }, { page: screen }] = [await table.phone(SMALL_PHONE), await table.screen(TELEVISION)];
  const frame = phone.locator('html, main, body > div > header');

  await expect(phone.getByRole('radio')).toHaveCount(10);
  await expectNoSpill(frame);
  await expectAccessible(phone);
  await sitAs(phone, NAMES[4]);
  await expect(region(phone, 'Previously')).toBeVisible();
  await expect(button(phone, 'Roll')).toBeInViewport({ ratio: 1 });
  const tabs = {
    Journal: phone.getByText('After 30 miles'),
    Me: button(phone, 'Edit the character'),
    Today: button(phone, 'Roll'),
  };
  for (const [tab, content] of Object.entries(tabs)) {
    await button(phone, tab).click();
    await expect(content.first()).toBeVisible();
    await expectNoSpill(frame);
    await expectAccessible(phone);
  }
  for (const name of NAMES) await expect(onScreen(screen, name)).toBeInViewport({ ratio: 1 });
  await expectAccessible(screen);

  const readAloud = 'تنفض أجنحتها، والريح تتحول نحوكم.';
  await rolls(table, 'Pip', 25);
  await table.send({ type: 'encounter.call', script: { name: NAMES[1], readAloud } });
  await table.send({ type: 'encounter.reveal', stage: 'name' });
  for (const [cast, traveller] of Object.values(await idsOf(table)).entries()) {
    await table.send({ type: 'encounter.vote', traveller, vote: 'approach' });
    for (const page of [phone, screen]) {
      const course = reveal(page).locator('li, button').filter({ hasText: 'Approach' });
      await expect(course.getByRole('img')).toHaveAccessibleName(new RegExp(`^${cast + 1} vote`));
      await expectNoSpill(course);
    }
  }
  for (const page of [phone, screen]) await expect(page.getByText(readAloud)).toHaveCSS('direction', 'rtl');
});

test('nothing on the shared screen is under 32 px, however large the party', async ({ openTable }) => {
  const table = await openTable();
  await quietCountry(table, 'desert');
  const camel = {
    name: 'Camel',
    gait: 'camel',
    speed: 50,
    capacity: 480,
    load: 0,
    feed: 10,
    water: 4,
    away: false,
  } as const;
  await table.send({ type: 'animal.add', animal: camel, price: 0, count: 1 });
  await table.send({ type: 'rations.set', food: 0.5, water: 0.5 });
  const { sheet } = Object.values((await table.view()).gm.travellers)[0];
  const { page } = await table.screen();
  const smallest = () =>
    page
      .locator('main p, main p span')
      .evaluateAll((all) =>
        Math.min(...all.filter((each) => each.textContent).map((each) => parseFloat(getComputedStyle(each).fontSize))),
      );
  for (let count = 6; count <= LIMITS.travellers; count++) {
    await table.send({ type: 'traveller.add', sheet: { ...sheet, name: `Hireling ${count}` } });
    await expect(onScreen(page, `Hireling ${count}`)).toBeInViewport({ ratio: 1 });
    await expect(page.getByRole('list', { name: 'Stores' })).toBeInViewport({ ratio: 1 });
    expect(await smallest(), `with ${count} travellers`).toBeGreaterThanOrEqual(32);
  }

  // A far destination's flag can fall behind the stores, so nothing of the map may show through them.
  const stores = () => page.getByRole('list', { name: 'Stores' }).screenshot({ animations: 'disabled' });
  const overTheMap = await stores();
  await page.getByRole('img', { name: 'The party’s map' }).evaluate((map) => (map.style.filter = 'invert(1)'));
  expect((await stores()).equals(overTheMap)).toBe(true);
});

test('a player joins, takes a role, rolls, casts and votes by keyboard, and never loses the focus', async ({
  openTable,
}) => {
  const table = await openTable();
  await quietCountry(table, 'plains');
  const { page } = await table.phone({ isMobile: false, hasTouch: false });
  const day = page.getByRole('heading', { level: 1 });

  await byKeyboard(page.getByRole('radio', { name: 'Rhea' }), 'ArrowDown');
  await byKeyboard(button(page, 'Join as Ines'));
  await expect(day).toBeFocused();
  await byKeyboard(button(page, 'Change role'));
  await byKeyboard(page.getByRole('radio', { name: 'Forager' }), 'ArrowUp');
  await byKeyboard(button(page, 'Be the Scout'));
  await expect(day).toBeFocused();
  await byKeyboard(face(page, 17));
  await byKeyboard(button(page, 'Send 17 + 5 = 22'));
  await expect(result(page)).toBeFocused();
  await byKeyboard(button(page, 'Cast a spell'));
  await byKeyboard(button(page, /^Goodberry/));
  await expect(button(page, 'Cast a spell')).toBeFocused();

  await table.send({ type: 'encounter.call', script: { name: 'Griffons' } });
  await table.send({ type: 'encounter.reveal', stage: 'name' });
  await expect(page.locator('[aria-live]').getByRole('heading', { name: 'Griffons' })).toBeVisible();
  await byKeyboard(button(page, /^Watch/));
  await expect(button(page, /^Watch/)).toHaveAttribute('aria-pressed', 'true');

  const { turn } = (await table.view()).gm;
  await table.send({ type: 'encounter.end', turn, ending: 'passed', hours: 0, awardXp: false, next: 'camp' });
  await expect(day).toHaveText('Day 2');
  await expect(day).toBeFocused();
});

test('a tap that is slow to be answered says so, even over a dialog', async ({ openTable, device }) => {
  const table = await openTable();
  const { page } = await device('phone');
  let release: () => void;
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.routeWebSocket(/socket\.io/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage(async (message) => {
      if (message.includes('spell.cast')) await released;
      server.send(message);
    });
  });
  await page.goto(`/r/${table.code}`);
  await sitAs(page, 'Dov');
  await button(page, 'Cast a spell').click();
  await button(page, /^Goodberry/).click();

  await expect(page.locator(':popover-open')).toHaveText('Sending…');
  release();
  await expect(page.getByText('Fresh food for 10')).toBeVisible();
  await expect(page.locator(':popover-open')).toHaveCount(0);
});

test('every screen opens with the recap, and puts it away as play moves on', async ({ openTable }) => {
  const table = await openTable();
  await quietCountry(table, 'plains');
  await marchOneDay(table);
  const [gm, screen, pip, dov] = [await table.gm(), await table.screen(), await table.phone(), await table.phone()].map(
    ({ page }) => page,
  );
  await sitAs(pip, 'Pip');
  await sitAs(dov, 'Dov');
  await expectDay(gm, 2);
  const recap = (page: Page) => region(page, 'Previously');
  for (const page of [gm, screen, pip, dov]) await expect(recap(page)).toContainText('Day 1 After 30 miles');
  await expectAccessible(screen);

  await button(pip, 'Roll').click();
  for (const page of [gm, screen, pip]) await expect(recap(page)).toHaveCount(0);
  await expect(screen.getByText('Yesterday: 30 miles')).toBeVisible();
  // Someone who is still reading is left alone by another's roll.
  await expect(recap(dov)).toBeVisible();
  await table.send({ type: 'encounter.call', script: { sign: 'A twig snaps.' } });
  await table.send({ type: 'encounter.reveal', stage: 'sign' });
  await expect(recap(dov)).toHaveCount(0);
});
