import { gzipSync } from 'node:zlib';
import type { Browser, Page, Response } from '@playwright/test';
import { SCREENS } from '@/e2e/testing/device';
import { button, sitAs } from '@/e2e/testing/playing';
import { seededRandom } from '@/lib/dice/random';
import { playDays } from '@/server/testing/play';
import { inBrowser } from '../in-browser';
import { atMost, figure, type Row, type Section } from '../report';
import { median, quantile, timeOf } from '../timing';

const SLOW_LINK = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };
const SLOWER_CPU = 4;
const FRAMES = 240;
const DAYS_WATCHED = 4;
const LANDING_MS = 2_200;
const PLAYOUT_MS = 5_000;
/** A script that is fetched this soon after a roll still counts. */
const STRAGGLERS_MS = 2_000;

/** Kilobytes of the scripts that a page fetches while something is done, each gzipped and counted once. */
async function scriptFor(page: Page, doing: () => Promise<unknown>): Promise<number> {
  const bodies = new Map<string, Promise<Buffer>>();
  const keep = (reply: Response) => reply.url().endsWith('.js') && bodies.set(reply.url(), reply.body());
  page.context().on('response', keep);
  await doing();
  page.context().off('response', keep);
  return (await Promise.all(bodies.values())).reduce((sum, body) => sum + gzipSync(body).length, 0) / 1000;
}

async function timeToFirstTap(browser: Browser, link: string): Promise<number> {
  const page = await browser.newPage(SCREENS.phone);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', SLOW_LINK);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWER_CPU });
  const time = await timeOf(async () => {
    await page.goto(link, { waitUntil: 'commit' });
    // In the page and on every frame, since Playwright's own waiting looks only twice a second.
    await page.waitForFunction(() => {
      document.querySelector<HTMLElement>('input[type=radio]:enabled')?.click();
      return document.body?.textContent.includes('Join as');
    });
  });
  await page.close();
  return time;
}

export const phone: Section = (rig) =>
  inBrowser(rig, 10_000, async function* (browser, { account, code }) {
    const link = `${account.url}/r/${code}`;
    const page = await browser.newPage(SCREENS.phone);
    const script = await scriptFor(page, async () => {
      await page.goto(link, { waitUntil: 'networkidle' });
      await sitAs(page, 'Brann');
      await button(page, 'Roll').click();
      await button(page, /^Roll(ing)?$/).waitFor({ state: 'hidden' });
      await page.waitForTimeout(STRAGGLERS_MS);
    });
    await page.close();
    yield atMost('Script that a phone loads to play, gzipped', script, 200, 'kB');

    const times: number[] = [];
    while (times.length < 5) times.push(await timeToFirstTap(browser, link));
    yield atMost('Link to first tap, on a slow link and phone', median(times) / 1000, 3, 's');
  });

/** `busy` gives the milliseconds that a page's main thread has worked so far. */
async function meterOn(page: Page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  return {
    busy: async () =>
      (await devtools.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration')!.value * 1000,
    nextFrame: () =>
      devtools.send('Runtime.evaluate', { expression: 'new Promise(requestAnimationFrame)', awaitPromise: true }),
  };
}

/** Drags round a loop, one move to a frame, and gives the main thread's milliseconds in each. */
async function drag(page: Page, held: 'left' | 'right'): Promise<number[]> {
  const { busy, nextFrame } = await meterOn(page);
  const moveTo = (frame: number) => page.mouse.move(540 + 420 * Math.cos(frame / 20), 500 + 300 * Math.sin(frame / 29));

  await moveTo(0);
  await page.mouse.down({ button: held });
  const times: number[] = [];
  for (let before = await busy(); times.length < FRAMES;) {
    await moveTo(times.length + 1);
    await nextFrame();
    const after = await busy();
    times.push(after - before);
    before = after;
  }
  await page.mouse.up({ button: held });
  return times;
}

function frameRow(doing: string, times: number[]): Row {
  const mean = times.reduce((sum, time) => sum + time) / times.length;
  return {
    ...atMost(`Main thread per frame, ${doing}`, mean, 8, 'ms'),
    ours: `${figure(mean)} ms (95% within ${figure(quantile(times, 0.95))})`,
  };
}

export const frames: Section = (rig) =>
  inBrowser(rig, 40_000, async function* (browser, { account, id }) {
    const page = await browser.newPage(SCREENS.gm);
    await page.context().addCookies(account.cookiesForPage);
    await page.goto(`${account.url}/gm/${id}?tab=map`);
    const settled = () => page.locator('canvas[data-settled=true]').waitFor({ timeout: 120_000 });
    await button(page, 'Terrain').click();
    await button(page, 'Open water').click();

    for (const zoom of ['close up', 'zoomed out']) {
      await settled();
      yield frameRow(`panning 40,000 hexes, ${zoom}`, await drag(page, 'right'));
      await settled();
      yield frameRow(`painting 40,000 hexes, ${zoom}`, await drag(page, 'left'));
      for (let turns = 0; turns < 30; turns++) await page.mouse.wheel(0, 300);
    }
  });

/** The main thread's milliseconds in each frame of what a command sets going. */
async function watch(page: Page, ms: number, begin: () => Promise<unknown>): Promise<number[]> {
  const { busy, nextFrame } = await meterOn(page);
  const times: number[] = [];
  let before = await busy();
  await begin();
  for (const end = performance.now() + ms; performance.now() < end;) {
    await nextFrame();
    const after = await busy();
    times.push(after - before);
    before = after;
  }
  return times;
}

export const playout: Section = (rig) =>
  inBrowser(rig, 10_000, async function* (browser, { account, id, code }) {
    const gm = await account.join({ as: 'gm', campaign: id });
    const page = await browser.newPage(SCREENS.screen);
    await page.goto(`${account.url}/s/${code}`);
    await gm.must({ type: 'settings.set', danger: 0 });
    const random = seededRandom(3);
    const dice: number[] = [];
    const days: number[] = [];
    for (let played = 0; played < DAYS_WATCHED; played++) {
      await gm.must({ type: 'weather.set', weather: 'storm', when: 'today' });
      await page.locator('canvas[data-settled=true]').waitFor({ timeout: 120_000 });
      dice.push(
        ...(await watch(page, LANDING_MS, () => gm.must({ type: 'check.roll-rest', turn: gm.view.table.turn }))),
      );
      days.push(...(await watch(page, PLAYOUT_MS, () => playDays(gm, 1, random))));
    }
    gm.close();
    yield frameRow('as dice land on the shared screen', dice);
    yield frameRow('as a day plays out on the shared screen', days);
  });
