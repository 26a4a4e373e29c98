import { expectDay, nextStep, region, routeEast } from './testing/dashboard';
import { expect, test } from './testing/fixtures';
import { onScreen, typeDice } from './testing/phones';
import { button, expectAccessible, quietCountry, sitAs } from './testing/playing';

test('a called roll goes round the table, and then the day plays out', async ({ openTable }) => {
  const table = await openTable();
  await quietCountry(table, 'plains');
  await routeEast(table, 6);
  const [{ page: gm }, player, { page: screen }] = await Promise.all([
    table.gm(),
    table.phone({ viewport: { width: 360, height: 640 } }),
    table.screen(),
  ]);
  const { page: phone } = player;
  await sitAs(phone, 'Brann');
  await button(phone, 'Me').click();

  await test.step('two taps call for it, and a die that is typed in a dead spot still lands', async () => {
    await button(gm, 'Call a roll').click();
    await button(gm, 'Wisdom save').click();
    await expect(phone.getByRole('heading', { name: 'Wisdom save' })).toBeVisible();
    await expectAccessible(phone);
    await player.goOffline();
    await typeDice(phone, 17);
    await player.goOnline();
    await expect(region(phone, 'Your Wisdom save')).toContainText('17 on the die');
    await expect(region(screen, 'Called roll').getByRole('listitem').filter({ hasText: 'Rolled' })).toContainText(
      'Brann',
    );
    await button(gm, 'Roll for the rest').press('Enter');
    await expect(region(gm, 'Called roll').filter({ has: button(gm, 'Done') })).toBeFocused();
    await expectAccessible(gm);
    await button(gm, 'Done').click();
  });

  await test.step('the GM is at the next dawn while the shared screen is still playing', async () => {
    await typeDice(phone, 20, 6);
    await expect(onScreen(screen, 'Brann')).toContainText(/^2\d/);
    await nextStep(gm).click();
    await expectDay(gm, 2);
    await expect(region(screen, 'How the day went')).toContainText(/Brann, Forager,found \d+ lb of food/);
    await expect(phone.getByText(/^You found \d+ lb of food.* That is a day more for everyone\.$/)).toBeVisible();
  });

  await test.step('with reduced motion, nothing takes longer than a cross-fade', async () => {
    await screen.emulateMedia({ reducedMotion: 'reduce' });
    await table.send({ type: 'day.camp', turn: (await table.view()).gm.turn });
    await expect(region(screen, 'How the day went')).toContainText('Day 2');
    const lengths = await screen.evaluate(() =>
      document.getAnimations().map((motion) => Number(motion.effect.getTiming().duration)),
    );
    expect(lengths.filter((length) => length > 150)).toEqual([]);
  });
});
