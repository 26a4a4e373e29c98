import { expect, type Page } from '@playwright/test';
import { button } from './playing';

export const result = (phone: Page) => phone.getByRole('region', { name: 'Your roll' });
export const reveal = (page: Page) => page.getByRole('region', { name: 'Reveal' });
export const face = (page: Page, face: number) =>
  button(page.getByRole('group', { name: 'The face of your d20' }), String(face));
export const choice = (page: Page, group: string, name: string) =>
  button(page.getByRole('group', { name: group, exact: true }), name);
/** One traveller in the shared screen's strip. */
export const onScreen = (screen: Page, name: string) =>
  screen.getByRole('list', { name: 'The party' }).getByRole('listitem').filter({ hasText: name });

/** Keys in a real d20, and the d6 of food if one is given, on a phone or in the GM's dialog. */
export async function typeDice(page: Page, d20: number, food?: number) {
  await face(page, d20).click();
  if (food) await button(page.getByRole('group', { name: /^Food/ }), String(food)).click();
  await button(page, new RegExp(`^Send ${d20} `)).click();
}

export async function expectDawn(day: number, phones: Page[], screen: Page) {
  for (const phone of phones) await expect(phone.getByRole('heading', { level: 1 })).toHaveText(`Day ${day}`);
  await expect(screen.getByText(`Day ${day}`, { exact: true }).first()).toBeVisible();
}
