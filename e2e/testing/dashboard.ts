import { expect, type Page } from '@playwright/test';
import { neighbour } from '@/lib/hex/hex';
import type { TestTable } from './fixtures';
import { button, idsOf } from './playing';

export const region = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
/** The one large button, whatever it says just now. */
export const nextStep = (page: Page) => page.locator('[aria-keyshortcuts=N]');
export const expectDay = (page: Page, day: number) =>
  expect(region(page, 'The day').getByRole('heading', { level: 2 }).first()).toHaveText(`Day ${day}`);

export async function fromMenu(page: Page, menu: string, item: string) {
  await button(page, menu).click();
  await page.getByRole('menuitem', { name: item }).click();
}

export async function closeDialog(page: Page) {
  await button(page.getByRole('dialog'), 'Close').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
}

export async function openTab(page: Page, name: string) {
  await page.getByRole('navigation', { name: 'Campaign' }).getByRole('link', { name, exact: true }).click();
  await expect(page.getByRole('main', { name, exact: true })).toBeVisible();
}

/** Picks a hex by keyboard, so many steps from the party. */
export async function pickHex(page: Page, arrow: `Arrow${'Up' | 'Down' | 'Left' | 'Right'}`, steps: number) {
  const map = page.getByRole('application', { name: 'The map' });
  for (const key of ['p', ...Array(steps).fill(arrow), 'Enter']) await map.press(key);
}

export const pickEast = (page: Page, steps: number) => pickHex(page, 'ArrowRight', steps);

/** Enters a traveller's total for today without touching a screen. */
export async function rolls(table: TestTable, name: string, total: number) {
  const traveller = (await idsOf(table))[name]!;
  await table.send({ type: 'check.roll', traveller, turn: (await table.view()).table.turn, total });
}

/** Sets a route due east without touching a screen. */
export async function routeEast(table: TestTable, steps: number) {
  let { hex } = (await table.view()).gm.party;
  for (let step = 0; step < steps; step++) hex = neighbour(hex, 0);
  await table.send({ type: 'route.set', via: [hex] });
}
