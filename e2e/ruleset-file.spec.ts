import { readFileSync } from 'node:fs';
import { utf8 } from '@/lib/import/testing/files';
import { readRuleset } from '@/lib/ruleset/file/read';
import { JUNGLE, JUNGLE_TEXT } from '@/lib/ruleset/testing/jungle';
import { expect, test } from './testing/fixtures';
import { button, chooseFile } from './testing/playing';

test('a ruleset file is refused with its line, mended, imported and exported again', async ({ openTable }) => {
  const table = await openTable();
  const { page } = await table.gm(`/gm/${table.id}?tab=rules`);

  await chooseFile(page, 'Import', 'jungle.yaml', utf8(JUNGLE_TEXT.replace('hexMiles: 10', 'hexMiles: ten')));
  await expect(page.getByRole('alert').filter({ hasText: 'Line 8: the width of a hex' })).toBeVisible();

  await chooseFile(page, 'Import', 'jungle.yaml', utf8(JUNGLE_TEXT));
  const scout = page.getByRole('group', { name: 'Scout' });
  await expect(scout).toContainText('It is held by Pip.');
  await scout.getByLabel('They take').selectOption('Lookout');
  await button(page, 'Use these rules').click();
  await expect(page.getByRole('heading', { name: 'The Jungle crawl rules' })).toBeVisible();
  expect(Object.values((await table.view()).table.roster).find(({ name }) => name === 'Pip').role).toBe('lookout');

  const [saved] = await Promise.all([page.waitForEvent('download'), button(page, 'Export').click()]);
  const text = readFileSync(await saved.path(), 'utf8');
  expect([saved.suggestedFilename(), JSON.stringify(readRuleset(text))]).toEqual([
    'Jungle crawl.yaml',
    JSON.stringify(JUNGLE),
  ]);
  const schema = await page.request.get(/\$schema=(.*)/.exec(text)![1]!);
  expect(await schema.json()).toMatchObject({ title: 'Hexmarch ruleset' });
});
