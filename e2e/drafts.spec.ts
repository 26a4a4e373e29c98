import { closeDialog, openTab, pickEast } from './testing/dashboard';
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
