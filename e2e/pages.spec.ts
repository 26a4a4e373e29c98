import { readFileSync } from 'node:fs';
import type { Page, Route } from '@playwright/test';
import { PASSWORD } from '@/server/testing/browser';
import { undoing } from '@/lib/protocol/rewinds';
import { expect, test, type TestTable } from './testing/fixtures';
import { button, expectAccessible, sitAs } from './testing/playing';
import { changeRule, fillIn } from './testing/rules';

const press = (page: Page, name: string | RegExp) => button(page, name).click();
const choose = (page: Page, name: string) => page.getByRole('menuitem', { name }).click();

async function saved(page: Page, menu: string, item: string): Promise<string> {
  await press(page, menu);
  const [download] = await Promise.all([page.waitForEvent('download'), choose(page, item)]);
  return download.path();
}

async function campFor(table: TestTable, days: number) {
  await table.send({ type: 'settings.set', danger: 0 });
  for (let day = 0; day < days; day++) {
    await table.send({ type: 'day.plan', mode: 'camp' });
    await table.send({ type: 'stores.set', food: 40, water: 20 });
    await table.send({ type: 'day.resolve', turn: (await table.view()).gm.turn });
  }
}

test('a new GM signs up, reaches a table, and looks after the account', async ({ device }) => {
  const { page } = await device('gm', { reducedMotion: 'reduce' });
  await page.goto('/');
  await press(page, 'Run a game');
  await page.getByLabel('Name').fill('Keeper of Maps');
  await page.getByLabel('Password').fill(PASSWORD);
  await press(page, 'Sign up');
  await page.getByLabel('Campaign name').fill('North by Night');
  await expectAccessible(page);
  await press(page, 'Start the campaign');
  await expect(page.getByRole('heading', { name: 'Day 1' }).first()).toBeVisible();

  await page.goto('/');
  await press(page, 'Account: Keeper of Maps');
  await choose(page, 'Change password');
  await page.getByLabel('Present password').fill(PASSWORD);
  await page.getByLabel('New password').fill('a short walk south');
  await press(page, 'Change it');
  await expect(page.getByText('Your password is changed.')).toBeVisible();
  await press(page, 'Account: Keeper of Maps');
  await choose(page, 'Sign out everywhere');

  await press(page, 'Sign in');
  await page.getByLabel('Name').fill('Keeper of Maps');
  await page.getByLabel('Password').fill(PASSWORD);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('password');
  await page.getByLabel('Password').fill('a short walk south');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('link', { name: 'North by Night' })).toBeVisible();

  await press(page, 'Account: Keeper of Maps');
  await choose(page, 'Delete account');
  await page.getByLabel('Password').fill('a short walk south');
  await press(page, 'Delete it for good');
  await expect(page.getByRole('button', { name: 'Sign in' })).toBeVisible();
  await expect(page.getByText('North by Night')).toHaveCount(0);
});

test('a code is taken in any case and with spaces, and a wrong one stays to be mended', async ({
  openTable,
  device,
}) => {
  const { code } = await openTable();
  const { page } = await device('phone');
  await page.goto('/');
  const box = page.getByLabel('Join with a code');
  await box.fill('abc');
  await press(page, 'Join');
  await expect(page.getByRole('main').getByRole('alert')).toContainText('code');
  await expect(box).toHaveValue('abc');
  await expectAccessible(page);

  await box.fill(` ${code.slice(0, 3)} ${code.slice(3)} `.toLowerCase());
  await press(page, 'Join');
  await expect(page).toHaveURL(`/r/${code}`);
});

test('a campaign is exported, imported, deleted and brought back', async ({ openTable }) => {
  const table = await openTable({ name: 'Salt Road' });
  await campFor(table, 2);
  const { page } = await table.gm('/');
  const file = await saved(page, 'More for Salt Road', 'Export');
  const cards = page.getByRole('link', { name: 'Salt Road Day 3' });

  await press(page, 'More for Salt Road');
  await choose(page, 'Delete');
  await expect(page.getByRole('list', { name: 'Deleted campaigns' })).toContainText('Salt Road');
  await expect(cards).toHaveCount(0);
  await expectAccessible(page);
  await press(page, 'Bring back');
  await expect(cards).toHaveCount(1);

  const picker = page.locator('input[type=file]');
  const half = readFileSync(file).subarray(0, 500);
  await picker.setInputFiles({ name: 'half.hexmarch', mimeType: 'application/octet-stream', buffer: half });
  await expect(page.getByRole('main').getByRole('alert')).toContainText('damaged');
  const held = new Promise<Route>((hold) => void page.route('/api/import', hold));
  await picker.setInputFiles(file);
  await expect(page.getByRole('progressbar')).toBeVisible();
  await (await held).continue();
  await expect(cards).toHaveCount(2);
  await expect(page.getByRole('progressbar')).toHaveCount(0);
  await expect(page.getByRole('main').getByRole('status')).toContainText('Imported with a new room code');
});

test('a backup is restored from the settings, and the present is backed up first', async ({ openTable, server }) => {
  const table = await openTable();
  await campFor(table, 1);
  // A server that is asked to stop backs up whatever has been played.
  await server.restart();
  await campFor(table, 2);
  const { page } = await table.gm(`/gm/${table.id}?tab=settings`);
  const backups = page.getByRole('list', { name: 'Backups' }).getByRole('listitem');

  await backups
    .filter({ has: page.getByText('Day 2', { exact: true }) })
    .getByRole('button')
    .click();
  await page.getByRole('dialog').getByRole('button', { name: 'Restore' }).click();
  await expect(page.getByText('Restored to day 2.')).toBeVisible();
  expect((await table.view()).table.day.number).toBe(2);
  await expect(backups.first()).toContainText('Day 4');
  await expect(page.getByRole('list', { name: 'Backups' })).toContainText('before a restore');
});

test('nonsense in a rule is refused in place, and the rules page follows what is saved', async ({
  openTable,
  device,
}) => {
  const table = await openTable();
  const { page } = await table.gm(`/gm/${table.id}?tab=rules`);
  await press(page, 'Change the rules');
  await changeRule(page, 'Change Swamp', async (form) => {
    const speed = form.getByLabel('Trackless speed');
    await fillIn(form, { 'Forage DC': 21, 'Trackless speed': 0 });
    await speed.press('Enter');
    await expect(form.getByRole('alert')).toContainText('above zero');
    await expect(speed).toHaveValue('0');
    await speed.fill('7');
  });
  await changeRule(page, 'Change the d100', async (form) => {
    const easy = form.getByLabel('Easy: To');
    await easy.fill('45');
    await easy.press('Enter');
    await expect(form.getByRole('alert')).toContainText('no band holds 46');
    await form.getByLabel('Nothing: From').fill('45');
    await easy.press('Enter');
    await expect(form.getByRole('alert')).toContainText('Easy and Nothing overlap at 45');
    await form.getByLabel('Nothing: From').fill('46');
  });
  await changeRule(page, 'Change the day and the hex', (form) => fillIn(form, { 'Hex width': 6 }));
  await page.getByRole('link', { name: 'Settings' }).click();
  await page.getByRole('switch', { name: 'Blind navigation' }).click();
  await expect(page.getByRole('switch', { name: 'Blind navigation' })).toBeChecked();
  await expectAccessible(page);

  const { page: reader } = await device('phone');
  await reader.goto(`/rules?room=${table.code.toLowerCase()}`);
  await expect(reader.getByRole('row', { name: 'Swamp' }).getByRole('cell')).toHaveText([
    /^7/,
    '30',
    /^15/,
    /^21/,
    '2d8',
  ]);
  await expect(reader.getByRole('row', { name: 'Nothing' })).toContainText('46–70');
  await expect(reader.getByText('A hex is 6 miles across')).toBeVisible();
  await expect(reader.getByText('As long as 18 miles of travel')).toBeVisible();
  await expect(reader.getByText('Only the GM sees the Navigator’s die')).toBeVisible();
});

test('the standard rules and the credits are open to anyone', async ({ device }) => {
  const { page } = await device('phone');
  await page.goto('/rules');
  await expect(page.getByRole('heading', { level: 3 })).toHaveText(['Navigator', 'Scout', 'Forager', 'Gatherer']);
  await press(page, 'Expedition');
  await expect(page.getByRole('heading', { level: 3 })).toHaveCount(8);
  await expect(page.getByRole('row', { name: '25 ft' }).getByRole('cell')).toHaveText(['4', '2½', '2', '1½']);
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(page.viewportSize()!.width);

  await page.getByRole('link', { name: 'About' }).click();
  await expect(page.getByText('System Reference Document 5.2.1')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'licences.txt' }).click();
  for (const name of ['lucide-react', 'react-dom', 'next', 'engine.io-client', '@fontsource-variable/alegreya'])
    await expect(page.locator('body')).toContainText(
      readFileSync(`node_modules/${name}/${name === 'next' ? 'license.md' : 'LICENSE'}`, 'utf8'),
    );
  await expect(page.locator('body')).toContainText('PostgreSQL Global Development Group');
});

test('animals are bought from the purse, ridden, overloaded and lost', async ({ openTable }) => {
  const table = await openTable({ ruleset: 'expedition' });
  await table.send({ type: 'stores.set', purse: 400 });
  const rider = Object.values((await table.view()).gm.travellers)[0]!.sheet;
  const { page } = await table.gm(`/gm/${table.id}?tab=party`);

  await press(page, 'Add an animal or boat');
  await press(page, /^Camel/);
  await press(page, 'Buy for 50 gp');
  await expect(page.getByRole('dialog').getByRole('alert')).toHaveText('That costs 50 gp, and the purse holds 40 gp.');
  await press(page, 'Back');
  await press(page, /^Megalania/);
  await expect(page.getByLabel('Speed (ft)')).toHaveValue('30');
  await page.getByLabel('Capacity (lb)').fill(String(rider.weight - 10));
  await page.getByLabel('Cost each (gp)').fill('25');
  await press(page, 'Buy for 25 gp');
  await expect(page.getByRole('region', { name: 'Purse and goods' })).toContainText('15 gp');

  const mount = page.getByLabel(`${rider.name}’s mount`);
  await mount.selectOption('On Megalania');
  await expect(page.getByRole('listitem', { name: 'Megalania' })).toContainText('Overloaded by 10 lb.');
  await expectAccessible(page);
  await press(page, 'Remove Megalania');
  await press(page, 'Remove');
  await expect(page.getByRole('listitem', { name: 'Megalania' })).toHaveCount(0);
  expect(Object.values((await table.view()).table.roster).map((entry) => entry.mount)).not.toContainEqual(
    expect.any(String),
  );
});

test('the stores are edited and resupplied, and travellers are corrected and hired', async ({ openTable }) => {
  const table = await openTable();
  const { id, sheet } = Object.values((await table.view()).gm.travellers)[0]!;
  const { page } = await table.gm(`/gm/${table.id}?tab=party`);

  await press(page, 'Edit the stores');
  await page.getByLabel('Food (lb)', { exact: true }).fill('3.5');
  await page.getByLabel('Purse (gp)').fill('12.3');
  await table.send({ type: 'stores.set', parchment: 7 });
  await press(page, 'Save the stores');
  await press(page, 'Resupply');
  await page.getByLabel('Food (lb)').fill('10');
  await press(page, 'Buy for 5 gp');
  await press(page, `Correct ${sheet.name}`);
  await page.getByLabel('Exhaustion').fill('2');
  await press(page, 'Save');
  await expect(page.getByRole('listitem', { name: sheet.name })).toContainText('Exhaustion 2');

  await press(page, 'Add a character');
  await page.getByLabel('Name', { exact: true }).fill('Porter');
  await press(page, 'Add to the party');
  await page.getByRole('listitem', { name: 'Porter' }).getByLabel('Rolls by itself').click();
  await expect(page.getByRole('listitem', { name: 'Porter' }).getByLabel('Rolls by itself')).toBeChecked();

  const { table: known } = await table.view();
  expect(known.supplies).toMatchObject({ food: 13.5, purse: 73, parchment: 7 });
  expect(known.roster[id]!.exhaustion).toBe(2);
});

test('the journal recaps, is searched, follows an undo, and is saved in two versions', async ({ openTable }) => {
  const table = await openTable();
  await table.send({ type: 'spell.cast', spell: 'goodberry' });
  await campFor(table, 1);
  await table.send({ type: 'encounter.call', script: { name: 'The Unseen Tollkeeper' } });
  await table.send({ type: 'encounter.drop', turn: (await table.view()).gm.turn });
  await campFor(table, 4 - (await table.view()).table.day.number);

  const { page } = await table.gm();
  const recap = page.getByRole('region', { name: 'Previously' });
  await expect(recap).toContainText('Day 1 The party spent the day in camp');
  await expect(recap).toContainText('It is day 4');

  await page.goto(`/gm/${table.id}?tab=journal`);
  const days = page.getByRole('article').getByRole('heading');
  await expect(days).toHaveText(['Today', 'Day 3', 'Day 2', 'Day 1']);
  await table.send(undoing((await table.view()).gm.history, 'day'));
  await expect(days).toHaveText(['Today', 'Day 2', 'Day 1']);
  await page.getByLabel('Search the journal').fill('GOODBERRY');
  await expect(days).toHaveText(['Day 1']);
  await page.getByText('hour by hour').click();
  await expect(page.getByText(/^d20 \d+/).first()).toBeVisible();
  await expectAccessible(page);

  expect(readFileSync(await saved(page, 'Save', 'The GM’s journal'), 'utf8')).toContain('The Unseen Tollkeeper');
  const players = readFileSync(await saved(page, 'Save', 'The players’ journal'), 'utf8');
  expect(players).toContain('Goodberry was cast.');
  expect(players).not.toContain('Tollkeeper');
  expect(readFileSync(await saved(page, 'Save', 'The party’s map')).toString('latin1', 1, 4)).toBe('PNG');
});

test('a latecomer’s phone gets a recap, and turns back through a long journal', async ({ openTable }) => {
  const table = await openTable();
  await campFor(table, 22);
  const { page: phone } = await table.phone();
  await sitAs(phone, 'Rhea');
  await expect(phone.getByRole('region', { name: 'Previously' })).toContainText('It is day 23');
  await press(phone, 'Journal');
  const days = phone.getByRole('article').getByRole('heading');
  await expect(days.last()).toHaveText('Day 3');
  await press(phone, 'Earlier days');
  await expect(days).toHaveText(['Today', ...Array.from({ length: 22 }, (_, back) => `Day ${22 - back}`)]);
  await expect(phone.getByRole('button', { name: 'Earlier days' })).toHaveCount(0);
  expect(readFileSync(await saved(phone, 'Save', 'The journal'), 'utf8')).toContain('## Day 1,');
});
