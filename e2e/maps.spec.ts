import { numberOf } from '@/lib/hex/numbers';
import { openTab, region } from './testing/dashboard';
import { expect, test } from './testing/fixtures';
import { button, idsOf, quietCountry, sitAs } from './testing/playing';

test('caverns are added, written on and entered, and a phone looks back at the map above', async ({ openTable }) => {
  const table = await openTable();
  await quietCountry(table, 'plains');
  const { page } = await table.gm();
  await openTab(page, 'Map');
  await expect(page.getByLabel('Open map')).toBeHidden();
  await button(page, 'New map').click();
  await page.getByText('Caverns', { exact: true }).click();
  await page.getByLabel('Name', { exact: false }).first().fill('The Deeps');
  await button(page, 'Add the map').click();
  await expect(page.getByRole('heading', { name: '36 × 28 hexes' })).toBeVisible();

  const { table: above, gm } = await table.view();
  const { layout, start } = gm.maps.find(({ name }) => name === 'The Deeps')!;
  await page.getByLabel('Find a place').fill(numberOf(layout, 1, start));
  await page.keyboard.press('Enter');
  await button(region(page, 'Hex'), 'Add an entrance').click();
  await page.getByPlaceholder('Cave mouth').fill('Owl Hole');
  await page.getByLabel('At hex').fill(numberOf(above.frame, 1, gm.party.hex));
  await button(page.getByRole('dialog'), 'Save').click();
  await expect(region(page, 'Hex')).toContainText('To Overland');

  await openTab(page, 'Table');
  await button(page, 'Forecast').click();
  await page.getByLabel('The destination’s map').selectOption('The Deeps');
  await page.getByLabel('Destination', { exact: true }).selectOption('Owl Hole');
  await expect(region(page, 'The forecast')).toContainText('through Owl Hole to The Deeps');
  await button(page, 'Take this route').click();
  await expect(region(page, 'The day')).toContainText('The route goes on through Owl Hole');
  await button(page, 'Go through Owl Hole to the Deeps').click();
  await expect(button(page, 'Go through Owl Hole to Overland')).toBeVisible();
  await expect(button(page, 'Weather: Underground')).toBeVisible();

  const { page: phone } = await table.phone();
  await sitAs(phone, Object.keys(await idsOf(table))[0]!);
  await button(phone, 'Map').click();
  await phone.getByLabel('Map to look at').selectOption('Overland');
  await expect(phone.getByRole('application', { name: 'Overland' })).toBeVisible();
});
