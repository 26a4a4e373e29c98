import { expectDay, fromMenu, openTab, region } from './testing/dashboard';
import { expect, test } from './testing/fixtures';
import { button, quietCountry, sitAs } from './testing/playing';

test('a party splits and joins, comes home, and sets out again on a trip that a player posted', async ({
  openTable,
}) => {
  const table = await openTable();
  await quietCountry(table, 'plains');
  const [first, second] = Object.values((await table.view()).table.roster).map(({ name }) => name);
  const [{ page: gm }, { page: phone }] = [await table.gm(`/gm/${table.id}?tab=party`), await table.phone()];
  await sitAs(phone, first);

  await fromMenu(gm, 'Regroup', 'Split the party');
  await gm.getByRole('dialog').getByLabel(second, { exact: true }).check();
  await gm.getByLabel('The new party’s name').fill('Scouts');
  await button(gm.getByRole('dialog'), 'Split').click();
  await expect(phone.getByText('The party', { exact: true })).toBeVisible();
  await openTab(gm, 'Table');
  await button(gm, 'Running: The party').click();
  await gm.getByRole('menuitemradio', { name: 'Scouts' }).click();
  await expect(button(gm, 'Running: Scouts')).toBeVisible();
  await table.send({ type: 'day.resolve', turn: (await table.view()).gm.turn });
  await expectDay(gm, 2);
  await expect(phone.getByRole('heading', { level: 1 })).toHaveText('Day 1');
  await button(gm, /^Join the party/).click();
  await expect(phone.getByRole('heading', { level: 1 })).toHaveText('Day 2');

  await openTab(gm, 'Party');
  await fromMenu(gm, 'Regroup', 'Make this the home town');
  await button(gm.getByRole('dialog'), 'Come home').click();
  await button(phone, 'Map').click();
  for (const key of ['p', 'ArrowRight', 'ArrowRight', 'Enter']) await phone.getByRole('application').press(key);
  await button(phone, 'Forecast').click();
  await button(phone.getByRole('dialog', { name: 'Forecast' }), 'Post a trip here').click();
  await phone.getByLabel('The trip’s name').fill('Eastward');
  await button(phone, 'Post it').click();
  await expect(phone.getByRole('dialog')).toHaveCount(0);
  await button(phone, 'Today').click();
  await expect(button(phone, 'Drop out')).toBeVisible();

  await openTab(gm, 'Table');
  await button(region(gm, 'Home'), 'Set out').click();
  await expect(button(gm, 'Running: Eastward')).toBeVisible();
  await expect(phone.getByRole('heading', { level: 1 })).toHaveText('Day 2');
  await expect(phone.getByText('Eastward', { exact: true })).toBeVisible();
  const { page: latecomer } = await table.phone();
  await sitAs(latecomer, second);
  await expect(latecomer.getByText('Nobody has posted a trip yet.')).toBeVisible();
  await openTab(gm, 'Journal');
  await gm.getByLabel('Whose journal').selectOption({ label: 'Scouts' });
  await expect(gm.getByText(`${second} parted from the others`).first()).toBeVisible();
});
