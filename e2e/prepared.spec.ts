import { fromMenu, nextStep, openTab, region } from './testing/dashboard';
import { expect, test } from './testing/fixtures';
import { button, chooseFile, quietCountry } from './testing/playing';

const ACTOR = {
  name: 'Kiln hound',
  type: 'npc',
  system: {
    abilities: Object.fromEntries(['str', 'dex', 'con', 'int', 'wis', 'cha'].map((id) => [id, { value: 14 }])),
    attributes: { ac: { calc: 'flat', flat: 15 }, hp: { max: 30 } },
    details: { cr: 2 },
  },
  items: [
    { name: 'Bite', type: 'weapon', system: { actionType: 'mwak', damage: { parts: [['1d8 + @mod', 'fire']] } } },
  ],
};

test('a creature from Foundry is met in a prepared encounter, which leaves a lair and a rumour', async ({
  openTable,
}) => {
  const table = await openTable();
  await quietCountry(table, 'plains');
  const { page } = await table.gm();
  await openTab(page, 'Tables');
  await button(page, 'Add a creature').click();
  await chooseFile(page, 'Fill in from a Foundry actor', 'hound.json', Buffer.from(JSON.stringify(ACTOR)));
  await expect(page.getByLabel('Name of one')).toHaveValue('Kiln hound');
  await button(page, 'Save the creature').click();

  await button(page, 'Prepare an encounter').click();
  await page.getByText('Start from a built-in encounter').click();
  await page.getByLabel('Its name, creature or terrain').fill('wolves');
  await page.getByRole('dialog').getByRole('listitem').first().click();
  await page.getByLabel('Name', { exact: true }).fill('The Cold Kiln');
  await page.getByLabel('Creature', { exact: true }).last().fill('kiln hounds');
  await page.getByLabel('How many').last().fill('2');
  await button(page, 'Save the encounter').click();
  await expect(region(page, 'Your encounters')).toContainText('The Cold Kiln');
  await expect(page.getByRole('dialog')).toBeHidden();

  await openTab(page, 'Table');
  await fromMenu(page, 'More for today', 'Run one of your encounters');
  await button(page, 'The Cold Kiln').click();
  await expect(region(page, 'Encounter')).toContainText('Bite +4 to hit, 5 ft, 6 (1d8+2) fire.');
  await button(page, 'Skip to the ending').click();
  await button(page, 'A lair').click();
  await button(page, 'A rumour').click();
  await page.getByLabel('The party reads in its leads').fill('Smoke rises where no kiln is lit.');
  await nextStep(page).click();
  await expect(region(page, 'Encounter')).toBeHidden();
  await openTab(page, 'Journal');
  await button(page, 'Leads (1)').click();
  await expect(page.getByText('Smoke rises where no kiln is lit.')).toBeVisible();
});
