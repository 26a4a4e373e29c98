import { nextStep, openTab, region } from './testing/dashboard';
import { expect, test } from './testing/fixtures';
import { button, quietCountry } from './testing/playing';

const two = (n: number) => String(n).padStart(2, '0');
const ROWS = Array.from({ length: 300 }, (_, n) => {
  const hex = two(1 + (n % 20)) + two(1 + Math.floor(n / 20));
  return `${hex},${n % 3 ? 'Grassland' : 'Farms'},Cairn ${n},"**Mossy** <b>stones</b>, as at [[0101]]."`;
});

test('a key of 300 hexes makes the map, is searched and linked, and stops the day', async ({ openTable }) => {
  const table = await openTable();
  await quietCountry(table, 'plains');
  const { page } = await table.gm();
  await openTab(page, 'Map');
  await button(page, 'Hex key').click();
  const buffer = Buffer.from(['My marches', 'HEX #,Terrain,Name,Notes', ...ROWS].join('\n'));
  await page
    .locator('dialog input[type=file]')
    .first()
    .setInputFiles({ name: 'key.csv', mimeType: 'text/csv', buffer });
  await button(page, 'Make the map from its terrains first').click();
  await button(page, 'Replace the map').click();
  await expect(page.getByText('This adds 300 entries.')).toBeVisible();
  await button(page, 'Import the key').click();
  await expect(page.getByRole('dialog')).toBeHidden();

  await page.getByLabel('Find a place').fill('1308');
  await page.keyboard.press('Enter');
  const hex = region(page, 'Hex');
  await expect(hex).toContainText('Cairn 152');
  await expect(hex).toContainText('Mossy <b>stones</b>');
  await button(hex, '0101').click();
  await expect(page.getByRole('dialog')).toContainText('Cairn 0 is in hex 0101');
  await button(page.getByRole('dialog'), 'Close').click();
  await button(hex, 'Route here').click();
  await openTab(page, 'Table');
  await nextStep(page).click();
  await expect(region(page, 'Stop')).toContainText('found on day 1');
});
