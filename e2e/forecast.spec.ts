import type { Page } from '@playwright/test';
import { entryIn } from '@/lib/commands/testing/entries';
import { neighbour } from '@/lib/hex/hex';
import { expect, test, type TestTable } from './testing/fixtures';
import { button, expectAccessible, idsOf, quietCountry, sitAs } from './testing/playing';

const forecastOn = (page: Page) => page.getByRole('dialog', { name: 'Forecast' });

/** Puts a town so many hexes east of the party, and gives the hexes on the way. */
async function townEast(table: TestTable, hexes: number) {
  const route = [neighbour((await table.view()).gm.party.hex, 0)];
  while (route.length < hexes) route.push(neighbour(route.at(-1)!, 0));
  await table.send({ type: 'entry.set', ...entryIn(route.at(-1)!, 'settlement', 'Eastwatch') });
  return route;
}

test('the GM forecasts a trip, tries other roles and takes the route', async ({ openTable }) => {
  const table = await openTable({ ruleset: 'expedition' });
  await quietCountry(table, 'hills');
  const route = await townEast(table, 6);
  const ids = await idsOf(table);
  // With no Navigator each hex takes 6⅔ hours and loses 2 more: 52 hours in all.
  await table.send({ type: 'roles.assign', roles: Object.values(ids).map((traveller) => ({ traveller, role: null })) });
  await table.send({ type: 'stores.set', food: 20, water: 50, waterCapacity: 50 });

  const { page } = await table.gm();
  await button(page, 'Forecast').click();
  const forecast = forecastOn(page);
  await expect(forecast).toContainText('Where to?');
  await forecast.getByLabel('Destination').selectOption('Eastwatch, 6 hexes away');
  await expect(forecast.getByRole('heading', { name: '7 days' })).toBeVisible();
  await expect(forecast.getByRole('region', { name: 'Food' })).toContainText(/in 100% of trips.*Needs 35 lb, has 20/);
  await expect(forecast.getByRole('region', { name: 'Water' })).toContainText('Water lasts');
  await expectAccessible(page);

  await table.send({ type: 'stores.set', food: 99 });
  await expect(forecast.getByRole('heading', { name: 'Food lasts' })).toBeVisible();
  await forecast.getByLabel('Pace').selectOption('Fast pace');
  await expect(forecast.getByRole('heading', { name: '5 days' })).toBeVisible();
  await button(forecast, 'Suggest roles').click();
  await expect(forecast.getByLabel('Role for Rhea')).toHaveValue('navigator');
  expect((await table.view()).table).toMatchObject({
    day: { pace: 'normal' },
    roster: { [ids.Rhea!]: { role: null } },
  });

  await button(forecast, 'Apply').click();
  await expect(button(forecast, 'Apply')).toBeHidden();
  await button(forecast, 'Take this route').click();
  await expect(forecast).toBeHidden();
  expect(await table.view()).toMatchObject({
    table: { day: { pace: 'fast' }, roster: { [ids.Rhea!]: { role: 'navigator' } } },
    gm: { party: { route } },
  });
});

test('the Navigator’s forecast says where it guesses, and its route can be proposed', async ({ openTable }) => {
  const table = await openTable();
  await quietCountry(table, 'plains');
  const route = await townEast(table, 4);
  await table.send({ type: 'route.set', via: route });

  const { page } = await table.phone({ viewport: { width: 320, height: 640 } });
  await sitAs(page, 'Rhea');
  await button(page, 'Map').click();
  await button(page, 'Forecast').click();
  const forecast = forecastOn(page);
  await expect(forecast).toContainText('your map is blank for 3 of 4 hexes');
  await expect(forecast).not.toContainText('Eastwatch');
  expect(await forecast.evaluate((dialog) => dialog.scrollWidth - dialog.clientWidth)).toBe(0);
  await expectAccessible(page);

  await button(forecast, 'Propose this route').click();
  await expect(forecast).toBeHidden();
  expect((await table.view()).table.proposals[0].route).toEqual(route);
});

test('a forecast that is first opened offline needs no reload', async ({ openTable }) => {
  const table = await openTable();
  const laptop = await table.gm();
  const { page } = laptop;
  await expect(page.getByRole('application')).toHaveAttribute('data-settled', 'true');
  await laptop.goOffline();
  await button(page, 'Forecast').click();
  await expect(forecastOn(page).getByRole('alert')).toContainText('could not be reached');
  await laptop.goOnline();
  await button(page, 'Try again').click();
  await expect(forecastOn(page)).toContainText('Played');
});
