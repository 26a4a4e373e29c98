import { nextStep, region, routeEast } from './testing/dashboard';
import { expect, test } from './testing/fixtures';
import { button, expectAccessible, quietCountry } from './testing/playing';

test('the card shows attacks, opens a stat block and copies the encounter', async ({ openTable }) => {
  const table = await openTable();
  await quietCountry(table, 'plains');
  await routeEast(table, 6);
  const { page } = await table.gm();
  await page.setViewportSize({ width: 1440, height: 900 });
  await table.send({ type: 'encounter.call' });
  await table.send({ type: 'encounter.reroll', d100: 3 });
  const card = region(page, 'Encounter');
  const title = card.getByRole('heading', { level: 2 }).first();
  for (const part of [card.getByText('to hit').last(), title, nextStep(page)])
    await expect(part).toBeInViewport({ ratio: 1 });

  await card.getByTitle('Open the stat block').first().click();
  await expect(page.getByRole('dialog')).toContainText('Hit points');
  await expectAccessible(page);
  await page.keyboard.press('Escape');

  await button(page, 'Copy for the fight').click();
  await expect(card).toContainText('Copied as Markdown');
  const notes = card.getByRole('textbox').last();
  await notes.press('ControlOrMeta+a');
  await notes.press('ControlOrMeta+v');
  await expect(notes).toHaveValue(/\*\*Creatures:\*\* \d/);
});
