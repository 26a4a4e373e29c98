import type { Locator } from '@playwright/test';
import { BLANK_SHEET } from '@/lib/character/blank-sheet';
import { neighbour } from '@/lib/hex/hex';
import {
  closeDialog,
  expectDay,
  fromMenu,
  nextStep,
  openTab,
  pickEast,
  region,
  rolls,
  routeEast,
} from './testing/dashboard';
import { expect, test } from './testing/fixtures';
import { button, expectAccessible, idsOf, quietCountry, sitAs } from './testing/playing';

test('a tap that lands just after another window has played the day plays no second one', async ({ openTable }) => {
  const table = await openTable();
  await quietCountry(table, 'plains');
  await routeEast(table, 7);
  const { page } = await table.gm();
  await expect(nextStep(page)).toContainText('Resolve day');
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  await table.send({ type: 'day.resolve', turn: (await table.view()).gm.turn });
  await expectDay(page, 2);
  await nextStep(page).dispatchEvent('click');
  await button(page, 'Travel until something happens').dispatchEvent('click');
  await page.keyboard.press('n');
  await page.clock.resume();
  await nextStep(page).click();
  await expectDay(page, 3);
  await expect(nextStep(page)).toHaveAttribute('aria-busy', 'false');
  expect((await table.view()).table.day.number).toBe(3);
});

test('a quiet day is one tap, and can be looked at first, undone and redone', async ({ openTable }) => {
  const table = await openTable();
  await quietCountry(table, 'plains');
  const { page } = await table.gm();
  await expect(nextStep(page)).toContainText('Spend the day here');
  await pickEast(page, 2);
  await button(page, 'Waypoint').click();
  await pickEast(page, 4);
  await expect(region(page, 'Speed')).toContainText('30 miles today');
  await expectAccessible(page);

  await button(page, /^Rhea/).click();
  await button(page, '12').click();
  await button(page, 'Send 12 + 5 = 17').click();
  await expect(button(page, /^Rhea/)).toContainText('total 17');
  await fromMenu(page, 'More for today', 'Look ahead');
  await expect(page.getByRole('dialog')).toContainText('17 against DC 10');
  await expectAccessible(page);
  await closeDialog(page);
  await expect(button(page, 'More for today')).toBeFocused();
  await expectDay(page, 1);

  await nextStep(page).dblclick();
  await expectDay(page, 2);
  await expect(region(page, 'Yesterday')).toContainText('30 miles');
  await expect(page.locator('[aria-live]', { hasText: 'Dawn of day 2, after 30 miles' })).toBeAttached();
  await expect(region(page, 'Yesterday')).toContainText(/Brann gained a level.*Brann slept off a level/);
  await page.keyboard.press('ControlOrMeta+z');
  await expectDay(page, 1);
  await page.keyboard.press('ControlOrMeta+Shift+z');
  await expectDay(page, 2);

  await rolls(table, 'Rhea', 20);
  await button(page, 'Travel until something happens').click();
  await expect(region(page, 'Stop')).toContainText('End of the route');
  await expect(region(page, 'Today so far')).toContainText('Paused at 10:40');
  await fromMenu(page, 'Spend time', '2 hours');
  await expect(region(page, 'Today so far')).toContainText('Paused at 12:40');
  await expect(nextStep(page)).toContainText('Make camp');
  await expectAccessible(page);
  await fromMenu(page, 'History', 'Undo the whole day');
  await expect(region(page, 'The day')).toContainText('Dawn');
  await expectDay(page, 2);
});

test('an encounter is typed, changed, revealed by keyboard and gone round', async ({ openTable }) => {
  const table = await openTable();
  await quietCountry(table, 'hills');
  await table.send({ type: 'settings.set', danger: 100, gmRollsD100: true });
  await routeEast(table, 3);
  await rolls(table, 'Rhea', 20);
  await rolls(table, 'Pip', 45);
  const { page } = await table.gm();
  const card = region(page, 'Encounter');
  await nextStep(page).click();
  await page.getByLabel('Your own d100').fill('34');
  await button(page, 'Use it').click();
  await expect(card).toContainText('d100 34 · Moderate 21–40');

  await button(page, 'Swap').click();
  await page.getByRole('dialog').getByRole('listitem').filter({ hasText: /XP/ }).first().getByRole('button').click();
  // Five characters of level 3 at 225 XP each.
  await expect(card).toContainText('of a 1,125 budget');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await fromMenu(page, 'More for this encounter', 'Edit');
  await page.getByLabel('Name', { exact: true }).fill('Toll-takers');
  await page.getByLabel('Sighting').fill('Someone is sitting on the bridge.');
  await expectAccessible(page);
  await button(page, 'Save the changes').click();
  await expect(card.getByRole('heading', { name: 'Toll-takers' })).toBeVisible();
  await expect(card).toContainText(/Pip sees (it|them) first/);

  for (const step of ['Tell Pip', 'Reveal the sign', 'Reveal the sighting']) {
    await expect(nextStep(page)).toContainText(step);
    await expect(nextStep(page)).toBeEnabled();
    await page.keyboard.press('r');
  }
  await expect(region(page, 'Shared screen')).toContainText('Someone is sitting on the bridge.');
  await table.send({ type: 'encounter.vote', traveller: (await idsOf(table)).Dov, vote: 'avoid' });
  await button(card, 'Avoid 1: Dov').click();
  await expect(page.getByLabel('How it ended')).toHaveValue('avoided');
  await expect(page.getByLabel(/^Award/)).not.toBeChecked();
  await expectAccessible(page);

  // An hour to go round, then four to cross the hills.
  await nextStep(page).press('Enter');
  await expect(region(page, 'Today so far')).toContainText('Paused at 13:00');
  await expect(nextStep(page)).toBeFocused();
  await page.getByLabel('Your own d100').fill('10');
  await button(page, 'Use it').click();
  const name = await card.getByRole('heading').textContent();
  await fromMenu(page, 'More for this encounter', 'Put it off');
  await expectDay(page, 2);
  await fromMenu(page, 'More for today', 'Bring back the encounter');
  await expect(card.getByRole('heading')).toHaveText(name);
  await button(page, 'Drop').click();

  await fromMenu(page, 'More for today', 'Write an encounter');
  await page.getByLabel('Name', { exact: true }).fill('A tinker');
  await button(page, 'Put it on the card').click();
  await button(page, 'Reveal the name').click();
  await button(page, 'Continue the day').click();
  await expectDay(page, 2);
  expect((await table.view()).table.lastReveal.name).toBe('A tinker');
});

test('the speed’s working follows pace, weather and conditions, and the day stops where asked', async ({
  openTable,
}) => {
  const table = await openTable({ ruleset: 'expedition' });
  await quietCountry(table, 'plains');
  await routeEast(table, 6);
  const { page } = await table.gm();
  const speed = region(page, 'Speed');
  await button(page, 'Normal pace').click();
  await page.getByRole('menuitemradio', { name: /^Fast/ }).click();
  await button(page, /^Weather/).click();
  await button(page, /^Storm/).click();
  await expect(speed).toContainText('4.5 mph × ¾ plains × ¾ storm = 2.53 mph');

  await fromMenu(page, 'More for today', 'Marching orders');
  await button(page, 'Raise Forced march').click();
  await button(page, /^Leading a mount/).click();
  await page.getByLabel('Speed factor').selectOption('2');
  await expect(page.getByRole('dialog').getByRole('status').last()).toContainText('= 3.8 mph');
  await expectAccessible(page);
  await closeDialog(page);
  await expect(speed).toContainText('forced march of 1 hour');

  await button(page, 'Roll for all').click();
  await button(page, /^Rhea/).click();
  await button(page, 'Reroll').click();
  await expect(button(page, 'Reroll')).toHaveCount(0);
  await button(page, 'Enter a total').click();
  await page.getByLabel(/^Total/).fill('20');
  await button(page, 'Send the total').click();
  await expect(button(page, /^Rhea/)).toContainText('total 20');
  await fromMenu(page, 'More for today', 'Stop the clock');
  await button(page, '10:00').click();
  await expect(region(page, 'Today so far')).toContainText('Paused at 10:00');
  await nextStep(page).click();
  await expect(region(page, 'Stop')).toContainText('Rhea must find the way');
  await button(page, 'Camp here').click();
  await expectDay(page, 2);
});

test('a shortfall offers its remedies, and a death waits for the GM’s word', async ({ openTable }) => {
  const table = await openTable();
  await quietCountry(table, 'desert');
  for (const traveller of Object.values(await idsOf(table)))
    await table.send({ type: 'role.claim', traveller, role: null });
  await table.send({ type: 'stores.set', food: 0, water: 0 });
  await table.send({ type: 'traveller.correct', traveller: (await idsOf(table)).Dov, exhaustion: 4 });
  const { page } = await table.gm();
  const stop = region(page, 'Stop');
  await button(page, 'Camp').click();
  await button(page, 'Resolve day').click();
  await expect(stop).toContainText('lacks 5 days’ food and 5 gallons of water');
  await expectAccessible(page);
  await button(stop, /^Goodberry/).click();
  await expect(stop).toContainText('lacks 5 gallons of water');

  await button(page, 'Go short').click();
  await expect(stop).toContainText('Dov would reach the sixth level');
  await expect(nextStep(page)).toContainText('Dov clings on');
  await button(page, 'Dov dies').click();
  await expect(button(region(page, 'Travellers'), /^Dov/)).toContainText('Dead');
  await nextStep(page).click();
  await button(stop, /^They manage/).click();
  await expectDay(page, 3);
});

test('a hex is keyed and noted, and its lair is cleared by the fight that exploring finds', async ({ openTable }) => {
  const table = await openTable();
  await quietCountry(table, 'prairie');
  const { page } = await table.gm();
  const hex = region(page, 'Hex');
  await button(page, 'Inspect').click();
  await pickEast(page, 2);
  await button(page, 'Add to this hex').click();
  await button(page, 'Lair').click();
  await page.getByLabel('Name', { exact: true }).fill('The Burrow');
  await page.getByLabel('Only you read').fill('It guards three eggs.');
  await expectAccessible(page);
  await button(page, 'Save the entry').click();
  await expect(hex).toContainText('It guards three eggs.');
  await expectAccessible(page);

  await button(page, 'Add to this hex').click();
  await button(page, 'Note').click();
  await page.getByLabel('Only you read').fill('Ask about the bell.');
  await button(page, 'Save the entry').click();
  await button(page, 'Close the hex').click();
  await expect(page.getByRole('application')).toBeFocused();
  await page.reload();
  await button(page, 'Inspect').click();
  await pickEast(page, 2);
  await expect(hex).toContainText('Ask about the bell.');
  await button(page, 'Move the party here').click();

  await button(page, 'Explore').click();
  await expect(page.getByLabel('Draws the map').locator(':checked')).toHaveText('Ines');
  await button(page, 'Resolve day').click();
  await expect(region(page, 'Encounter')).toContainText('A discovery');
  await button(region(page, 'Reveal'), 'Name').click();
  await button(page, 'Continue the day').click();
  await expect(region(page, 'Encounter').getByRole('heading')).toHaveText('The Burrow');
  await button(page, 'Reveal the name').click();
  await page.getByLabel('How it ended').selectOption('fought');
  await expect(page.getByLabel('The lair is cleared')).toBeChecked();
  await button(page, 'Continue the day').click();
  await expect(hex).toContainText('Feature');
  await expect(hex).toContainText('Lair · cleared on day');
});

test('a route, a real die, an encounter and a day, by keyboard alone', async ({ openTable }) => {
  const table = await openTable();
  await quietCountry(table, 'hills');
  await table.send({ type: 'settings.set', danger: 100, gmRollsD100: true });
  const { page } = await table.gm();
  const { keyboard } = page;
  async function tabTo(control: Locator) {
    await expect(control).toBeEnabled();
    const focused = () => control.evaluate((element) => element === document.activeElement);
    for (let presses = 0; presses < 80 && !(await focused()); presses++) await keyboard.press('Tab');
    await expect(control).toBeFocused();
  }
  async function use(control: Locator) {
    await tabTo(control);
    await keyboard.press('Enter');
  }
  const heard = (words: string | RegExp) => expect(page.locator('[aria-live]', { hasText: words })).toBeAttached();

  await tabTo(page.getByRole('application'));
  await heard(/^Hills\. .*The party is here/);
  for (const key of ['ArrowRight', 'Enter']) await keyboard.press(key);
  await heard(/^Hills\. Seen\. On the route\..* 1 hex east of the party/);

  await use(button(page, /^Rhea/));
  await use(button(page, '15'));
  await use(button(page, 'Send 15 + 5 = 20'));
  await expect(button(page, /^Rhea.*total 20/)).toBeFocused();
  await use(nextStep(page));
  await heard('Stopped: Roll the d100');
  await tabTo(page.getByLabel('Your own d100'));
  await keyboard.type('34\n');
  await heard(`Encounter: ${await region(page, 'Encounter').getByRole('heading').textContent()}`);
  await use(button(page, 'Skip to the ending'));
  await use(button(page, 'Camp here'));
  await heard('Dawn of day 2');
});

test('with the connection down every tab still opens, and a step is kept for its return', async ({ openTable }) => {
  const table = await openTable();
  await quietCountry(table, 'plains');
  await routeEast(table, 4);
  const laptop = await table.gm();
  const { page } = laptop;
  await expect(page.getByRole('application')).toHaveAttribute('data-settled', 'true');
  await laptop.goOffline();
  await nextStep(page).click();
  for (const tab of ['Party', 'Map', 'Tables', 'Journal', 'Rules', 'Settings', 'Table']) await openTab(page, tab);
  await openTab(page, 'Map');
  await button(page, 'Map file').click();
  await closeDialog(page);
  await openTab(page, 'Table');
  await expectDay(page, 1);
  await laptop.goOnline();
  await expectDay(page, 2);
});

test('a map whose art could not be fetched is painted once it can be', async ({ openTable }) => {
  const table = await openTable();
  const { page } = await table.gm('/');
  await page.context().route(/cactus/, (route) => route.abort());
  await Promise.all([
    page.waitForEvent('requestfailed', (request) => /cactus/.test(request.url())),
    page.goto(`/gm/${table.id}`),
  ]);
  await expect(page.getByRole('application')).toHaveAttribute('data-settled', 'false');
  await Promise.all([page.waitForResponse(/cactus/), page.context().unrouteAll()]);
  await expect(page.getByRole('application')).toHaveAttribute('data-settled', 'true');
});

test('an empty party asks for players, and the code stays up as they join', async ({ openTable }) => {
  const table = await openTable({ sampleParty: false });
  const { page } = await table.gm();
  await expect(region(page, 'The day')).toContainText('Nobody is travelling yet');
  await expectAccessible(page);
  await nextStep(page).click();
  await table.send({ type: 'traveller.add', sheet: { ...BLANK_SHEET, name: 'Wren' } });
  await expect(page.getByRole('dialog')).toContainText(new RegExp(`${table.code}.*Wren`));
  await closeDialog(page);
  await table.send({ type: 'settings.set', danger: 0 });
  await button(page, 'Spend the day here').click();
  await expectDay(page, 2);
});

test('the GM answers a proposal, minds the room, and keeps the tab in the address', async ({ openTable }) => {
  const table = await openTable();
  await quietCountry(table, 'plains');
  const [{ page }, phone] = [await table.gm(), await table.phone()];
  await sitAs(phone.page, 'Rhea');
  const { hex } = (await table.view()).gm.party;
  await table.send({ type: 'route.propose', traveller: (await idsOf(table)).Rhea, via: [neighbour(hex, 0)] });
  await button(page, 'Accept').click();
  await expect(region(page, 'Speed')).toContainText('10 miles today');

  await button(page, /^Invite/).click();
  const dialog = page.getByRole('dialog');
  await button(dialog, 'Pip’s seat').click();
  await button(dialog, 'Hand to a new phone').click();
  await expect(dialog).toContainText(`/r/${table.code}?key=`);
  await expectAccessible(page);
  await button(dialog, 'Rhea’s seat').click();
  await button(dialog, 'Remove the player').click();
  await expect(dialog.getByRole('listitem').first()).toContainText('No phone');
  await dialog.getByLabel('Lock the room').click();
  await button(dialog, 'Change the code').click();
  await expect(dialog).not.toContainText(table.code);
  await expect(dialog.getByLabel('Lock the room')).toBeChecked();
  await closeDialog(page);

  await page.getByRole('link', { name: 'Rules' }).click();
  await page.reload();
  await expect(page.getByRole('main', { name: 'Rules' })).toBeVisible();
  await page.goBack();
  for (const [width, height] of [
    [820, 1180],
    [1024, 768],
    [320, 568],
  ]) {
    await page.setViewportSize({ width, height });
    await expect(nextStep(page)).toBeInViewport({ ratio: 1 });
    expect(await page.getByRole('main').evaluate((main) => main.scrollWidth)).toBe(width);
  }
});
