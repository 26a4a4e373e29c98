import { neighbour } from '@/lib/hex/hex';
import { region, routeEast } from './testing/dashboard';
import { expect, test } from './testing/fixtures';
import { button, expectAccessible, idsOf, quietCountry, sitAs } from './testing/playing';

test('the table votes on the way, and then plays without a map', async ({ openTable }) => {
  const table = await openTable({ ruleset: 'standard-2014' });
  await quietCountry(table, 'plains');
  await routeEast(table, 6);
  const [{ page: gm }, { page: phone }, { page: screen }] = await Promise.all([
    table.gm(),
    table.phone({ viewport: { width: 360, height: 640 } }),
    table.screen(),
  ]);
  await sitAs(phone, 'Brann');
  const { Rhea } = await idsOf(table);
  const { hex } = (await table.view()).table.party;
  const card = (page, title) => page.getByRole('listitem').filter({ hasText: title });

  await test.step('proposals stand side by side with their forecasts, and the GM decides', async () => {
    await table.send({ type: 'route.propose', traveller: Rhea, via: [neighbour(hex, 3)] });
    await button(phone, '1 proposal to vote on').click();
    await expect(card(phone, '6 miles west')).toBeInViewport();
    await phone.getByLabel('Propose a pace').selectOption('fast');
    await expect(card(screen, 'Fast pace')).toContainText(/\d days?/);
    await card(phone, '6 miles west').getByRole('button', { name: 'Vote for this' }).click();
    await expect(card(screen, '6 miles west').getByRole('img', { name: '2 votes: Rhea and Brann' })).toBeVisible();
    await expectAccessible(phone);
    await button(card(gm, '6 miles west'), 'Accept').click();
    await button(card(gm, 'Fast pace'), 'Decline').click();
    await expect(region(screen, 'Proposals')).toBeHidden();
    expect((await table.view()).gm.party.route).toEqual([neighbour(hex, 3)]);
  });

  await test.step('a player takes the watch', async () => {
    await button(phone, 'Take the watch').click();
    await expect(phone.getByText('Tonight: Brann')).toBeVisible();
  });

  await test.step('with no map, a route is proposed by its direction', async () => {
    await table.send({ type: 'settings.set', noMap: true });
    await expect(screen.getByRole('list', { name: 'In sight' })).toContainText('west: our way');
    await expect(screen.locator('canvas')).toHaveCount(0);
    await button(phone, 'Look').click();
    await expectAccessible(phone);
    await button(phone, 'Propose going north-east').click();
    await expect(card(screen, '6 miles north-east')).toContainText('1 day');
  });
});
