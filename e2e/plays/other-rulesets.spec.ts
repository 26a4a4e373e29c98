import type { Founding } from '@/lib/campaign/founding';
import type { LandId } from '@/lib/terms/terrain';
import { expectDay, nextStep, region, routeEast } from '../testing/dashboard';
import { expect, test, type TestTable } from '../testing/fixtures';
import { expectDawn } from '../testing/phones';
import { button, quietCountry, sitAs } from '../testing/playing';

/** The party sets out east, with its Navigator on a phone. */
async function setOut(
  openTable: (founding: Partial<Founding>) => Promise<TestTable>,
  founding: Partial<Founding>,
  land: LandId,
) {
  const table = await openTable(founding);
  await quietCountry(table, land);
  await routeEast(table, 7);
  const [gm, phone, screen] = (await Promise.all([table.gm(), table.phone(), table.screen()])).map(({ page }) => page);
  await sitAs(phone, 'Rhea');
  async function navigate(total: number) {
    await button(phone, 'Enter a total').click();
    await phone.getByLabel(/^Total/).fill(String(total));
    await button(phone, 'Send the total').click();
  }
  return {
    gm,
    phone,
    async setPace(pace: string) {
      await button(gm, 'Normal pace').click();
      await gm.getByRole('menuitemradio', { name: new RegExp(`^${pace}`) }).click();
    },
    async expectRate(working: string | RegExp) {
      for (const page of [gm, screen]) await expect(page.getByText(working).first()).toBeVisible();
    },
    navigate,
    async resolveOn(total: number) {
      await navigate(total);
      await expect(button(gm, /^Rhea/)).toContainText(`total ${total}`);
      await nextStep(gm).click();
    },
    async expectDayOf(miles: number) {
      await expectDay(gm, 2);
      await expectDawn(2, [phone], screen);
      for (const told of [region(gm, 'Yesterday'), phone.getByRole('main')])
        await expect(told).toContainText(`Yesterday: ${miles} miles`);
    },
  };
}

test('by the 2014 book, a Slow pace finds the way through a swamp at half the miles', async ({ openTable }) => {
  const trip = await setOut(openTable, { ruleset: 'standard-2014' }, 'swamp');
  await trip.setPace('Slow');
  await trip.expectRate('2.25 mph at a slow pace × ½ swamp');
  await expect(trip.phone.getByRole('list', { name: 'Your bonus' })).toContainText('+5 Slow pace');
  await trip.resolveOn(15);
  await trip.expectDayOf(9);
});

test('by the 2024 book, a forest holds a Fast party to a Normal pace', async ({ openTable }) => {
  const trip = await setOut(openTable, { ruleset: 'standard-2024', edition: '2024' }, 'light-forest');
  await trip.setPace('Fast');
  await trip.expectRate(/^3 mph at a normal pace \(.*light forest/);
  await trip.resolveOn(15);
  await trip.expectDayOf(24);
});

test('in Six watches, the Navigator is asked again in the second watch', async ({ openTable }) => {
  const trip = await setOut(openTable, { ruleset: 'watches' }, 'hills');
  await trip.expectRate('3 mph × ½ hills = 1.5 mph');
  await trip.resolveOn(20);
  await expect(region(trip.gm, 'Today so far')).toContainText('Paused at 12:00 · 6 miles');
  await trip.navigate(20);
  await trip.expectDayOf(12);
});
