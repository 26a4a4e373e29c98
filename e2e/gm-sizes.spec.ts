import type { Page } from '@playwright/test';
import sharp from 'sharp';
import { entryIn } from '@/lib/commands/testing/entries';
import { utf8 } from '@/lib/import/testing/files';
import { closeDialog, fromMenu, nextStep, openTab, pickEast, region, rolls, routeEast } from './testing/dashboard';
import { expect, test, type TestTable } from './testing/fixtures';
import { button, chooseFile, expectAccessible, idsOf, quietCountry } from './testing/playing';

const LONG = 'Wolfeschlegelsteinhausenbergerdorff-of-the-Nine-Drowned-Bell';
const NAMES = [LONG, '山田太郎・風の谷の長い長い名前の旅人', 'عبد الرحمن بن خلدون', 'Ярослава Всеволодовна', 'ธนกฤต'];
const CAMEL = { name: LONG, gait: 'camel', speed: 50, capacity: 480, load: 500, feed: 10, water: 4, away: false };

/** Ten travellers in a desert, with every name as awkward as a name can be. */
async function crowd(table: TestTable) {
  await quietCountry(table, 'desert');
  const { travellers, party } = (await table.view()).gm;
  const { sheet } = Object.values(travellers).find(({ sheet }) => sheet.name === 'Pip');
  for (const name of NAMES) await table.send({ type: 'traveller.add', sheet: { ...sheet, name, calling: LONG } });
  const ids = await idsOf(table);
  await table.send({ type: 'role.claim', traveller: ids.Rhea, role: null });
  await table.send({ type: 'role.claim', traveller: ids[LONG], role: 'navigator' });
  for (const name of NAMES.slice(1)) await table.send({ type: 'role.claim', traveller: ids[name], role: 'sentinel' });
  await table.send({ type: 'traveller.correct', traveller: ids[LONG], exhaustion: 1 });
  await table.send({ type: 'animal.add', animal: CAMEL, price: 0, count: 2 });
  const writing = { glyph: 'stone-tower', text: LONG, players: LONG, clues: [LONG] };
  await table.send({ type: 'entry.set', ...entryIn(party.hex, 'feature', LONG, { ...writing, found: 'charted' }) });
  await table.send({ type: 'region.set', region: { name: LONG, hex: party.hex, angle: 0 } });
  await table.send({
    type: 'tables.add',
    tables: [{ name: LONG, dice: '1d2', rows: [{ from: 1, to: 1, text: LONG }] }],
  });
  await routeEast(table, 4);
}

/** Whatever has to be scrolled sideways, and each control that is off the side of the screen or too small for a finger. */
const misfitsOn = (page: Page) =>
  page.evaluate(() => {
    const top = document.querySelector('dialog[open]') ?? document.body;
    const shown = [top, ...top.querySelectorAll('*')].filter(
      (each) => each.checkVisibility() && !each.closest('[inert]'),
    );
    const meantToScroll = (each: Element) => each.closest('[aria-label="Today so far"] ol') !== null;
    return shown
      .filter((each) => {
        if (meantToScroll(each)) return false;
        if (getComputedStyle(each).overflowX === 'auto' && each.scrollWidth > each.clientWidth) return true;
        if (!each.matches('button, select, input:not([type=checkbox], [type=radio])')) return false;
        const { left, right, width, height } = each.getBoundingClientRect();
        return left < 0 || right > innerWidth || Math.min(width, height) < 43.5;
      })
      .map((each) => `${each.tagName} ${each.ariaLabel ?? each.textContent.slice(0, 40)}`);
  });

const NARROWEST = 320;

for (const [width, height] of [
  [NARROWEST, 568],
  [820, 1180],
]) {
  test(`each of the GM’s screens holds ten long names at ${width} × ${height}`, async ({ openTable }) => {
    const table = await openTable({ ruleset: 'expedition', name: LONG });
    await crowd(table);
    const { page } = await table.gm();
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ reducedMotion: 'reduce' });
    const dialog = page.getByRole('dialog');

    async function look(name: string) {
      expect.soft(await misfitsOn(page), name).toEqual([]);
      if (width === NARROWEST) await expectAccessible(page);
    }
    async function lookInto(name: string | RegExp, ready = '') {
      await button(page, name).click();
      await expect(dialog).toContainText(ready);
      await look(String(name));
      await closeDialog(page);
    }
    async function lookAtPlay(name: string) {
      await look(name);
      await expect.soft(nextStep(page), name).toBeInViewport({ ratio: 1 });
    }

    await expect(nextStep(page)).toContainText('Resolve day');
    await lookAtPlay('dawn');
    await lookInto(/^Invite/);
    await lookInto(/^Weather/);
    await lookInto(/^Wolfe/);
    await lookInto('Forecast', 'Played');
    await fromMenu(page, 'More for today', 'Marching orders');
    await look('marching orders');
    await closeDialog(page);
    await pickEast(page, 0);
    await expect(button(page, 'Add to this hex')).toBeVisible();
    await look('a hex');
    await lookInto(/^Edit Wolfe/);
    await button(page, 'Close the hex').click();

    await table.send({ type: 'settings.set', danger: 100, gmRollsD100: true });
    await table.send({ type: 'stores.set', food: 0, water: 0 });
    await rolls(table, LONG, 20);
    await rolls(table, NAMES[1], 45);
    await rolls(table, 'Brann', 5);
    await nextStep(page).click();
    await page.getByLabel('Your own d100').fill('3');
    await lookAtPlay('the d100');
    await button(page, 'Use it').click();
    await expect(region(page, 'Encounter')).toContainText('Brutal');
    await lookAtPlay('an encounter');
    await lookInto('Swap', 'XP');
    await button(page, 'Skip to the ending').click();
    await expect(page.getByLabel('How it ended')).toBeVisible();
    await lookAtPlay('its ending');
    await nextStep(page).click();
    await expect(nextStep(page)).toContainText('Roll for Wolfe');
    await lookAtPlay('navigation');
    await button(page, 'Camp here').click();
    await expect(nextStep(page)).toContainText('Go short');
    await lookAtPlay('a shortfall');
    await table.send({ type: 'traveller.correct', traveller: (await idsOf(table))[LONG], exhaustion: 4 });
    await nextStep(page).click();
    await expect(nextStep(page)).toContainText('clings on');
    await lookAtPlay('a death');
    await nextStep(page).click();
    await expect(region(page, 'Yesterday')).toBeVisible();
    await lookAtPlay('the next dawn');

    await openTab(page, 'Party');
    await expect(region(page, 'Stores')).toBeVisible();
    await look('the party');
    for (const name of ['Add an animal or boat', 'Edit the stores', 'Resupply']) await lookInto(name);

    await openTab(page, 'Map');
    for (const tool of ['Places', 'Terrain', 'Regions']) {
      await button(page, tool).click();
      await look(tool);
    }
    for (const name of ['New map', 'Grow or shrink']) await lookInto(name);
    await button(page, 'Map file').click();
    await chooseFile(page, 'Choose a file', `${LONG}.txt`, utf8(`0101 ${LONG}\n0102 forest\n0201 hills`));
    await expect(button(page, 'Replace the map')).toBeVisible();
    await look('a map file');
    await closeDialog(page);
    await button(page, 'Map image').click();
    const picture = sharp({ create: { width: 900, height: 600, channels: 3, background: 'tan' } }).png();
    await chooseFile(page, 'Choose an image', 'map.png', await picture.toBuffer());
    await expect(button(page, 'Use this grid')).toBeVisible();
    await look('a map image');
    await closeDialog(page);

    await openTab(page, 'Tables');
    await button(page, /^Wolfe/).click();
    await page.getByLabel('Roll it for').selectOption('Any encounter');
    await look('a table');
    await button(page, 'Edit').click();
    await look('editing a table');

    await openTab(page, 'Settings');
    await page.getByRole('link', { name: 'Export now' }).scrollIntoViewIfNeeded();
    await look('settings');
  });
}
