import { at, drawAtlas } from '@/lib/commands/testing/table';
import { openTab, region } from './testing/dashboard';
import { expect, test } from './testing/fixtures';
import { button } from './testing/playing';

test('the GM buys a ship, boards it, sails down a river and through the night, and leaves it at the shore', async ({
  openTable,
}) => {
  const table = await openTable();
  await table.send({ type: 'settings.set', danger: 0, weather: false });
  await table.send({ type: 'map.replace', atlas: drawAtlas('@city plains water water water water water caverns') });
  await table.send({ type: 'map.link', link: 'river', hexes: [at(0), at(1), at(2)] });
  await table.send({
    type: 'map.mark',
    layer: 'known',
    value: 3,
    hexes: [0, 1, 2, 3, 4, 5, 6, 7].map((column) => at(column)),
  });
  const { page: gm } = await table.gm();

  await openTab(gm, 'Party');
  await button(gm, 'Add an animal or boat').click();
  await button(gm, 'Boats and ships').click();
  await gm.getByRole('button', { name: /^Sailing ship/ }).click();
  await gm.getByLabel('Name').fill('Petrel');
  await gm.getByRole('button', { name: /^Buy for/ }).click();
  await expect(gm.getByRole('dialog')).toContainText('the purse holds');
  await gm.getByLabel('Take it free').check();
  await button(gm, 'Add to the party').click();

  await openTab(gm, 'Table');
  await button(gm, 'Board').click();
  await expect(gm.getByRole('group', { name: 'Petrel' })).toContainText('All aboard');
  await table.send({ type: 'route.set', via: [at(7)] });
  await expect(region(gm, 'Speed')).toContainText('2 mph by sailing ship + 3 current = 5 mph');
  await button(gm, 'Resolve day').click();
  // Two hours down the river and 22 at sea.
  await expect(region(gm, 'Yesterday')).toContainText('54 miles, still under way on the open water');
  await button(gm, 'Resolve day').click();
  await expect(gm.getByRole('group', { name: 'Petrel' })).toContainText('Moored here');
});
