// Plays a few days on the built server, and saves the pictures that the manual shows.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { chromium, expect, type Page } from '@playwright/test';
import sharp from 'sharp';
import { openDevice, type SCREENS } from '@/e2e/testing/device';
import { button, sitAs } from '@/e2e/testing/playing';
import { distance, within } from '@/lib/hex/hex';
import { ROOT } from '@/server/root';
import { FOUNDING } from '@/server/testing/browser';
import { openTable } from '@/server/testing/play';
import { COMMAND, ServerProcess } from '@/server/testing/server-process';
import { Sites } from '@/server/testing/sites';
import { findBrowser, installBrowser } from './browser.mjs';

const FOLDER = join(ROOT, 'docs/pictures');
const GAP = 24;

type Table = Awaited<ReturnType<typeof openTable>>;

async function pictureOf(page: Page): Promise<Buffer> {
  await expect(page.locator('canvas[data-settled=false]')).toHaveCount(0, { timeout: 60_000 });
  return page.screenshot({ animations: 'disabled' });
}

/** Side by side, each scaled to the same height. */
async function save(name: string, height: number, ...pictures: Buffer[]): Promise<void> {
  const layers = [];
  let left = 0;
  for (const picture of pictures) {
    const { data, info } = await sharp(picture).resize({ height }).toBuffer({ resolveWithObject: true });
    layers.push({ input: data, left, top: 0 });
    left += info.width + GAP;
  }
  await sharp({ create: { width: left - GAP, height, channels: 4, background: 'transparent' } })
    .composite(layers)
    .webp({ quality: 85 })
    .toFile(join(FOLDER, `${name}.webp`));
}

/** Two quiet days on the way to a far place. */
async function setOut({ gm, travellers }: Table): Promise<void> {
  const { party, places } = gm.view.gm!;
  const goal = Object.values(places).find(({ hex }) => [9, 10].includes(distance(party.hex, hex)))!;
  await gm.must({ type: 'settings.set', danger: 0, weather: false, autoNavigation: true });
  await gm.must({ type: 'map.mark', layer: 'known', value: 1, hexes: within(party.hex, 5) });
  await gm.must({ type: 'route.set', via: [goal.hex] });
  while (gm.view.table.day.number < 3) {
    await gm.send({ type: 'check.roll', traveller: travellers[0]!, turn: gm.view.table.turn, total: 22 });
    await gm.must({ type: 'day.resolve', turn: gm.view.gm!.turn });
  }
  await gm.must({ type: 'weather.set', weather: 'storm', when: 'today' });
}

installBrowser();
mkdirSync(FOLDER, { recursive: true });
const sites = new Sites();
const server = new ServerProcess(COMMAND, await sites.add('embedded', { PUBLIC_URL: 'http://192.168.1.20:3000' }));
const browser = await chromium.launch({ executablePath: findBrowser() });
try {
  const { url } = await server.start();
  const map = { ...FOUNDING.map, seed: 'heron', columns: 30, rows: 20 };
  const table = await openTable(url, { ruleset: 'expedition', map });
  const { gm, id, code, account, travellers } = table;

  async function open(kind: keyof typeof SCREENS, path: string): Promise<Page> {
    const { page } = await openDevice(browser, url, kind);
    if (kind === 'gm') await page.context().addCookies(account.cookiesForPage);
    await page.goto(path);
    return page;
  }
  const [dashboard, phone, screen] = [
    await open('gm', `/gm/${id}`),
    await open('phone', `/r/${code}`),
    await open('screen', `/s/${code}`),
  ];
  await sitAs(phone, 'Pip');
  await setOut(table);
  for (const traveller of travellers.slice(0, 3))
    await gm.must({ type: 'check.roll', traveller, turn: gm.view.table.turn });
  await button(dashboard, 'Find the party').click();
  await dashboard.mouse.move(0, 0);
  await save('table', 900, await pictureOf(dashboard), await pictureOf(phone));
  const travelling = await pictureOf(screen);

  await gm.must({ type: 'encounter.call' });
  // Rerolled until it is creatures, which have the fullest card.
  while (gm.view.gm!.encounter!.foes.length === 0) await gm.must({ type: 'encounter.reroll', d100: 30 });
  await gm.must({ type: 'encounter.reveal', stage: 'name' });
  await expect(screen.getByRole('region', { name: 'Reveal' })).toContainText(gm.view.gm!.encounter!.name);
  await save('encounter', 900, await pictureOf(dashboard), await pictureOf(phone));
  await save('shared-screen', 540, travelling, await pictureOf(screen));
} finally {
  await browser.close();
  await server.stop('SIGKILL');
  await sites.remove();
}
