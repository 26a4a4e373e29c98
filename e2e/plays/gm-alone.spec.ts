import { middleOf } from '@/components/map/geometry';
import { generateAtlas } from '@/lib/atlas/generate/generate';
import { distance } from '@/lib/hex/hex';
import { PASSWORD } from '@/server/testing/browser';
import { expectDay, nextStep, region } from '../testing/dashboard';
import { expect, test } from '../testing/fixtures';
import { button, expectAccessible } from '../testing/playing';

const SEED = 'lantern';
const { frame, start, landmarks } = generateAtlas({
  seed: SEED,
  columns: 36,
  rows: 28,
  climate: 'temperate',
  layout: { orientation: 'pointy', offset: 'odd' },
});
/** More than three days off, even by road. */
const town = landmarks.find(({ kind, hex }) => kind === 'settlement' && distance(start, hex) === 10);

/** CSS pixels at the top of the map that its tools cover. */
const TOOLS = 62;

test('a GM alone on a tablet, from the first page to the journal', async ({ device }) => {
  const { page } = await device('gm', { viewport: { width: 1180, height: 820 }, hasTouch: true, isMobile: true });
  const dialog = page.getByRole('dialog');
  const tap = (name: string | RegExp) => button(page, name).tap();
  const tapTab = (name: string) => page.getByRole('link', { name, exact: true }).tap();
  async function tapInMenu(menu: string, item: string) {
    await tap(menu);
    await page.getByRole('menuitem', { name: item }).tap();
  }
  // Two quick taps on one spot are a double tap, which takes only one step, so these go to either end in turn.
  let taps = 0;
  async function tapNext(label: string | RegExp) {
    await button(page, label).tap({ position: { x: taps++ % 2 ? 20 : 150, y: 20 } });
  }

  await test.step('starts a campaign', async () => {
    await page.goto('/');
    await tap('Run a game');
    await page.getByLabel('Name').fill('On my own');
    await page.getByLabel('Password').fill(PASSWORD);
    await tap('Sign up');
    await page.getByText('Seed, exact size and grid').tap();
    await page.getByLabel('Seed', { exact: true }).fill(SEED);
    await tap('Start the campaign');
    await expectDay(page, 1);
    await expectAccessible(page);

    await tapTab('Settings');
    await button(page.getByRole('group', { name: 'Number of encounters' }), 'None').tap();
    await page.getByRole('switch', { name: 'Roll the weather' }).tap();
  });

  await test.step('adds a traveller', async () => {
    await tapTab('Party');
    await tap('Add a character');
    await page.getByLabel('Name', { exact: true }).fill('Wren');
    await tap('Raise Wisdom');
    await tap('Add to the party');
    await expect(page.getByRole('listitem', { name: 'Wren' })).toContainText('Level 1');
    // Six drink 24 gallons in four days, should nobody find any.
    await tap('Edit the stores');
    for (const label of ['Water (gal)', 'Waterskins hold (gal)']) await page.getByLabel(label).fill('24');
    await tap('Save the stores');
    await tapTab('Table');
    await tap(/^Wren/);
    await dialog.getByRole('radio', { name: 'Scout' }).tap();
    await button(dialog, /Scout$/).tap();
    await expect(button(page, /^Wren/)).toContainText('Scout');
  });

  await test.step('sets a route by tapping the map', async () => {
    const map = page.getByRole('application', { name: 'The map' });
    await tap('Find the party');
    await tap('Zoom out');
    await tap('Zoom out');
    await expect(page.getByText('2 hexes = 20 miles')).toBeVisible();
    await expect(map).toHaveAttribute('data-settled', 'true');
    // The party is in the middle, and the map at half its size.
    const [{ width, height }, from, to] = [await map.boundingBox(), middleOf(frame, start), middleOf(frame, town.hex)];
    await map.tap({ position: { x: (width + to.x - from.x) / 2, y: (height + TOOLS + to.y - from.y) / 2 } });
  });

  await test.step('forecasts the trip', async () => {
    await expect(nextStep(page)).toBeEnabled();
    await tap('Forecast');
    await expect(dialog.getByLabel('Destination').locator(':checked')).toHaveText(`${town.name}, 10 hexes away`);
    const days = await dialog.getByRole('heading', { name: /^\d+ days$/ }).innerText();
    // A hundred miles, at no more than thirty a day.
    expect(parseInt(days)).toBeGreaterThanOrEqual(4);
    await expect(dialog.getByRole('region', { name: 'Food' })).toContainText('has 40');
    await expectAccessible(page);
    await button(dialog, 'Close').tap();
  });

  await test.step('plays three days with one tap each', async () => {
    for (const day of [2, 3, 4]) {
      await tapNext('Resolve day');
      await expectDay(page, day);
      await expect(region(page, 'Yesterday')).toContainText('Brann slept off a level');
    }
  });

  await test.step('types a real die for the newcomer', async () => {
    await tap(/^Wren/);
    await tap('17');
    await tap('Send 17 + 1 = 18');
    await expect(button(page, /^Wren/)).toContainText('total 18');
  });

  const card = region(page, 'Encounter');
  const met = await test.step('runs an encounter', async () => {
    await tapInMenu('More for today', 'Roll an encounter now');
    await tapInMenu('More for this encounter', 'Type your own d100');
    await page.getByLabel('Your own d100').fill('34');
    await tap('Use it');
    await expect(dialog).toBeHidden();
    await expect(card).toContainText('d100 34 · Moderate 21–40');
    const stages = await region(page, 'Reveal').getByRole('listitem').getByRole('button').all();
    for (const stage of stages) {
      await tapNext(/^(Tell|Reveal) /);
      await expect(stage).toHaveAttribute('aria-current', 'step');
    }
    await expectAccessible(page);
    const name = await card.getByRole('heading').innerText();
    await tapNext('Camp here');
    await expectDay(page, 5);
    return name;
  });

  await test.step('reads the journal', async () => {
    await tapTab('Journal');
    const days = page.getByRole('article');
    for (const day of [1, 2, 3, 4]) await expect(days.getByRole('heading', { name: `Day ${day}` })).toBeVisible();
    const last = days.filter({ has: page.getByRole('heading', { name: 'Day 4' }) });
    await expect(last).toContainText(met, { ignoreCase: true });
    await last.locator('summary').tap();
    await expect(last.getByRole('listitem').filter({ hasText: 'typed in' })).toHaveText(/^18Wren · Scout/);
    await expectAccessible(page);
  });
});
