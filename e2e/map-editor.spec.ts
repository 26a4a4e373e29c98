import type { Page } from '@playwright/test';
import sharp from 'sharp';
import { linked, read, terrainAt } from '@/lib/atlas/chunks';
import { blankAtlas } from '@/lib/atlas/strokes';
import { distance, qOf, rOf, type Hex } from '@/lib/hex/hex';
import { centreOf, hexesOf, hexOf, hexUnder, type Frame, type Point } from '@/lib/hex/layout';
import { readNumber } from '@/lib/hex/numbers';
import { Browser } from '@/server/testing/browser';
import { expect, test, type TestTable } from './testing/fixtures';
import { button, expectAccessible } from './testing/playing';

const FRAME: Frame = { orientation: 'pointy', offset: 'odd', left: 0, top: 0, columns: 40, rows: 30 };
const START = hexOf(FRAME, 20, 15);

const mapOf = (page: Page) => page.getByRole('application', { name: 'Map being edited' });
const settled = (page: Page) => expect(mapOf(page)).toHaveAttribute('data-settled', 'true');
const press = (page: Page, name: string) => button(page, name).click();

async function editorOn(table: TestTable, frame = FRAME): Promise<Page> {
  await table.send({ type: 'map.replace', atlas: blankAtlas(frame, 'plains') });
  const { page } = await table.gm(`/gm/${table.id}?tab=map`);
  await settled(page);
  return page;
}

async function hexesWith(table: TestTable, terrain: string): Promise<Hex[]> {
  const view = await table.view();
  return hexesOf(view.table.frame).filter((hex) => terrainAt(view.gm.chunks, hex) === terrain);
}

const colourAt = (page: Page, point: Point) =>
  mapOf(page).evaluate((canvas: HTMLCanvasElement, { x, y }) => {
    const { left, top } = canvas.getBoundingClientRect();
    return [
      ...canvas
        .getContext('2d')!
        .getImageData(x - left, y - top, 1, 1)
        .data.slice(0, 3),
    ];
  }, point);

function pngOf(width: number, height: number, colourOf: (x: number, y: number) => number[]): Promise<Buffer> {
  const pixels = Buffer.alloc(width * height * 3);
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++) pixels.set(colourOf(x + 0.5, y + 0.5), (y * width + x) * 3);
  return sharp(pixels, { raw: { width, height, channels: 3 } })
    .png()
    .toBuffer();
}

test('a mouse stroke on the largest map shows while it is drawn, and is one undo', async ({ openTable }) => {
  const table = await openTable();
  const page = await editorOn(table, { ...FRAME, columns: 200, rows: 200 });
  await press(page, 'Terrain');
  await press(page, 'Open water');
  await expectAccessible(page);

  await page.mouse.move(300, 300);
  await page.mouse.down();
  await page.mouse.move(300 + 40 * Math.sqrt(3) * 6, 300, { steps: 2 });
  // Plains are redder than they are blue, and water is the other way round.
  await expect.poll(() => colourAt(page, { x: 510, y: 300 }).then(([red, , blue]) => blue! > red!)).toBe(true);
  expect(await hexesWith(table, 'water')).toEqual([]);
  await page.mouse.up();
  await expect.poll(async () => (await hexesWith(table, 'water')).length).toBeGreaterThanOrEqual(7);

  await page.getByRole('button', { name: /^Undo/ }).click();
  await expect.poll(() => hexesWith(table, 'water')).toEqual([]);
  expect((await table.view()).table.frame.columns).toBe(200);
});

test('one finger paints, and two move the map without painting', async ({ openTable }) => {
  const table = await openTable();
  const page = await editorOn(table);
  await press(page, 'Terrain');
  await press(page, 'Swamp');
  const session = await page.context().newCDPSession(page);
  async function touch(...moments: Point[][]) {
    for (const [n, fingers] of moments.entries()) {
      const touchPoints = fingers.map((finger, id) => ({ ...finger, id }));
      await session.send('Input.dispatchTouchEvent', { type: n === 0 ? 'touchStart' : 'touchMove', touchPoints });
    }
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  }

  await touch(
    ...[200, 150, 100, 50].map((reach) => [
      { x: 500 - reach, y: 600 },
      { x: 500 + reach, y: 600 },
    ]),
  );
  await expect(page.getByText(/\d hexes = \d+ miles/)).toBeVisible();
  await press(page, 'Desert');
  await touch(...[400, 450, 500, 550].map((x) => [{ x, y: 500 }]));
  await expect.poll(async () => (await hexesWith(table, 'desert')).length).toBeGreaterThan(3);
  expect(await hexesWith(table, 'swamp')).toEqual([]);
});

test('a road is drawn and a region named by keyboard, and the cursor is read out', async ({ openTable }) => {
  const table = await openTable();
  const page = await editorOn(table);
  await press(page, 'Draw');
  await mapOf(page).press('p');
  await page.keyboard.down('Shift');
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('ArrowRight');
  await page.keyboard.up('Shift');
  await expect(page.getByText(/^Plains, road\..* 2 hexes east of the party\.$/)).toBeAttached();
  const roads = async () => {
    const { chunks } = (await table.view()).gm;
    return [20, 21, 22].map((column) => linked(chunks, 'road', hexOf(FRAME, column, 15), 0));
  };
  await expect.poll(roads).toEqual([true, true, false]);

  await press(page, 'Regions');
  await page.getByLabel('Name', { exact: true }).fill('The <b>Downs</b>');
  await page.keyboard.press('Enter');
  await mapOf(page).press('Enter');
  await expect(page.getByRole('button', { name: 'Move its name' })).toBeVisible();
  await mapOf(page).press('Enter');
  const end = hexOf(FRAME, 22, 15);
  await expect.poll(async () => read((await table.view()).gm.chunks, 'region', end)).toBe(1);
  expect((await table.view()).gm.regions).toEqual({ 1: { name: 'The <b>Downs</b>', hex: end, angle: 0 } });
});

test('the map grows at its edges and leaves the party where it was', async ({ openTable }) => {
  const table = await openTable();
  const page = await editorOn(table);
  await press(page, 'Grow or shrink');
  await page.getByLabel('Rows to the north').fill('3');
  await page.getByLabel('Columns to the west').fill('170');
  await page.getByLabel('Terrain of the new hexes').selectOption('Tundra');
  await page.keyboard.press('Shift+Tab');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('at most 200 × 200');
  await page.getByLabel('Columns to the west').fill('2');
  await page.keyboard.press('Enter');

  await expect(page.getByRole('heading', { name: '42 × 33 hexes' })).toBeVisible();
  expect(await hexesWith(table, 'tundra')).toHaveLength(42 * 33 - 40 * 30);
  expect((await table.view()).gm.party.hex).toBe(START);

  const saving = page.waitForEvent('download');
  await press(page, 'Save as PNG');
  expect((await sharp(await (await saving).path()).metadata()).width).toBeGreaterThan(42 * 69);
});

test('an image lined up by two hexes still fits at the far corner after a reload', async ({ openTable }) => {
  const printed: Frame = { ...FRAME, orientation: 'flat', offset: 'even', columns: 60, rows: 40 };
  const grid = { x: 31, y: 52, across: 23.37, down: 22.81 };
  /** Red, green or blue, so that no two neighbours are alike. */
  const hueOf = (hex: Hex) => (qOf(hex) - rOf(hex) + 300) % 3;
  const buffer = await pngOf(2130, 1620, (x, y) =>
    [20, 20, 20].with(hueOf(hexUnder(printed, (x - grid.x) / grid.across, (y - grid.y) / grid.down, 1)), 235),
  );

  const table = await openTable();
  const page = await editorOn(table);
  await press(page, 'Map image');
  const file = page.getByRole('dialog').locator('input[type=file]');
  await file.setInputFiles({ name: 'map.png', mimeType: 'image/png', buffer: buffer.subarray(0, 5000) });
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('cut short');
  await file.setInputFiles({ name: 'map.png', mimeType: 'image/png', buffer });
  await page.getByRole('combobox', { name: 'Grid' }).selectOption('Flat top, 1st column shifted down');
  for (const [n, column, row] of [
    [1, 2, 2],
    [2, 51, 34],
  ] as const) {
    const centre = centreOf(printed, hexOf(printed, column - 1, row - 1), 1);
    const mark = page.getByRole('group', { name: `Mark ${n}` });
    await mark.getByLabel('Column').fill(String(column));
    await mark.getByLabel('Row').fill(String(row));
    await mark.getByLabel('Pixels across').fill(String(Math.round(grid.x + centre.x * grid.across)));
    await mark.getByLabel('Pixels down').fill(String(Math.round(grid.y + centre.y * grid.down)));
  }
  await table.send({ type: 'pin.add', hex: START, text: 'A tower' });
  await press(page, 'The party');
  const whole = page.getByRole('img', { name: 'The whole image' });
  const home = centreOf(printed, hexOf(printed, 4, 30), 1);
  const spot = await whole.evaluate(
    (svg: SVGSVGElement, { x, y }) => new DOMPoint(x, y).matrixTransform(svg.getScreenCTM()).toJSON(),
    { x: grid.x + home.x * grid.across, y: grid.y + home.y * grid.down },
  );
  await page.mouse.click(spot.x, spot.y);
  await expectAccessible(page);
  await press(page, 'Use this grid');
  await expect(page.getByRole('dialog', { name: 'Replace this map?' })).toContainText('takes 1 pin with it');
  await press(page, 'Replace it');
  await expect(page.getByRole('heading', { name: '60 × 40 hexes' })).toBeVisible();
  expect((await table.view()).table.pins).toEqual({});

  // Another image goes under the same map, where the last one lay.
  await press(page, 'Map image');
  await file.setInputFiles({ name: 'again.png', mimeType: 'image/png', buffer });
  await press(page, 'Use this grid');
  await expect(page.getByRole('dialog')).toBeHidden();

  expect((await table.view()).gm.party.hex).toBe(hexOf(printed, 4, 30));

  await table.send({ type: 'party.move', hex: hexOf(printed, 59, 39) });
  await page.reload();
  await settled(page);
  const points = Array.from({ length: 16 }, (_, n) => ({ x: 700 + n * 17, y: 640 + n * 9 }));
  const colours = await Promise.all(points.map((point) => colourAt(page, point)));
  // A point on a grid line is no one colour.
  const plain = points.flatMap((point, n) =>
    Math.max(...colours[n]!) > 215 ? [{ ...point, colour: colours[n]! }] : [],
  );
  expect(plain.length).toBeGreaterThan(10);
  for (const { x, y, colour } of plain) {
    await page.mouse.click(x, y);
    const title = await page.getByRole('region', { name: 'Hex' }).getByRole('heading').first().innerText();
    const [column, row] = Object.values(readNumber(title.split(' ').at(-1)!)!);
    expect(column).toBeGreaterThan(50);
    expect(colour.indexOf(Math.max(...colour))).toBe(hueOf(hexOf(printed, column! - 1, row! - 1)));
  }
});

test('the table gets only the pixels of known hexes, and a picture only while it is shown', async ({
  openTable,
  server,
}) => {
  const table = await openTable();
  const images = `/api/campaigns/${table.id}/images`;
  const laid = { x: 20, y: 20, scaleX: 20, scaleY: 20 };
  // Only the hexes round the start are green, and only the rest have any red or blue.
  const png = await pngOf(1420, 920, (x, y) =>
    distance(hexUnder(FRAME, x - laid.x, y - laid.y, 20), START) <= 1 ? [0, 200, 0] : [255, 0, 255],
  );
  const image = await table.account.api<{ image: string; width: number; height: number }>('POST', images, png);
  await table.send({ type: 'map.replace', atlas: blankAtlas(FRAME, 'plains'), backdrop: { ...image, ...laid } });

  const { page } = await table.screen();
  async function pixelsSent(change: () => Promise<unknown>) {
    const [reply] = await Promise.all([
      page.context().waitForEvent('response', (each) => each.url().includes('known-image')),
      change(),
    ]);
    const pixels = await sharp(await (await page.request.get(reply.url())).body())
      .raw()
      .toBuffer();
    const count = (channel: number) => pixels.filter((value, n) => n % 3 === channel && value > 128).length;
    return { green: count(1), secret: count(0) + count(2) };
  }
  const hexPixels = 1.5 * Math.sqrt(3) * 20 ** 2;
  const atFirst = await pixelsSent(() => page.reload());
  expect(atFirst.secret).toBe(0);
  expect(atFirst.green / hexPixels).toBeCloseTo(7, 0);
  const reveal = () => table.send({ type: 'map.mark', hexes: [hexOf(FRAME, 30, 20)], layer: 'known', value: 1 });
  expect((await pixelsSent(reveal)).secret / 2 / hexPixels).toBeCloseTo(1, 0);

  const guest = new Browser(server.url);
  const asPlayer = `?as=player&code=${table.code}`;
  const statusOf = async (id: string) => (await guest.fetch('GET', `${images}/${id}${asPlayer}`)).status;
  expect((await guest.fetch('POST', images + asPlayer, png)).status).toBe(403);
  const portrait = await table.account.api<typeof image>('POST', images, await pngOf(9, 9, () => [1, 2, 3]));
  await table.send({ type: 'encounter.call', script: { name: 'A stranger' } });
  await table.send({ type: 'encounter.edit', picture: portrait.image });
  expect(await statusOf(portrait.image)).toBe(403);
  await table.send({ type: 'encounter.reveal', stage: 'name' });
  expect([await statusOf(portrait.image), await statusOf(image.image)]).toEqual([200, 403]);
});

test('a map that is drawn in parts, as it is panned and painted, looks as it does when drawn whole', async ({
  openTable,
  device,
}) => {
  const table = await openTable();
  // A small window has few tiles to paint.
  const { page } = await device('gm', { viewport: { width: 1024, height: 560 } });
  await page.context().addCookies(table.account.cookiesForPage);
  await page.goto(`/gm/${table.id}?tab=map`);
  const map = page.getByRole('application');
  await button(page, 'Terrain').click();
  await button(page, 'Open water').click();
  /** How many of the pixels' channels a whole frame changes by more than the smoothing of an edge could. */
  const faults = () =>
    map.evaluate(async (canvas: HTMLCanvasElement) => {
      const pixels = () => canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data;
      await new Promise(requestAnimationFrame);
      while (canvas.dataset.settled !== 'true') await new Promise(requestAnimationFrame);
      const inParts = pixels();
      canvas.dispatchEvent(new Event('contextrestored'));
      await new Promise(requestAnimationFrame);
      const whole = pixels();
      let count = 0;
      for (let place = 0; place < whole.length; place++) if (Math.abs(whole[place] - inParts[place]) > 96) count++;
      return count;
    });
  await page.mouse.move(300, 350);
  await faults();
  await page.mouse.down({ button: 'right' });
  await page.mouse.move(180, 440, { steps: 5 });
  await page.mouse.up({ button: 'right' });
  expect(await faults()).toBe(0);
  await page.mouse.down();
  await page.mouse.move(400, 250, { steps: 5 });
  expect(await faults()).toBe(0);
});
