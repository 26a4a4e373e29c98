import AxeBuilder from '@axe-core/playwright';
import { expect, type Locator, type Page } from '@playwright/test';
import { blankAtlas } from '@/lib/atlas/strokes';
import type { LandId } from '@/lib/terms/terrain';
import type { TestTable } from './fixtures';

export const button = (within: Page | Locator, name: string | RegExp) =>
  within.getByRole('button', { name, exact: true });

/** Presses a button that asks for a file, and gives it one. */
export async function chooseFile(page: Page, buttonName: string, name: string, bytes: Uint8Array) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, buttonName).click()]);
  await chooser.setFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(bytes) });
}

/** Picks a character on a phone's first page. */
export async function sitAs(phone: Page, name: string) {
  await phone.getByRole('radio', { name }).check();
  await button(phone, `Join as ${name}`).click();
  await expect(phone.getByRole('banner')).toContainText(name);
}

/** The travellers' ids, by name. */
export async function idsOf(table: TestTable): Promise<Record<string, string>> {
  return Object.fromEntries(Object.values((await table.view()).table.roster).map(({ name, id }) => [name, id]));
}

/** Puts the party in the middle of one kind of country, with a clear sky and no d100. */
export async function quietCountry(table: TestTable, terrain: LandId) {
  const frame = { orientation: 'pointy', offset: 'odd', left: 0, top: 0, columns: 16, rows: 12 } as const;
  await table.send({ type: 'map.replace', atlas: blankAtlas(frame, terrain) });
  await table.send({ type: 'settings.set', danger: 0, weather: false });
  const { restless } = (await table.view()).gm.ruleset.encounters.checks;
  if (restless)
    await table.send({
      type: 'ruleset.change',
      changes: [{ path: ['encounters', 'checks', 'restless'], from: restless }],
    });
  await table.send({ type: 'weather.set', weather: 'clear', when: 'today' });
}

export async function expectAccessible(page: Page) {
  // Colours are measured as they end up, not part-way through a fade. A timer may start one during the check.
  const stillness = await page.evaluateHandle(() => {
    document.getAnimations().forEach((motion) => motion.effect!.getTiming().iterations === Infinity || motion.finish());
    const sheet = new CSSStyleSheet();
    sheet.replaceSync('* { transition: none !important }');
    document.adoptedStyleSheets.push(sheet);
    return sheet;
  });
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await stillness.evaluate((sheet) => sheet.replaceSync(''));
}
