import type { Locator, Page } from '@playwright/test';
import { terrainAt } from '@/lib/atlas/chunks';
import { blankAtlas } from '@/lib/atlas/strokes';
import { hexesOf } from '@/lib/hex/layout';
import { beyondCharacter, foundryTable, json, utf8, worldographerXml, wxx } from '@/lib/import/testing/files';
import { expect, test } from './testing/fixtures';
import { button, chooseFile, expectAccessible } from './testing/playing';

const HTML = '<img src=x onerror=alert(1)>';

const press = (within: Page | Locator, name: string) => button(within, name).click();
const paste = (page: Page, text: string) => page.getByLabel('Paste a table').fill(text);
const rowsShown = (page: Page) => page.locator('tbody tr:visible');

test('a pasted table is previewed, mended, put to use and then met in play', async ({ openTable }) => {
  const table = await openTable();
  const frame = { orientation: 'pointy', offset: 'odd', left: 0, top: 0, columns: 8, rows: 8 } as const;
  await table.send({ type: 'map.replace', atlas: blankAtlas(frame, 'moor') });
  const { page } = await table.gm(`/gm/${table.id}?tab=tables`);

  await paste(page, 'd8 Moor beasts\n1-3 3d1 grey wolves\n3-4 Crows\n6-8 A bear');
  await expect(page.getByRole('list', { name: 'Things to check' })).toHaveText(/overlap at 3\..*gap at 5:/);
  await expect(rowsShown(page)).toHaveText([
    /^1–33d1 grey wolvesOverlap/,
    /^3–4CrowsOverlap/,
    '5Gap',
    '6–8A bear1 brown bear',
  ]);
  await expectAccessible(page);
  await press(page, 'Add 1 table');

  await press(page, 'Edit');
  await press(page, 'Remove row 3');
  await press(page, 'Remove row 2');
  await page.getByLabel('Row 1 to').fill('8');
  await expectAccessible(page);
  await press(page, 'Save');
  await expect(rowsShown(page)).toHaveText(['1–83d1 grey wolves3d1 wolves']);
  await press(page, 'Try a roll');
  await expect(page.getByText('3 grey wolves')).toBeVisible();

  await page.getByLabel('Roll it for').selectOption('Any encounter');
  await press(page, 'Moor');
  await press(page, 'Hills');
  await expect(page.getByRole('button', { name: /Moor beasts.*Any encounter: moor and hills/ })).toBeVisible();
  await expectAccessible(page);

  await table.send({ type: 'encounter.call' });
  await page.goto(`/gm/${table.id}`);
  await expect(page.getByRole('region', { name: 'Encounter' })).toContainText('3 grey wolves (Moor beasts');
});

test('rows are corrected in the preview, a loop is broken, and tables go where their names say', async ({
  openTable,
}) => {
  const table = await openTable();
  const frame = { orientation: 'pointy', offset: 'odd', left: 0, top: 0, columns: 8, rows: 8 } as const;
  await table.send({ type: 'map.replace', atlas: blankAtlas(frame, 'moor') });
  const { page } = await table.gm(`/gm/${table.id}?tab=tables`);

  await paste(
    page,
    'd4 Moor\n1-3 13 velociraptors\n4 A rockslide\n\nd6 Road by night\n1-2 1d6 + 2 zombies led by a wight\n3-4 1d4 deer or a boar\n5-6 Roll twice on [[Road by night]]',
  );
  await expect(page.getByText('1d6+2 zombies, 1 wight')).toBeVisible();
  await expect(page.getByText('“Road by night” rolls on itself')).toBeVisible();
  await press(page, 'Unlink Road by night in Road by night');

  const moor = page.getByRole('group', { name: 'Moor' });
  await moor.getByLabel('Correct the creatures at 1').click();
  await press(page, 'Add to this row');
  await moor.getByLabel('Creature 1', { exact: true }).fill('raptor');
  await expect(moor).toContainText('There is no stat block for “raptor”.');
  await moor.getByLabel('Creature 1', { exact: true }).fill('axe beak');
  await expectAccessible(page);
  await press(page, 'Done');
  await moor.getByLabel('Correct the creatures at 4').click();
  await moor.getByLabel('What it is').selectOption('Nothing is met');
  await page.getByLabel('Put all of these to use').check();
  await press(page, 'Add 2 tables');
  await expect(page.getByRole('button', { name: /Road by night.*on roads, by night/ })).toBeVisible();

  await table.send({ type: 'settings.set', reactions: true });
  await table.send({ type: 'encounter.call' });
  await page.goto(`/gm/${table.id}`);
  const card = page.getByRole('region', { name: 'Encounter' });
  await expect(card).toContainText(/650 XP.*13 axe beaks.*Beak.*13 velociraptors/);
});

test('a dropped Foundry table is offered dice that fit, shows HTML as text, and can be deleted', async ({
  openTable,
}) => {
  const table = await openTable();
  const { page } = await table.gm(`/gm/${table.id}?tab=tables`);
  const file = JSON.stringify(
    foundryTable([{ range: [1, 100], text: '&lt;b&gt;Eels' }], { name: HTML, formula: '1d101' }),
  );
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], 'fen.json'));
    return transfer;
  }, file);
  await page.getByLabel('Paste a table').dispatchEvent('drop', { dataTransfer });

  await press(page, 'Use d100');
  await expect(page.getByRole('list', { name: 'Things to check' })).toBeHidden();
  await press(page, 'Add 1 table');
  await expect(page.getByRole('heading', { name: HTML })).toBeVisible();
  await expect(rowsShown(page)).toHaveText(['1–100<b>Eels']);
  expect(Object.values((await table.view()).gm.tables)).toEqual([{ name: HTML, dice: '1d100', rows: 1, use: null }]);

  await press(page, 'Delete');
  await press(page, 'Delete the table');
  await expect(page.getByText('None yet')).toBeVisible();
  expect((await table.view()).gm.tables).toEqual({});
});

test('of the tables in Excel’s CSV, only those ticked are added', async ({ openTable }) => {
  const table = await openTable();
  const { page } = await table.gm(`/gm/${table.id}?tab=tables`);
  await chooseFile(
    page,
    'Choose files',
    'beasts.csv',
    Buffer.from('Beast;Forest;Hills\r\nÉlan;1-3;\r\nChèvre;4;1-4\r\n', 'latin1'),
  );
  await page.getByLabel('Add Hills').uncheck();
  await press(page, 'Add 1 table');
  await expect(page.getByRole('heading', { name: 'Forest' })).toBeVisible();
  await expect(rowsShown(page)).toHaveText(['1–3Élan', '4Chèvre']);
  expect(Object.keys((await table.view()).gm.tables)).toHaveLength(1);
});

test('a character file fills in the form on a phone, and only the figures leave it', async ({ openTable }) => {
  const table = await openTable();
  const { page } = await table.phone();
  const sent: string[] = [];
  page.on('request', (request) => sent.push(request.postData() ?? ''));
  page.on('websocket', (socket) => socket.on('framesent', ({ payload }) => sent.push(String(payload))));
  await page.reload();
  await press(page, 'Add a character');

  const character = beyondCharacter({ name: HTML, conditions: [{ id: 4, level: 1 }] });
  await chooseFile(page, 'Fill in from a file', 'moss.json', json(character).subarray(0, 90));
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('cut short');
  await chooseFile(page, 'Fill in from a file', 'moss.json', json(character));
  await expect(page.getByText('the speed of 25 feet')).toBeVisible();
  await expect(page.getByLabel('Name')).toHaveValue(HTML);
  await expectAccessible(page);
  await press(page, 'Join the party');
  await expect(page.getByRole('dialog')).toBeHidden();

  await expect(page.getByText(HTML).first()).toBeVisible();
  const travellers = Object.values((await table.view()).gm.travellers);
  expect(travellers.filter(({ sheet }) => sheet.name === HTML)).toMatchObject([
    { sheet: { name: HTML, level: 5, speed: 25, abilities: { dex: 3, con: 1, int: -1, wis: 2 } }, exhaustion: 1 },
  ]);
  expect(sent.join()).toContain('Gnome druid');
  expect(sent.join()).not.toContain(character.username);
});

test('a map file replaces the map as the GM matched it, and a bad one changes nothing', async ({ openTable }) => {
  const table = await openTable();
  const before = await table.view();
  const { page } = await table.gm(`/gm/${table.id}?tab=map`);
  const dialog = page.getByRole('dialog');
  const feature = (name: string, y: number, secret: boolean) =>
    `<feature type="Settlement Town" isGMOnly="${secret}"><location x="150" y="${y}"/><label>${name}</label></feature>`;
  const more = `<features>${feature('Eelham', 150, false)}${feature('Hideout', 450, true)}</features>`;
  const file = wxx(
    worldographerXml({
      columns: [
        [0, 1],
        [2, 3],
      ],
      more,
    }),
  );

  await press(page, 'Map file');
  await chooseFile(page, 'Choose a file', 'fen.wxx', file.subarray(0, 100));
  await expect(dialog.getByRole('alert')).toContainText('cut short');
  await chooseFile(page, 'Choose a file', 'beasts.txt', utf8('1-3 Elk\n4-6 Owl'));
  await expect(dialog.getByRole('alert')).toHaveText('This looks like a table, not a map.');
  expect((await table.view()).gm).toEqual(before.gm);

  await chooseFile(page, 'Choose a file', 'fen.wxx', file);
  await expect(dialog.getByRole('combobox', { name: /^Flat Swamp 1 hex/ })).toHaveValue('swamp');
  await dialog.getByRole('combobox', { name: /^Blank 1 hex/ }).selectOption('Moor');
  await expect(dialog).toContainText('The party starts at Eelham');
  for (const key of ['ArrowRight', 'Enter']) await dialog.getByRole('application').press(key);
  await expect(dialog).toContainText('The party starts in column 2, row 1');
  await expectAccessible(page);
  await press(page, 'Replace the map');
  await expect(dialog).toBeHidden();

  const { gm, table: known } = await table.view();
  expect(hexesOf(known.frame).map((hex) => terrainAt(gm.chunks, hex))).toEqual(['swamp', 'hills', 'moor', 'water']);
  expect(terrainAt(gm.chunks, gm.party.hex)).toBe('hills');
  expect(JSON.stringify(known)).toContain('Eelham');
  expect(JSON.stringify(known)).not.toContain('Hideout');
  expect(JSON.stringify(gm.places)).toContain('Hideout');
});
