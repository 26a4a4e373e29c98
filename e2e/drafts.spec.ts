import type { Locator } from '@playwright/test';
import { entryIn } from '@/lib/commands/testing/entries';
import { closeDialog, fromMenu, openTab, pickEast, region } from './testing/dashboard';
import { expect, test } from './testing/fixtures';
import { face } from './testing/phones';
import { button, expectAccessible, quietCountry, sitAs } from './testing/playing';

test('a rumour tapped twice is pinned once, and a late refusal is shown over whatever is open', async ({
  openTable,
}) => {
  const table = await openTable();
  await table.send({ type: 'stores.set', purse: 0 });
  const laptop = await table.gm();
  const { page } = laptop;
  await pickEast(page, 0);
  await page.getByLabel('A rumour for the party’s map').fill('Here be geese');
  await laptop.goOffline();
  await button(page, 'Pin').dblclick();
  await openTab(page, 'Party');
  await button(page, 'Resupply').click();
  await page.getByLabel('Food (lb)').fill('10');
  await button(page, /^Buy for/).click();
  await closeDialog(page);
  await button(page, 'Edit the stores').click();
  await laptop.goOnline();

  const notice = page.getByRole('alert').filter({ hasText: /purse/i });
  await button(notice, 'Dismiss').click();
  await expect(notice).toHaveCount(0);
  expect(Object.values((await table.view()).table.pins)).toHaveLength(1);
});

test('an entry that is saved offline is never written over another window’s', async ({ openTable }) => {
  const table = await openTable();
  const { hex } = (await table.view()).gm.party;
  const mere = (more: object) => entryIn(hex, 'feature', 'Mere', more);
  await table.send({ type: 'entry.set', ...mere({}) });
  const { entries } = await table.account.api('GET', `/api/campaigns/${table.id}/key/entries?as=gm&hex=${hex}`);
  const { id } = entries.find(({ entry }) => entry.name === 'Mere');
  const laptop = await table.gm();
  const { page } = laptop;
  await pickEast(page, 0);
  await button(page, 'Edit Mere').click();
  await laptop.goOffline();
  await page.getByLabel('Only you read').fill('The well is dry.');
  await button(page, 'Save the entry').click();
  await table.send({ type: 'entry.set', id, ...mere({ text: 'Ask about the bell.', players: 'Reeds.' }) });
  await laptop.goOnline();
  await button(page, 'Keep both').click();
  await button(page, 'Save the entry').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(region(page, 'Hex')).toContainText(/Reeds\.\s*Ask about the bell\.\s*The well is dry\./);
});

test('brush strokes that are made offline outlast the page', async ({ openTable }) => {
  const table = await openTable();
  await quietCountry(table, 'desert');
  const laptop = await table.gm(`/gm/${table.id}?tab=map`);
  const map = laptop.page.getByRole('application');
  await expect(map).toHaveAttribute('data-settled', 'true');
  const [url, before] = [laptop.page.url(), (await table.view()).gm.chunks];
  await laptop.goOffline();
  await button(laptop.page, 'Terrain').click();
  await map.click();
  await expect(laptop.page.getByText('Your tap is kept')).toBeVisible();
  await laptop.page.close({ runBeforeUnload: false });
  await laptop.goOnline();
  await (await laptop.page.context().newPage()).goto(url);
  await expect.poll(async () => (await table.view()).gm.chunks).not.toEqual(before);
});

test('an encounter is written, reworded and ended with nothing lost and no slip', async ({ openTable }) => {
  const table = await openTable();
  await quietCountry(table, 'plains');
  const { page } = await table.gm();
  const name = page.getByLabel('Name', { exact: true });
  await pickEast(page, 0);
  await button(page, 'Add to this hex').click();
  await name.fill('The Burrow');
  await page.keyboard.press('Escape');
  await fromMenu(page, 'More for today', 'Write an encounter');
  await name.fill('A doppelganger');
  await page.getByLabel('Sighting').fill('It wears a child’s face.');
  await page.keyboard.press('Escape');
  await page.reload();
  await pickEast(page, 0);
  await button(page, 'Add to this hex').click();
  await expect(name).toHaveValue('The Burrow');
  await button(page, 'Discard it').click();
  await expect(name).toHaveValue('');
  await closeDialog(page);
  await fromMenu(page, 'More for today', 'Write an encounter');
  await button(page, 'Put it on the card').click();

  await expect(page.getByLabel('The next words')).toHaveValue('It wears a child’s face.');
  await page.getByLabel('The next words').fill('Someone small is crying.');
  await button(page, 'Reveal the sighting').click();
  await page.getByLabel('What the table calls it').fill('A lost child');
  expect((await table.view()).table.reveal.sighting).toBe('Someone small is crying.');
  await expectAccessible(page);

  await button(page, 'Skip to the ending').click({ clickCount: 3, delay: 60 });
  await expect(page.getByLabel('How it ended')).toHaveValue('passed');
  await page.getByLabel('How it ended').selectOption('fled');
  await openTab(page, 'Party');
  await openTab(page, 'Table');
  await expect(page.getByLabel('How it ended')).toHaveValue('fled');
  await button(region(page, 'Reveal'), 'Name').click();
  await expect(region(page, 'Shared screen')).toContainText('A lost child');
});

test('a double tap on a small phone takes a role, and presses nothing on the roll pad', async ({ openTable }) => {
  const table = await openTable();
  const { page } = await table.phone({ viewport: { width: 360, height: 560 } });
  await page.addInitScript(() => addEventListener('click', () => (window.clicks = (window.clicks ?? 0) + 1), true));
  await page.reload();
  await sitAs(page, 'Brann');
  await button(page, 'Change role').click();
  await page.getByRole('radio', { name: 'Scout' }).check();
  const { x, y, height } = await button(page, 'Be the Scout').boundingBox();
  // Each tap is stamped with its time, so that they are 200 ms apart however slow the machine is.
  const touch = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  async function tap(timestamp: number, point: { x: number; y: number }) {
    const clicks = await page.evaluate(() => window.clicks);
    await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [point], timestamp });
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp: timestamp + 0.05 });
    await page.waitForFunction((before) => window.clicks > before, clicks);
  }
  const spot = { x: x + 60, y: y + height / 2 };
  await tap(start + 1, spot);
  await expect(button(page, 'Roll')).toBeVisible();
  const under = () => page.evaluate(({ x, y }) => document.elementFromPoint(x, y).closest('button')?.innerText, spot);
  const key = face(page, Number(await under()));
  await tap(start + 1.2, spot);
  expect(await key.getAttribute('aria-pressed')).toBe('false');

  await tap(start + 3, spot);
  await expect(key).toHaveAttribute('aria-pressed', 'true');
  await page.reload();
  await expect(key).toHaveAttribute('aria-pressed', 'true');
  await expect(button(page, 'Roll')).toBeVisible();
});

const tableOf = (text: string) => ({ name: 'Fowl', dice: '1d2', rows: [{ from: 1, to: 2, text }] });

test('unsaved rows and figures outlast a look at another tab, even offline, and a reload', async ({ openTable }) => {
  const table = await openTable();
  await table.send({ type: 'tables.add', tables: [tableOf('Geese')] });
  const laptop = await table.gm(`/gm/${table.id}?tab=tables`);
  const { page } = laptop;
  await button(page, /^Fowl/).click();
  await button(page, 'Edit').click();
  await page.getByLabel('Row 1 result').fill('Swans');
  const openSwamp = async () => {
    await openTab(page, 'Rules');
    for (const name of ['Change the rules', 'Change Swamp']) await button(page, name).click();
  };
  await openSwamp();
  await page.getByLabel('Forage DC').fill('21');
  await laptop.goOffline();
  await page.keyboard.press('Escape');
  await openTab(page, 'Party');
  await openSwamp();
  await expect(page.getByLabel('Forage DC')).toHaveValue('21');
  await page.keyboard.press('Escape');
  await openTab(page, 'Tables');
  await expect(page.getByLabel('Row 1 result')).toHaveValue('Swans');
  await laptop.goOnline();
  await page.reload();
  await expect(page.getByLabel('Row 1 result')).toHaveValue('Swans');
  await button(page, 'Save').click();
  await expect(page.getByRole('cell', { name: 'Swans' })).toBeVisible();

  // Back closes a dialog. Once that has been closed by a tap, Back leads to the tab before.
  await button(page, 'Delete').click();
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await button(page, 'Delete').click();
  await button(page.getByRole('dialog'), 'Cancel').click();
  await page.goBack();
  await expect(page.getByRole('main', { name: 'Rules', exact: true })).toBeVisible();
});

test('a table’s rows and a place’s text follow each of several undos', async ({ openTable }) => {
  const table = await openTable();
  const texts = ['Geese', 'Swans', 'Herons', 'Rooks'];
  const { page } = await table.gm();
  async function undoAll(within: Locator) {
    for (const text of texts.toReversed()) {
      await expect(within).toContainText(text);
      if (text !== texts[0]) await button(page, 'Undo').click();
    }
  }

  const { hex } = (await table.view()).gm.party;
  let id: string | undefined;
  for (const players of texts) {
    await table.send({ type: 'entry.set', id, ...entryIn(hex, 'feature', 'Mere', { found: 'charted', players }) });
    const { entries } = await table.account.api('GET', `/api/campaigns/${table.id}/key/entries?as=gm&hex=${hex}`);
    id = entries.find(({ entry }) => entry.name === 'Mere').id;
  }
  await pickEast(page, 0);
  await undoAll(region(page, 'Hex'));

  await table.send({ type: 'tables.add', tables: [tableOf('Ducks')] });
  [id] = Object.keys((await table.view()).gm.tables);
  for (const text of texts) await table.send({ type: 'table.edit', id, table: tableOf(text) });
  await openTab(page, 'Tables');
  await button(page, /^Fowl/).click();
  await undoAll(page.getByRole('table'));
});

test('a double click casts a spell once', async ({ openTable }) => {
  const table = await openTable();
  const { page } = await table.gm(`/gm/${table.id}?tab=party`);
  await button(page, /^Goodberry/).dblclick({ delay: 100 });
  await button(page, /^Create water/).click();
  await expect(region(page, 'Stores')).toContainText('More water today');
  expect((await table.view()).table.supplies.freshFood).toBe(10);
});

test('a table that is pasted offline is read once the connection returns', async ({ openTable }) => {
  const table = await openTable();
  const laptop = await table.gm(`/gm/${table.id}?tab=tables`);
  const { page } = laptop;
  const box = page.getByLabel('Paste a table');
  await expect(box).toBeVisible();
  await laptop.goOffline();
  await box.fill('d2 Fowl\n1 Geese');
  await expect(page.getByRole('main').getByRole('alert')).toContainText('could not be reached');
  await laptop.goOnline();
  await box.fill('d2 Fowl\n1 Geese\n2 Swans');
  await expect(button(page, 'Add 1 table')).toBeVisible();
});
