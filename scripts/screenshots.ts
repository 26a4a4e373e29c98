// Plays a few days on the built server, and saves the pictures that the manual shows.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { chromium, expect as expectSoon, type Locator, type Page } from '@playwright/test';
import sharp from 'sharp';
import { fromMenu, openTab, region } from '@/e2e/testing/dashboard';
import { openDevice, type SCREENS } from '@/e2e/testing/device';
import { button, sitAs } from '@/e2e/testing/playing';
import { terrainAt } from '@/lib/atlas/chunks';
import { distance, within, type Hex } from '@/lib/hex/hex';
import { ALMANACS } from '@/lib/terms/almanacs';
import { BLANK_WRITING } from '@/lib/terms/key';
import { LAND_IDS } from '@/lib/terms/terrain';
import { ROOT } from '@/server/root';
import { FOUNDING } from '@/server/testing/browser';
import { openTable } from '@/server/testing/play';
import { COMMAND, ServerProcess } from '@/server/testing/server-process';
import { Sites } from '@/server/testing/sites';
import { findBrowser, installBrowser } from './browser.mjs';

const FOLDER = join(ROOT, 'docs/pictures');
const expect = expectSoon.configure({ timeout: 60_000 });
const GAP = 24;
const HEIGHT = 720;

type Table = Awaited<ReturnType<typeof openTable>>;

/** The campaign, and the three devices that are open on it. */
interface Stage extends Table {
  dashboard: Page;
  phone: Page;
  screen: Page;
}

async function pictureOf(page: Page, part: Page | Locator = page): Promise<Buffer> {
  await page.mouse.move(0, 0);
  await expect(page.locator('canvas[data-settled=false]')).toHaveCount(0);
  return part.screenshot({ animations: 'disabled' });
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
    .webp({ quality: 70 })
    .toFile(join(FOLDER, `${name}.webp`));
}

/** Two quiet days on the way to a far place. */
async function setOut({ gm, travellers }: Table): Promise<void> {
  const { party, places } = gm.view.gm!;
  const goal = Object.values(places).find(({ hex }) => [9, 10].includes(distance(party.hex, hex)))!;
  const { danger } = gm.view.gm!.settings;
  await gm.must({ type: 'settings.set', danger: 0, weather: false, autoNavigation: true });
  await gm.must({ type: 'map.mark', layer: 'known', value: 1, hexes: within(party.hex, 5) });
  await gm.must({ type: 'route.set', via: [goal.hex] });
  while (gm.view.table.day.number < 3) {
    await gm.send({ type: 'check.roll', traveller: travellers[0]!, turn: gm.view.table.turn, total: 22 });
    await gm.must({ type: 'day.resolve', turn: gm.view.gm!.turn });
  }
  await gm.must({ type: 'settings.set', danger });
  // However the foraging went, the forecast should show a trip that the party can finish.
  await gm.must({ type: 'stores.set', food: 45, water: 20 });
  await gm.must({ type: 'weather.set', weather: 'storm', when: 'today' });
}

/** A hex of land at this distance from the party. Each `choice` gives another. */
function landAt({ gm }: Table, hexes: number, choice = 0): Hex {
  const { party, chunks } = gm.view.gm!;
  const ring = within(party.hex, hexes).filter((hex) => distance(party.hex, hex) === hexes);
  return ring.filter((hex) => LAND_IDS.some((land) => land === terrainAt(chunks, hex))).at(choice)!;
}

/** Saves the dialog that is open on the dashboard, without the page behind it, and closes it. */
async function saveDialog({ dashboard }: Stage, name: string, ...beside: Buffer[]): Promise<void> {
  const picture = await pictureOf(dashboard, dashboard.getByRole('dialog'));
  const { height } = await sharp(picture).metadata();
  await save(name, Math.min(height, HEIGHT), picture, ...beside);
  await dashboard.keyboard.press('Escape');
}

async function inviting(stage: Stage): Promise<void> {
  const { dashboard, phone } = stage;
  await button(dashboard, /^Invite/).click();
  await phone.getByRole('radio', { name: 'Pip' }).check();
  await saveDialog(stage, 'invite', await pictureOf(phone));
  await sitAs(phone, 'Pip');
}

async function aDayAndAnEncounter({ gm, travellers, dashboard, phone, screen }: Stage): Promise<void> {
  for (const traveller of travellers.slice(0, 3))
    await gm.must({ type: 'check.roll', traveller, turn: gm.view.table.turn });
  await button(dashboard, 'Find the party').click();
  await save('table', 900, await pictureOf(dashboard), await pictureOf(phone));
  const travelling = await pictureOf(screen);

  await gm.must({ type: 'encounter.call' });
  // It is rerolled until it has creatures, which have the fullest card.
  while (gm.view.gm!.encounter!.foes.length === 0) await gm.must({ type: 'encounter.reroll', d100: 30 });
  await gm.must({ type: 'encounter.reveal', stage: 'name' });
  await expect(screen.getByRole('region', { name: 'Reveal' })).toContainText(gm.view.gm!.encounter!.name);
  await region(dashboard, 'Encounter').getByRole('heading').first().scrollIntoViewIfNeeded();
  await save('encounter', HEIGHT, await pictureOf(dashboard), await pictureOf(phone));
  await save('shared-screen', 540, travelling, await pictureOf(screen));
  const { turn } = gm.view.gm!;
  await gm.must({ type: 'encounter.end', turn, ending: 'talked', hours: 0, awardXp: true, next: 'pause' });
}

async function proposals(stage: Stage): Promise<void> {
  const { gm, travellers, phone, screen } = stage;
  await gm.must({ type: 'route.propose', traveller: travellers[0]!, via: [landAt(stage, 3)] });
  await gm.must({ type: 'route.propose', traveller: travellers[1]!, via: [landAt(stage, 4, -1)] });
  for (const page of [screen, phone]) {
    await expect(page.getByText(/\d days/).first()).toBeVisible();
    await expect(page.getByText('Forecasting…')).toHaveCount(0);
  }
  await button(phone, 'Vote for this').last().click();
  await save('proposals', HEIGHT, await pictureOf(screen), await pictureOf(phone));
  for (const { id } of gm.view.table.proposals!) await gm.must({ type: 'route.decline', proposal: id });
}

async function forecast(stage: Stage): Promise<void> {
  const { dashboard } = stage;
  await button(dashboard, 'Forecast').click();
  await expect(dashboard.getByRole('dialog').getByRole('region', { name: 'Water' })).toBeVisible();
  await saveDialog(stage, 'forecast');
}

async function journal(stage: Stage): Promise<void> {
  const { gm, dashboard, phone } = stage;
  await gm.must({ type: 'writing.add', text: 'The bridge is out, and someone cut the ropes.', private: false, day: 2 });
  await gm.must({ type: 'lead.add', text: 'A bell rings in the hills at dusk', hex: landAt(stage, 4) });
  await gm.must({ type: 'lead.add', text: 'Who is paying the ferryman in old coins?' });
  await openTab(dashboard, 'Journal');
  await expect(dashboard.getByText('The bridge is out')).toBeVisible();
  await button(phone, 'Journal').click();
  await phone.getByText('Leads (2)').click();
  await save('journal', HEIGHT, await pictureOf(dashboard), await pictureOf(phone));
}

async function randomTables({ gm, dashboard }: Stage): Promise<void> {
  const rows = [
    { from: 1, to: 3, text: '2d4 wolves' },
    { from: 4, to: 5, text: 'A shepherd looking for a lost ram' },
    { from: 6, to: 6, text: '1d6 + 2 zombies led by a wight' },
  ];
  await gm.must({ type: 'tables.add', tables: [{ name: 'Moor encounters', dice: '1d6', rows }] });
  const use = { for: 'encounters' as const, terrains: ['moor' as const], regions: [], mode: 'instead' as const };
  await gm.must({ type: 'table.edit', id: Object.keys(gm.view.gm!.tables)[0]!, use });
  await openTab(dashboard, 'Tables');
  await button(dashboard, /^Moor encounters/).click();
  await expect(dashboard.getByText('A shepherd looking')).toBeVisible();
  await save('tables', HEIGHT, await pictureOf(dashboard));
}

async function changingARule(stage: Stage): Promise<void> {
  const { dashboard } = stage;
  await openTab(dashboard, 'Rules');
  await button(dashboard, 'Change the rules').click();
  await button(dashboard, 'Change food and water').click();
  await dashboard.getByLabel('Gallons of water').fill('2');
  await expect(region(dashboard, 'Trial')).toContainText('→');
  await saveDialog(stage, 'rules');
}

async function mapAndKey(stage: Stage): Promise<void> {
  const { gm, dashboard } = stage;
  const entry = {
    ...BLANK_WRITING,
    hex: landAt(stage, 2),
    name: 'The Goatherd’s Hut',
    text: 'The goatherd signals to the smugglers in the pass whenever strangers come by.',
    players: 'Smoke rises from a stone hut under the crags.',
  };
  await gm.must({ type: 'entry.set', entry });
  await openTab(dashboard, 'Map');
  await save('map', HEIGHT, await pictureOf(dashboard));
  await dashboard.getByLabel('Find a place').fill(entry.name);
  await expect(dashboard.getByText(entry.name).first()).toBeVisible();
  await dashboard.keyboard.press('Enter');
  await expect(region(dashboard, 'Hex')).toContainText(entry.players);
  await save('key', HEIGHT, await pictureOf(dashboard));
}

async function time(stage: Stage): Promise<void> {
  const { gm, dashboard } = stage;
  const today = { year: 1200, month: 3, day: 12, weekday: 2 };
  const moons = [{ name: 'The moon', days: 29.53, fullIn: 4 }];
  await gm.must({ type: 'calendar.set', calendar: { ...ALMANACS.ours.almanac, moons, today } });
  for (const clock of [
    { name: 'The spring fair', words: '', day: 9, every: null, secret: false },
    { name: 'The siege begins', words: 'Smoke rises in the east.', day: 14, every: null, secret: true },
  ])
    await gm.must({ type: 'clock.set', clock });
  await openTab(dashboard, 'Table');
  await button(region(dashboard, 'The day'), /^Day 3/).click();
  await saveDialog(stage, 'time');
}

async function vesselsAndParties(stage: Stage): Promise<void> {
  const { dashboard } = stage;
  await openTab(dashboard, 'Party');
  await button(dashboard, 'Add an animal or boat').click();
  await button(dashboard, 'Boats and ships').click();
  await saveDialog(stage, 'vessels');
  await fromMenu(dashboard, 'Regroup', 'Split the party');
  await dashboard.getByRole('dialog').getByLabel('Pip', { exact: true }).check();
  await dashboard.getByLabel('The new party’s name').fill('Scouts');
  await saveDialog(stage, 'parties');
}

const SCENES = [
  aDayAndAnEncounter,
  proposals,
  forecast,
  journal,
  randomTables,
  changingARule,
  mapAndKey,
  time,
  vesselsAndParties,
];

installBrowser();
mkdirSync(FOLDER, { recursive: true });
const sites = new Sites();
const server = new ServerProcess(COMMAND, await sites.add('embedded', { PUBLIC_URL: 'http://192.168.1.20:3000' }));
const browser = await chromium.launch({ executablePath: findBrowser() });
try {
  const { url } = await server.start();
  const map = { ...FOUNDING.map, seed: 'heron', columns: 30, rows: 20 };
  const table = await openTable(url, { ruleset: 'expedition', map });
  const { id, code, account } = table;

  async function open(kind: keyof typeof SCREENS, path: string): Promise<Page> {
    const { page } = await openDevice(browser, url, kind);
    if (kind === 'gm') await page.context().addCookies(account.cookiesForPage);
    await page.goto(path);
    return page;
  }
  const stage = {
    ...table,
    dashboard: await open('gm', `/gm/${id}`),
    phone: await open('phone', `/r/${code}`),
    screen: await open('screen', `/s/${code}`),
  };
  await inviting(stage);
  await setOut(table);
  for (const scene of SCENES) await scene(stage);
} finally {
  await browser.close();
  await server.stop('SIGKILL');
  await sites.remove();
}
