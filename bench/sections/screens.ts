import type { Page } from '@playwright/test';
import { SCREENS } from '@/e2e/testing/device';
import { button } from '@/e2e/testing/playing';
import { generateAtlas } from '@/lib/atlas/generate/generate';
import { SAMPLE_PREPARED } from '@/lib/commands/testing/prepared';
import { hexesOf } from '@/lib/hex/layout';
import { numberOf } from '@/lib/hex/numbers';
import type { Seat } from '@/server/testing/browser';
import { mapOrder } from '../campaigns';
import { inBrowser } from '../in-browser';
import { scaled, type Section } from '../report';
import type { Rig } from '../rig';

/** A campaign of the usual size has so many of each. */
const USUAL = { entries: 300, maps: 2, movers: 10, characters: 6, tables: 10, prepared: 10, leads: 20, days: 100 };
type Sizes = typeof USUAL;

const PROSE = 'A ring of wet stones stands among the alders, and something has been digging under the tallest.';

async function furnish(gm: Seat, sizes: Sizes): Promise<void> {
  const hexes = hexesOf(gm.view.table.frame);
  const { sheet } = Object.values(gm.view.gm!.travellers)[0]!;
  const atlas = generateAtlas(mapOrder(36, 28));
  for (let count = 2; count <= sizes.maps; count++) await gm.must({ type: 'maps.add', name: `Map ${count}`, atlas });
  await gm.must({ type: 'maps.open', map: null });
  for (let count = 1; count <= sizes.movers; count++) {
    const way = { stops: [hexes[count]!, hexes[count + 200]!], straight: true, milesADay: 6, start: 1 };
    const looks = { name: `Band ${count}`, glyph: 'old-wagon', words: '', seenFrom: 1, trailDays: 3 };
    await gm.must({ type: 'mover.set', mover: { ...way, ...looks, atEnd: 'back' } });
  }
  for (let count = Object.keys(gm.view.table.roster).length + 1; count <= sizes.characters; count++)
    await gm.must({ type: 'traveller.add', sheet: { ...sheet, name: `Hand ${count}` } });
  const rows = Array.from({ length: 100 }, (_, row) => ({ from: row + 1, to: row + 1, text: `${row + 2} wolves` }));
  const tables = Array.from({ length: sizes.tables }, (_, n) => ({ name: `Table ${n + 1}`, dice: '1d100', rows }));
  await gm.must({ type: 'tables.add', tables });
  for (let count = 1; count <= sizes.prepared; count++)
    await gm.must({ type: 'prepared.set', encounter: { ...SAMPLE_PREPARED, mood: 'threat', name: `Ferry ${count}` } });
  for (let count = 1; count <= sizes.leads; count++)
    await gm.must({ type: 'lead.add', text: `Rumour ${count}`, hex: hexes[count]! });
}

/** Milliseconds from the last click or change that `act` makes until the page has drawn text that fits a pattern. */
async function timeToShow(page: Page, shown: string, act: () => Promise<unknown>): Promise<number> {
  const watch = await page.evaluateHandle((pattern) => {
    let start = 0;
    for (const type of ['click', 'input', 'change']) addEventListener(type, (e) => (start = e.timeStamp), true);
    const time = (async () => {
      while (!start || !new RegExp(pattern, 's').test(document.body.textContent))
        await new Promise(requestAnimationFrame);
      await new Promise(requestAnimationFrame);
      return performance.now() - start;
    })();
    return { time };
  }, shown);
  await act();
  return watch.evaluate(({ time }) => time);
}

/** Each is the first use of its screen since the page was loaded, which is the slowest. */
async function* timesOn(page: Page, gm: Seat, sizes: Sizes): AsyncGenerator<[string, number]> {
  const time = async (what: string, shown: string, act: () => Promise<unknown>): Promise<[string, number]> => [
    what,
    await timeToShow(page, shown, act),
  ];
  const tab = (name: string) => () => page.getByRole('link', { name, exact: true }).click();
  const tap = (name: string | RegExp) => () => button(page, name).first().click();
  const close = () => button(page.getByRole('dialog'), 'Close').click();
  const { frame } = gm.view.table;

  yield time(`Running ${USUAL.movers} movers forward`, 'Movers on', () => page.getByRole('slider').fill('5'));
  yield time(`Opening Time with ${USUAL.movers} movers`, `Band ${sizes.movers}`, tap(/^Day \d+$/));
  await close();
  await gm.must({ type: 'encounter.call' });
  await gm.must({ type: 'encounter.reroll', d100: 3 });
  yield time('Opening a stat block', 'Hit points', () => page.getByTitle('Open the stat block').first().click());
  await close();

  yield time(`Opening the Party tab with ${USUAL.characters} characters`, 'Regroup', tab('Party'));
  yield time(`Opening ${USUAL.tables} tables and ${USUAL.prepared} encounters`, 'Ferry 1', tab('Tables'));
  yield time(`Opening a journal of ${USUAL.days} days`, `Day ${sizes.days - 1}`, tab('Journal'));
  yield time(`Listing ${USUAL.leads} leads`, `Rumour ${sizes.leads}`, tap(/^Leads/));
  yield time('Opening the Rules tab', 'Change the rules', tab('Rules'));
  await tap('Change the rules')();
  yield time('Trying a rule on the map', 'Miles a day\\d', tap('Change food and water'));
  await close();

  await tab('Map')();
  await tap('Hex key')();
  const rows = hexesOf(frame).map((hex, n) => `${numberOf(frame, 1, hex)},Ring ${n + 1} of stones,"${PROSE}"`);
  const buffer = Buffer.from(['Hex,Name,Notes', ...rows.slice(0, sizes.entries)].join('\n'));
  const chooser = page.locator('dialog input[type=file]').first();
  const file = { name: 'key.csv', mimeType: 'text/csv', buffer };
  yield time(`Previewing a key of ${USUAL.entries} entries`, 'This adds', () => chooser.setInputFiles(file));
  yield time('Importing it', '^(?!.*This adds)', tap('Import the key'));
  const sought = `Ring ${sizes.entries} of`;
  yield time('Searching it', `${sought} stones`, () => page.getByLabel('Find a place').fill(sought));
  const switcher = page.getByLabel('Open map');
  yield time(`Opening one of ${USUAL.maps} maps`, '36 × 28 hexes', () => switcher.selectOption({ label: 'Map 2' }));
}

function timesAt(rig: Rig, scale: 1 | 10): Promise<[string, number][]> {
  const sizes = Object.fromEntries(Object.entries(USUAL).map(([what, count]) => [what, count * scale])) as Sizes;
  const times = inBrowser(
    rig,
    scale === 1 ? 1_000 : 10_000,
    async function* (browser, { account, id }) {
      const gm = await account.join({ as: 'gm', campaign: id });
      await furnish(gm, sizes);
      const page = await browser.newPage(SCREENS.gm);
      await page.context().addCookies(account.cookiesForPage);
      await page.goto(`${account.url}/gm/${id}`);
      await page.locator('canvas[data-settled=true]').first().waitFor({ timeout: 120_000 });
      yield* timesOn(page, gm, sizes);
    },
    sizes.days,
  );
  return Array.fromAsync(times);
}

export const screens: Section = async function* (rig) {
  const [usual, tenfold] = [await timesAt(rig, 1), await timesAt(rig, 10)];
  for (const [place, [what, time]] of usual.entries()) yield scaled(what, time, tenfold[place]![1]);
};
