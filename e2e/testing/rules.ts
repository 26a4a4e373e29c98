import type { Locator, Page } from '@playwright/test';
import { expect } from './fixtures';
import { button } from './playing';

/** Fills in a rule's blanks, by their labels: a box is typed in, a list chosen from, and a tick set. */
export async function fillIn(within: Locator, blanks: Record<string, string | number | boolean>) {
  for (const [label, value] of Object.entries(blanks)) {
    const blank = within.getByLabel(label, { exact: true }).and(within.locator('input, select'));
    if (typeof value === 'boolean') await blank.setChecked(value);
    else if (await blank.evaluate(({ tagName }) => tagName === 'SELECT'))
      await blank.selectOption({ label: String(value) });
    else await blank.fill(String(value));
  }
}

/** Opens a rule's form by its button in the Rules tab, does something in it, and saves. */
export async function changeRule(page: Page, opener: string, change: (form: Locator) => Promise<unknown>) {
  await button(page, opener).click();
  const form = page.getByRole('dialog');
  await change(form);
  await button(form, 'Save').click();
  await expect(form).toHaveCount(0);
}
