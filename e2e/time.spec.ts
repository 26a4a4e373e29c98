import { entryIn } from '@/lib/commands/testing/entries';
import { at, drawAtlas } from '@/lib/commands/testing/table';
import { region } from './testing/dashboard';
import { expect, test } from './testing/fixtures';
import { button } from './testing/playing';

test('the GM sets a calendar, a clock and a mover, and lets days pass until each comes', async ({ openTable }) => {
  const table = await openTable();
  await table.send({ type: 'settings.set', danger: 0, weather: false, hexMiles: 6 });
  await table.send({ type: 'map.replace', atlas: drawAtlas(Array(8).fill('plains').join(' ')) });
  await table.send({ type: 'entry.set', ...entryIn(at(0), 'settlement', 'Saltmere') });
  const { page: gm } = await table.gm();
  const { page: screen } = await table.screen();

  await button(region(gm, 'The day'), 'Day 1').click();
  await button(gm, 'Choose a calendar').click();
  await button(gm, 'January to December').click();
  await gm.getByLabel('Today is').fill('30');
  await button(gm, 'Use this calendar').click();
  await expect(screen.getByText('Monday, 30 March 1000')).toBeVisible();

  await button(gm, 'Add a clock').click();
  await gm.getByLabel('Name', { exact: true }).fill('The spring fair');
  await gm.getByLabel('Days until it falls due').fill('2');
  await gm.getByLabel('What happens').fill('The reeve is robbed.');
  await gm.getByLabel('Players see').check();
  await button(gm, 'Save the clock').click();
  await expect(screen.getByRole('list', { name: 'Clocks' })).toHaveText('The spring fair in 2 days');

  await button(gm, 'Add a mover').click();
  await gm.getByLabel('Name', { exact: true }).fill('the salt caravan');
  await gm.getByRole('textbox', { name: 'Route' }).fill('0801 0101');
  await gm.getByLabel('Miles a day').fill('8');
  await button(gm, 'Save the mover').click();
  await expect(region(gm, 'Movers')).toContainText('in hex 0801');

  await button(gm, 'Let them pass').click();
  await expect(region(gm, 'Stop')).toContainText('The reeve is robbed.');
  await button(gm, 'Go on').click();
  await gm.getByRole('slider').fill('2');
  await expect(gm.getByText('Movers on 3 April')).toBeVisible();

  await button(region(gm, 'The day'), 'Day 3').click();
  await button(gm, 'Let them pass').click();
  await expect(region(gm, 'Stop')).toContainText('The party sighted the salt caravan, 1 hex away.');
  await expect(screen.getByText('Friday, 3 April 1000')).toBeVisible();
});
