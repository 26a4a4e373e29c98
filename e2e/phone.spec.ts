import type { Page } from '@playwright/test';
import { neighbour } from '@/lib/hex/hex';
import { LIMITS } from '@/lib/input/limits';
import { routeEast } from './testing/dashboard';
import { expect, test, type TestTable } from './testing/fixtures';
import { choice, face, result } from './testing/phones';
import { button, expectAccessible, idsOf, quietCountry, sitAs } from './testing/playing';

const alert = (phone: Page, text: string | RegExp) => phone.getByRole('alert').filter({ hasText: text });

async function resolve(table: TestTable) {
  await table.send({ type: 'day.resolve', turn: (await table.view()).gm.turn });
}

async function spendTheDay(table: TestTable) {
  await table.send({ type: 'day.plan', mode: 'camp' });
  await resolve(table);
}

test('a small phone on plain http makes a character, takes a role and rolls in one tap', async ({ openTable }) => {
  const table = await openTable({ sampleParty: false });
  await quietCountry(table, 'plains');
  const { page: phone } = await table.phone({ viewport: { width: 320, height: 568 } });
  expect(
    await phone.evaluate(() => [crypto.randomUUID, crypto.subtle, navigator.clipboard, navigator.wakeLock]),
  ).toEqual([undefined, undefined, undefined, undefined]);

  await button(phone, 'Add a character').click();
  await phone.getByLabel('Name', { exact: true }).fill('Ösk <b>山');
  await button(phone, 'Raise Wisdom').click({ clickCount: 2 });
  await choice(phone, 'Survival', 'Expert').click();
  await expect(phone.getByLabel('Survival bonus')).toHaveText('+6');
  await choice(phone, 'Proficient with', 'Cartographer’s tools').click();
  await expect(choice(phone, 'Carrying', 'Cartographer’s tools')).toHaveAttribute('aria-pressed', 'true');
  await expectAccessible(phone);
  await button(phone, 'Join the party').click();

  await expect(phone.getByRole('banner')).toContainText('Ösk <b>山');
  await expect(phone.getByRole('radio', { name: /Gatherer.*Needs proficiency/ })).toBeDisabled();
  await phone.getByRole('radio', { name: 'Navigator' }).check();
  await expectAccessible(phone);
  await button(phone, 'Be the Navigator').click();
  await expect(phone.getByRole('list', { name: 'Your bonus' }).getByRole('listitem')).toHaveText([
    '+2 Wisdom',
    '+2 Proficiency',
    '+2 Expertise',
    '+2 Cartographer’s tools',
  ]);
  await button(phone, 'Roll').click();
  await expect(result(phone)).toContainText('on the die, +8 bonus');
  const { roll } = Object.values((await table.view()).gm.travellers)[0];
  await expect(result(phone)).toContainText(new RegExp(`^${roll.faces[0] + 8}Your Navigator roll`));

  await routeEast(table, 5);
  await resolve(table);
  await expect(phone.getByRole('heading', { name: 'Day 2' })).toBeVisible();
  await expect(phone.getByText('Yesterday:')).toBeInViewport();
  await expect(button(phone, 'Roll')).toBeInViewport({ ratio: 1 });
  expect(await phone.getByRole('main').evaluate((main) => main.scrollWidth)).toBe(320);
});

test('real dice: an impossible total is refused, and typed faces decide the find', async ({ openTable }) => {
  const table = await openTable();
  await quietCountry(table, 'plains');
  const { Brann } = await idsOf(table);
  await table.send({ type: 'traveller.correct', traveller: Brann, exhaustion: 1 });
  const { page: phone } = await table.phone();
  await sitAs(phone, 'Brann');

  await phone.getByLabel('Skill').selectOption('Nature');
  await button(phone, 'Enter a total').click();
  for (const [typed, cause] of [
    ['', 'Type the total'],
    ['0', 'makes 1 to 20, so it cannot make 0'],
    ['3.5', 'whole number'],
    ['21', 'makes 1 to 20, so it cannot make 21'],
  ]) {
    await phone.getByLabel('Total, with your +0').fill(typed);
    await button(phone, 'Send the total').click();
    await expect(alert(phone, cause)).toBeVisible();
  }
  expect((await table.view()).gm.travellers[Brann].roll).toBeNull();

  await phone.getByLabel('Skill').selectOption('Survival');
  await button(phone, 'Use the keypad').click();
  await expect(phone.getByText('Disadvantage: Exhaustion')).toBeVisible();
  await face(phone, 18).click();
  await expect(button(phone, 'Now the other die')).toBeDisabled();
  await face(phone, 12).click();
  await choice(phone, 'Food', '4').click();
  await expectAccessible(phone);
  await button(phone, 'Send 12 + 3 = 15').click();
  await expect(result(phone)).toContainText('18 and 12 with disadvantage');

  // 15 meets the plains' DC of 12, and the find is the d6 and Wisdom.
  await spendTheDay(table);
  await expect(phone.locator('summary', { hasText: 'Yesterday' })).toContainText('You found 5 lb of food');

  const scripts = await phone.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .flatMap(({ name, encodedBodySize }) => (/\.js\b/.test(name) ? encodedBodySize : [])),
  );
  expect(scripts).not.toHaveLength(0);
  expect(
    scripts.reduce((sum, bytes) => sum + bytes),
    'bytes of script to play a day',
  ).toBeLessThanOrEqual(200_000);
});

test('of two taps at once for Navigator, one gets it and the other is told who', async ({ openTable }) => {
  const table = await openTable();
  const ids = await idsOf(table);
  const names = ['Rhea', 'Pip'];
  await table.send({ type: 'roles.assign', roles: names.map((name) => ({ traveller: ids[name], role: null })) });
  const phones = [(await table.phone()).page, (await table.phone()).page];
  for (const [seat, phone] of phones.entries()) {
    await sitAs(phone, names[seat]);
    await phone.getByRole('radio', { name: 'Navigator' }).check();
  }
  await Promise.all(phones.map((phone) => button(phone, 'Be the Navigator').click()));

  const navigators = async () =>
    Object.values((await table.view()).table.roster).filter(({ role }) => role === 'navigator');
  await expect.poll(navigators).toHaveLength(1);
  const won = names.indexOf((await navigators())[0].name);
  await expect(button(phones[won], 'Roll')).toBeVisible();
  await expect(alert(phones[1 - won], `${names[won]} is the Navigator.`)).toBeVisible();
  await expect(phones[1 - won].getByRole('radio', { name: `${names[won]} has it` })).toBeDisabled();

  await phones[1 - won].getByRole('radio', { name: 'Scout' }).check();
  await button(phones[1 - won], 'Be the Scout').click();
  await expect(button(phones[1 - won], 'Roll')).toBeVisible();
  expect(await alert(phones[1 - won], 'is the Navigator.').count(), 'the refusal, after the next tap').toBe(0);
});

test('one phone runs two characters, and a tap made offline is sent on its return', async ({ openTable }) => {
  const table = await openTable();
  const device = await table.phone();
  const phone = device.page;
  await sitAs(phone, 'Pip');
  await button(phone, 'Me').click();
  await button(phone, 'Play another character too').click();
  await expect(phone.getByRole('radio', { name: /Pip.*Yours/ })).toBeDisabled();
  await sitAs(phone, 'Dov');

  await button(phone, 'Roll').click();
  await expect(result(phone)).toContainText('Your Gatherer roll');
  await button(phone, 'Next: Pip').click();
  await device.goOffline();
  await button(phone, 'Roll').click();
  await expect(phone.getByText('Offline. Your tap is kept')).toBeVisible();
  await device.goOnline();
  await expect(result(phone)).toContainText('Your Scout roll');

  const rolled = Object.values((await table.view()).table.roster).filter(({ status }) => status === 'rolled');
  expect(rolled.map(({ name }) => name).sort()).toEqual(['Dov', 'Pip']);
  await phone.reload();
  await expect(result(phone)).toBeVisible();
  await expect(button(phone, /^Switch to/)).toHaveCount(1);
});

test('the GM hands a seat to a new phone, even in a locked room, and the link works once', async ({
  openTable,
  device,
}) => {
  const table = await openTable();
  const { Ines } = await idsOf(table);
  const { page: old } = await table.phone();
  await sitAs(old, 'Ines');
  await face(old, 11).click();
  await button(old, /^Send 11/).click();
  await expect(result(old)).toBeVisible();

  await table.send({ type: 'seat.offer', traveller: Ines });
  await expect(old.getByRole('radio', { name: 'Ines' })).toBeDisabled();
  await expect(old.getByText('The GM is handing Ines to another phone.')).toBeVisible();
  await table.send({ type: 'room.lock', locked: true });
  await expect(old.getByText('The room is locked, so ask the GM')).toBeVisible();
  const link = `/r/${table.code}?key=${(await table.view()).gm.seatKeys[Ines]}`;
  const { page: fresh } = await device('phone');
  await fresh.goto(link);
  await expect(result(fresh)).toContainText('11 on the die');
  await expect(fresh).toHaveURL(`/r/${table.code}`);
  await fresh.reload();
  await expect(fresh.getByRole('banner')).toContainText('Ines');

  const { page: late } = await device('phone');
  await late.goto(link);
  await expect(late.getByRole('heading', { name: /locked/ })).toBeVisible();
  await expect(late.getByRole('link', { name: 'Enter a code' })).toHaveCount(0);
  await old.reload();
  await expect(old.getByRole('heading')).toHaveText('The GM has handed Ines to another phone.');
});

test('a pin can be put back, and Back closes one thing at a time without leaving the room', async ({ openTable }) => {
  const table = await openTable();
  const { page: phone } = await table.phone();
  await sitAs(phone, 'Pip');
  await button(phone, 'Map').click();
  for (const key of ['p', 'ArrowRight', 'Enter']) await phone.getByRole('application').press(key);
  await phone.getByLabel('A note for the party’s map').fill('A ford');
  await button(phone, 'Pin').click();
  const pins = async () => Object.values((await table.view()).table.pins);
  await button(phone, 'Unpin “A ford”').click();
  await expect.poll(pins).toEqual([]);
  await button(phone, 'Put back “A ford”').press('Enter');
  await expect.poll(pins).toMatchObject([{ text: 'A ford', traveller: (await idsOf(table)).Pip }]);

  const back = () =>
    phone.evaluate(() => new Promise((done) => (addEventListener('popstate', () => done(0)), history.back())));
  const tab = phone.getByRole('navigation').locator('[aria-current]');
  await back();
  await expect(phone.getByRole('region', { name: 'Hex' })).toHaveCount(0);
  await expect(tab).toHaveText('Map');
  await button(phone, 'Me').click();
  await button(phone, 'Edit the character').click();
  await back();
  await expect(phone.getByRole('dialog')).toHaveCount(0);
  await expect(tab).toHaveText('Me');
  for (let times = 0; times < 4; times++) await back();
  await expect(tab).toHaveText('Today');
  await expect(phone).toHaveURL(`/r/${table.code}`);
});

test('the Navigator proposes a route, rolls blind, and is called back for the next hex', async ({ openTable }) => {
  const table = await openTable({ ruleset: 'expedition' });
  await quietCountry(table, 'plains');
  await table.send({ type: 'settings.set', blindNavigation: true });
  const { Rhea } = await idsOf(table);
  const { page: phone } = await table.phone();
  await sitAs(phone, 'Rhea');

  await button(phone, 'Map').click();
  const map = phone.getByRole('application');
  for (const key of ['p', 'ArrowRight', 'Enter']) await map.press(key);
  await phone.getByLabel('A note for the party’s map').fill('Good grazing');
  await button(phone, 'Pin').click();
  await expect(phone.getByRole('region', { name: 'Hex' })).toContainText('Rhea: Good grazing');
  await expectAccessible(phone);
  await button(phone, 'Propose a route here').click();
  await expect(phone.getByText('A route of 1 hex waits for the GM.')).toBeVisible();
  const { party, proposals } = (await table.view()).table;
  expect(proposals[0].route).toEqual([neighbour(party.hex, 0)]);
  const [picture] = await Promise.all([
    phone.waitForEvent('download'),
    button(phone, 'Save the map as a picture').click(),
  ]);
  expect(picture.suggestedFilename()).toBe('The Long Road.png');

  await routeEast(table, 5);
  await button(phone, 'Today').click();
  await expect(face(phone, 1)).toHaveCount(0);
  await button(phone, 'Roll').click();
  await expect(result(phone)).toContainText('Only the GM sees this die.');
  await expect(result(phone)).not.toContainText(/\d/);

  // Blind checks never stop the day, so the call comes only once they are in the open.
  await table.send({ type: 'settings.set', blindNavigation: false });
  await table.send({ type: 'check.roll', traveller: Rhea, turn: (await table.view()).table.turn, total: 25 });
  await button(phone, 'Journal').click();
  await resolve(table);
  await expect(phone.getByText('Which way?')).toBeVisible();
  await expect(button(phone, 'Roll')).toBeInViewport({ ratio: 1 });
  await phone.getByLabel('Roll the later checks for me').click();
  await expect.poll(async () => (await table.view()).gm.travellers[Rhea].autoNavigate).toBe(true);
});

test('at a shortfall the Quartermaster halves the rations and a spell fills the gap', async ({ openTable }) => {
  const table = await openTable({ ruleset: 'expedition' });
  await quietCountry(table, 'desert');
  await table.send({ type: 'role.claim', traveller: (await idsOf(table)).Brann, role: null });
  await table.send({ type: 'stores.set', water: 0 });
  const { page: phone } = await table.phone();
  await sitAs(phone, 'Dov');
  await spendTheDay(table);

  const shortfall = phone.getByRole('status').filter({ hasText: 'Not enough for supper' });
  await button(shortfall, 'Stores and rations').click();
  await choice(phone, 'Food ration', 'Half').click();
  await expect(phone.getByRole('dialog')).toContainText('half rations');
  await expectAccessible(phone);
  await button(phone, /^Create water/).click();
  await expect(phone.getByText('10 gal of water, on top of the stores.')).toBeVisible();
});

test('a refused character is kept, with the cause in view', async ({ openTable }) => {
  const table = await openTable();
  const { sheet } = Object.values((await table.view()).gm.travellers)[0];
  for (let count = 5; count < LIMITS.roster; count++) await table.send({ type: 'traveller.add', sheet });
  const [{ page: phone }, { page: gm }] = [await table.phone(), await table.gm(`/gm/${table.id}?tab=party`)];
  for (const [page, open] of [
    [phone, 'Add a character'],
    [gm, 'Add a character'],
  ] as const) {
    await button(page, open).click();
    await page.getByLabel('Name', { exact: true }).fill('One too many');
    await page.keyboard.press('Enter');
    await expect(alert(page, String(LIMITS.roster))).toBeInViewport({ ratio: 1 });
    await expect(page.getByLabel('Name', { exact: true })).toHaveValue('One too many');
  }
});

test('an open sheet keeps the GM’s changes, and never passes to another character', async ({ openTable }) => {
  const table = await openTable();
  const { Pip, Rhea } = await idsOf(table);
  const sheetOf = async (id: string) => (await table.view()).gm.travellers[id].sheet;
  const { page: phone } = await table.phone();
  await sitAs(phone, 'Rhea');
  await button(phone, 'Me').click();
  await button(phone, 'Play another character too').click();
  await sitAs(phone, 'Pip');
  await button(phone, 'Me').click();

  await button(phone, 'Edit the character').click();
  await phone.getByLabel('Calling').fill('Burglar');
  await table.send({ type: 'traveller.edit', traveller: Pip, sheet: { ...(await sheetOf(Pip)), level: 9 } });
  await expect(phone.getByRole('group', { name: 'Level' })).toContainText('9');
  await button(phone, 'Save').click();
  await expect(phone.getByRole('dialog')).toHaveCount(0);
  expect(await sheetOf(Pip)).toMatchObject({ calling: 'Burglar', level: 9 });

  await button(phone, 'Edit the character').click();
  await expect(phone.getByRole('dialog')).toBeVisible();
  await table.send({ type: 'traveller.remove', traveller: Pip });
  await expect(phone.getByRole('dialog')).toHaveCount(0);
  await expect(phone.getByRole('banner')).toContainText((await sheetOf(Rhea)).name);
});

test('a tab that is first opened in a dead spot opens by itself afterwards', async ({ openTable }) => {
  const table = await openTable();
  const device = await table.phone();
  const { page: phone } = device;
  await sitAs(phone, 'Pip');
  await device.goOffline();
  await Promise.all([
    phone.waitForEvent('requestfailed', (request) => /\.js\b/.test(request.url())),
    button(phone, 'Me').click(),
  ]);
  await device.goOnline();
  await expect(button(phone, 'Edit the character')).toBeVisible();
});
