import type { Locator } from '@playwright/test';
import { closeDialog, openTab, pickEast, region } from './testing/dashboard';
import { expect, test } from './testing/fixtures';
import { button } from './testing/playing';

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
  await page.getByLabel('Rations (lb)').fill('10');
  await button(page, /^Buy for/).click();
  await closeDialog(page);
  await button(page, 'Edit the stores').click();
  await laptop.goOnline();

  const notice = page.getByRole('alert').filter({ hasText: /purse/i });
  await button(notice, 'Dismiss').click();
  await expect(notice).toHaveCount(0);
  expect(Object.values((await table.view()).table.pins)).toHaveLength(1);
});

test('a note that is written and closed offline is saved when the connection returns', async ({ openTable }) => {
  const table = await openTable();
  const laptop = await table.gm();
  const { page } = laptop;
  const note = page.getByLabel('Your note');
  await pickEast(page, 0);
  await expect(note).toBeVisible();
  await laptop.goOffline();
  const mayLeave = () => page.evaluate(() => dispatchEvent(new Event('beforeunload', { cancelable: true })));
  expect(await mayLeave()).toBe(true);
  await note.fill('Ask about the bell.');
  expect(await mayLeave()).toBe(false);
  await expect(page.getByText('Not saved yet.')).toBeVisible();
  await button(page, 'Close the hex').click();
  await Promise.all([page.waitForResponse((reply) => reply.request().method() === 'PUT'), laptop.goOnline()]);
  await pickEast(page, 0);
  await expect(note).toHaveValue('Ask about the bell.');
});

const tableOf = (text: string) => ({ name: 'Fowl', dice: '1d2', rows: [{ from: 1, to: 2, text }] });

test('unsaved rows and figures outlast a look at another tab, even offline', async ({ openTable }) => {
  const table = await openTable();
  await table.send({ type: 'tables.add', tables: [tableOf('Geese')] });
  const laptop = await table.gm(`/gm/${table.id}?tab=tables`);
  const { page } = laptop;
  await button(page, /^Fowl/).click();
  await button(page, 'Edit').click();
  await page.getByLabel('Row 1 result').fill('Swans');
  await laptop.goOffline();
  await openTab(page, 'Settings');
  await page.getByLabel('Swamp: Forage DC').fill('21');
  await openTab(page, 'Party');
  await openTab(page, 'Settings');
  await expect(page.getByLabel('Swamp: Forage DC')).toHaveValue('21');
  await openTab(page, 'Tables');
  await expect(page.getByLabel('Row 1 result')).toHaveValue('Swans');
  await laptop.goOnline();
  await button(page, 'Save').click();
  await expect(page.getByRole('cell', { name: 'Swans' })).toBeVisible();

  // A dialog that is left behind by the Back button must not block the page.
  await button(page, 'Delete').click();
  await page.goBack();
  await openTab(page, 'Party');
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
  const place = { hex, kind: 'feature', name: 'Mere', glyph: 'well', secret: '', clues: [], hidden: false } as const;
  for (const text of texts) await table.send({ type: 'place.set', place: { ...place, text } });
  await pickEast(page, 0);
  await undoAll(region(page, 'Hex'));

  await table.send({ type: 'tables.add', tables: [tableOf('Ducks')] });
  const [id] = Object.keys((await table.view()).gm.tables);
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
