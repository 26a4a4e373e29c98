import type { Page } from '@playwright/test';
import { blankAtlas } from '@/lib/atlas/strokes';
import { entryIn } from '@/lib/commands/testing/entries';
import { neighbour, type Hex } from '@/lib/hex/hex';
import type { EntryKind } from '@/lib/terms/key';
import { expectDay, fromMenu, nextStep, pickEast, region } from '../testing/dashboard';
import { expect, test, type TestTable } from '../testing/fixtures';
import { choice, expectDawn, onScreen, result, reveal, typeDice } from '../testing/phones';
import { button, idsOf, sitAs } from '../testing/playing';
import { expectNoSecrets, plantSecrets, secretWords } from '../testing/secrets';

// Rhea (Navigator), Ines (Forager, Wisdom +1), Dov (cook) and Pip (Scout) each roll at +5. Wren comes later, to forage
// at +4 with Wisdom +2. The party sets out with 40 lb of food and 20 gallons of water, which is all it can carry.

const TOWER = { name: 'The Leaning Tower', text: 'It leans into the wind.', clues: ['Cut stone lies in the scree.'] };
const ROOST = {
  name: 'Griffons',
  text: 'Three boulders shake out their wings.',
  clues: ['A feather as long as an arm.'],
};
const TOLL = { name: 'Toll-takers', text: 'A pole lies across the track.', clues: ['Someone ahead is whistling.'] };

const WEEK_MS = 7 * 24 * 60 * 60_000;

/** Plains, but for hills in the fifth and sixth hexes to the east and a mountain in the seventh. */
async function layOutCountry(table: TestTable) {
  const frame = { orientation: 'pointy', offset: 'odd', left: 0, top: 0, columns: 34, rows: 12 } as const;
  const atlas = blankAtlas(frame, 'plains');
  const east = (steps: number): Hex => (steps === 0 ? atlas.start : neighbour(east(steps - 1), 0));
  // Whole ranges, since a route would go round a single hex.
  const range = (steps: number) => [-4, -3, -2, -1, 0, 1, 2, 3, 4].map((south) => east(steps) + south);
  const key = (hex: Hex, kind: EntryKind, glyph: string, { name, text, clues }: typeof TOWER) =>
    table.send({
      type: 'entry.set',
      ...entryIn(hex, kind, name, { glyph, text: secretWords(kind), players: text, clues }),
    });

  await table.send({ type: 'map.replace', atlas });
  await table.send({ type: 'map.paint', hexes: [...range(5), ...range(6)], terrain: 'hills' });
  await table.send({ type: 'map.paint', hexes: range(7), terrain: 'mountains' });
  await key(east(7), 'feature', 'stone-tower', TOWER);
  await key(east(7), 'lair', 'griffin-symbol', ROOST);
  await key(east(9), 'encounter', 'hood', TOLL);
  await table.send({ type: 'settings.set', weather: false, gmRollsD100: true });
  return east;
}

const yesterday = (phone: Page) => phone.locator('summary', { hasText: 'Yesterday' });
const supplies = (page: Page) => page.getByRole('list', { name: 'Stores' }).getByRole('listitem');
const bonus = (phone: Page) => phone.getByRole('list', { name: 'Your bonus' });

test(
  'ten days of Journey with real dice, comings and goings, mistakes, and a week’s break',
  { tag: '@long' },
  async ({ openTable, device, server }) => {
    test.slow();
    const table = await openTable();
    const east = await layOutCountry(table);
    const [gmDevice, screenDevice] = [await table.gm(), await table.screen()];
    const players = [await table.phone(), await table.phone(), await table.phone(), await table.phone()];
    const latecomer = await device('phone');
    const [gm, screen, wren] = [gmDevice.page, screenDevice.page, latecomer.page];
    const [rhea, ines, dov, pip] = players.map(({ page }) => page);
    let phones = [rhea, ines, dov, pip];
    for (const [name, phone] of Object.entries({ Rhea: rhea, Ines: ines, Dov: dov, Pip: pip }))
      await sitAs(phone, name);
    await expectDay(gm, 1);
    const secrets = await plantSecrets(table);

    async function throwDice(...throws: [phone: Page, d20: number, food?: number][]) {
      for (const [phone, d20, food] of throws) {
        await typeDice(phone, d20, food);
        await expect(result(phone)).toContainText(`${d20} on the die`);
      }
    }
    /** Takes the next step, and then meets nothing in each of so many new hexes. */
    async function goOn(step: string, hexes: number) {
      await button(gm, step).click();
      for (let hex = 0; hex < hexes; hex++) {
        await expect(nextStep(gm)).toHaveAttribute('aria-busy', 'false');
        await gm.getByLabel('Your own d100').fill('60');
        await button(gm, 'Use it').click();
      }
    }
    /** The pounds and gallons in store on a phone, and the days that they last on the GM's and the shared screen. */
    async function expectMorning(day: number, march: string, stores: Record<'food' | 'water', [number, days: number]>) {
      await expectDay(gm, day);
      await expectDawn(day, phones, screen);
      for (const told of [region(gm, 'Yesterday'), yesterday(rhea), screen.locator('main')])
        await expect(told).toContainText(`Yesterday: ${march}`);
      const { water, food } = stores;
      await expect(supplies(pip)).toContainText([`Water · ${water[0]} gal`, `Food · ${food[0]} lb`]);
      for (const page of [gm, screen])
        await expect(supplies(page)).toContainText([water, food].map(([, days]) => new RegExp(`(?<!\\d)${days} day`)));
    }

    await test.step('day 1: a hireling is taken on, and the plains are crossed', async () => {
      await button(gm, /^Brann/).click();
      await choice(gm, 'What to do', 'Role').click();
      await gm.getByRole('radio', { name: 'Gatherer' }).check();
      await button(gm, 'Make Brann the Gatherer').click();
      await gm.getByRole('link', { name: 'Party' }).click();
      await gm.getByRole('listitem', { name: 'Brann' }).getByLabel('Rolls by itself').click();
      await gm.getByRole('link', { name: 'Table', exact: true }).click();
      await expect(onScreen(screen, 'Brann')).toContainText('Ready');
      await pickEast(gm, 7);
      await choice(dov, 'What to gather', 'Cook').click();
      await expect(choice(dov, 'What to gather', 'Cook')).toHaveAttribute('aria-pressed', 'true');

      // Ines's 15 meets the plains' DC of 12: 4 + 1 lb, and water for all.
      await throwDice([rhea, 12], [ines, 10, 4], [dov, 3], [pip, 9]);
      await goOn('Resolve day', 3);
      await expectMorning(2, '30 miles', { food: [40, 8], water: [20, 4] });
      await expect(yesterday(ines)).toContainText('You found 5 lb of food');
      await expect(region(gm, 'Yesterday')).toContainText('Brann gathered');
    });

    await test.step('day 2: a total of 12 crosses the plains and is lost in the hills', async () => {
      // Most of the day goes in the hills, where 14 finds nothing. Dov improves 5 lb, and half of that feeds all five.
      await throwDice([rhea, 7], [ines, 9, 6], [dov, 14, 5], [pip, 9]);
      await goOn('Resolve day', 2);
      await expectMorning(3, '10 miles', { food: [37.5, 8], water: [15, 3] });
      await expect(screen.getByText('Lost', { exact: true })).toBeVisible();
    });

    await test.step('day 3: a late player makes a character, and +1 is not enough', async () => {
      await wren.goto(`/r/${table.code}`);
      await button(wren, 'Add a character').click();
      await wren.getByLabel('Name', { exact: true }).fill('Wren');
      await button(wren, 'Raise Wisdom').click({ clickCount: 2 });
      await choice(wren, 'Survival', 'Proficient').click();
      await button(wren, 'Join the party').click();
      await expect(region(wren, 'Previously')).toContainText('It is day 3, and the party is lost');
      await wren.getByRole('radio', { name: 'Forager' }).check();
      await button(wren, 'Be the Forager').click();
      phones.push(wren);

      await expect(bonus(rhea)).toContainText(/\+1 .*lost/i);
      // Wren finds 3 + 2 lb. Six eat the last improved food and 1 lb of the plain.
      await throwDice([rhea, 6], [ines, 2], [dov, 1], [pip, 9], [wren, 13, 3]);
      await expect(result(rhea)).toContainText(/^12/);
      await goOn('Resolve day', 0);
      await expectMorning(4, 'lost in the hills', { food: [39, 6], water: [20, 3] });
      await expect(screen.getByText('Lost for 2 days')).toBeVisible();
    });

    await test.step('day 4: a wrong face is put right, and +2 finds the way', async () => {
      await expect(bonus(rhea)).toContainText(/\+2 .*lost/i);
      await throwDice([rhea, 5], [ines, 4], [dov, 1], [pip, 9], [wren, 5]);
      await button(gm, /^Rhea/).click();
      await typeDice(gm, 6);
      await expect(result(rhea)).toContainText(/^13/);
      await goOn('Resolve day', 1);
      await expectMorning(5, '20 miles', { food: [33, 5], water: [14, 2] });
      await expect(yesterday(rhea)).toContainText('You found the way again');
      await expect(bonus(rhea)).not.toContainText(/lost/i);
    });

    await test.step('day 5: the day is undone to correct one roll, and every other die stays', async () => {
      const hirelingsRoll = async () =>
        (await table.view()).gm.yesterday.lines.find(({ text }) => text.startsWith('Brann gathered'));
      await throwDice([rhea, 10], [ines, 3], [dov, 1], [pip, 9], [wren, 5]);
      await goOn('Resolve day', 1);
      await expect(screen.getByText('The route ends here')).toBeVisible();
      await goOn('Make camp', 0);
      await expectMorning(6, '10 miles', { food: [27, 4], water: [8, 1] });
      const before = await hirelingsRoll();
      expect(before.secret).toMatch(/\d+ against DC 15/);

      await fromMenu(gm, 'History', 'Undo the whole day');
      await expectMorning(5, '20 miles', { food: [33, 5], water: [14, 2] });
      await expect(result(rhea)).toContainText('10 on the die');
      // 18 meets the mountain's DC: 6 + 1 lb.
      await button(gm, /^Ines/).click();
      await typeDice(gm, 13, 6);
      await expect(result(ines)).toContainText(/^18/);
      await goOn('Resolve day', 0);
      await goOn('Make camp', 0);
      await expectMorning(6, '10 miles', { food: [34, 5], water: [20, 3] });
      expect(await hirelingsRoll()).toEqual(before);
    });

    await test.step('day 6: exploring the mountain begins, and the Scout alone gets a clue', async () => {
      await button(gm, 'Explore').click();
      for (const explorer of [rhea, ines])
        await expect(explorer.getByRole('heading', { name: 'Explorer' })).toBeVisible();
      await throwDice([dov, 1], [pip, 10], [wren, 5]);
      await goOn('Resolve day', 0);
      await expectMorning(7, 'exploring in the mountains', { food: [28, 4], water: [14, 2] });
      await expect(screen.getByText('33% of this hex is done.')).toBeVisible();
      await expect(pip.getByText(TOWER.clues[0]).last()).toBeVisible();
      for (const other of [...players.slice(0, 3), latecomer, screenDevice])
        expect((await other.received()).join()).not.toContain(TOWER.clues[0]);
    });

    await test.step('day 7: a spell cast in a dead spot is sent once', async () => {
      // A second roll would be refused anyway, but a second goodberry would show.
      await button(wren, 'Cast a spell').click();
      await expect(button(wren, /^Goodberry/)).toBeVisible();
      await latecomer.goOffline();
      await button(wren, /^Goodberry/).click();
      await expect(wren.getByText('Offline. Your tap is kept')).toBeVisible();
      await throwDice([dov, 1], [pip, 2]);
      await latecomer.goOnline();
      await expect(pip.getByText('Fresh food for 10, until dusk.')).toBeVisible();

      // The berries feed everyone, so Wren's 2 + 2 lb are all kept.
      await throwDice([wren, 14, 2]);
      await expect(pip.getByText('Wren cast goodberry')).toHaveCount(1);
      await goOn('Resolve day', 0);
      await expectMorning(8, 'exploring in the mountains', { food: [32, 5], water: [20, 3] });
      await expect(screen.getByText('67% of this hex is done.')).toBeVisible();
    });

    await test.step('day 8: a player leaves, and the third day of exploring finds a tower and a lair', async () => {
      await button(dov, 'Me').click();
      await dov.getByLabel('Away').click();
      await button(dov, 'Leave this seat').click();
      await button(dov, 'Leave the seat').click();
      await expect(dov.getByRole('heading', { name: 'Who are you playing?' })).toBeVisible();
      await expect(onScreen(screen, 'Dov')).toContainText('Away');
      phones = phones.filter((phone) => phone !== dov);

      await throwDice([pip, 2], [wren, 5]);
      await goOn('Resolve day', 0);
      await button(gm, 'Reveal the name').click();
      await expect(reveal(screen)).toContainText(TOWER.text);
      await nextStep(gm).click();
      await expect(region(gm, 'Encounter').getByRole('heading').first()).toHaveText(ROOST.name);
      await button(gm, 'Reveal the name').click();
      await expect(reveal(screen)).toContainText(ROOST.text);
    });

    await test.step('next week, everyone is back in mid-encounter, with a recap', async () => {
      await server.stop();
      for (const page of [gm, screen, ...phones]) await expect(page.getByText('Offline. Reconnecting…')).toBeVisible();
      await server.start();
      for (const page of [gm, screen, ...phones]) {
        await page.clock.setSystemTime(Date.now() + WEEK_MS);
        // Two phones only wake. The rest open the page afresh.
        if (page === pip || page === wren)
          await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
        else await page.reload();
      }
      for (const page of [gm, ...phones]) {
        await expect(region(page, 'Previously')).toContainText('It is day 8');
        await expect(region(page, 'Previously')).toContainText('Day 8 Ines and Rhea surveyed');
        await expect(region(page, 'Previously')).toContainText('An encounter is under way.');
      }
      for (const page of [screen, ...phones]) await expect(reveal(page)).toContainText(ROOST.text);
      await expect(result(pip)).toContainText('2 on the die');
      await expect(wren.getByRole('banner')).toContainText('Wren');

      await gm.getByLabel('How it ended').selectOption('fought');
      await nextStep(gm).click();
      await expectMorning(9, 'exploring in the mountains', { food: [27, 5], water: [15, 3] });
      await expect(region(pip, 'Previously')).toHaveCount(0);
      // For each of three days, 30 sp and a fifth of the Low budget: 150 XP at level 3, and 50 at level 1.
      const [{ gm: truth, table: known }, ids] = [await table.view(), await idsOf(table)];
      expect(['Rhea', 'Wren', 'Dov'].map((name) => truth.travellers[ids[name]].xp)).toEqual([90, 30, 0]);
      expect(known.supplies.mapValue).toBe(90);
    });

    await test.step('day 9: the Navigator leads, and the party votes to go round', async () => {
      await button(rhea, 'Map').click();
      for (const key of ['p', ...Array(7).fill('ArrowRight'), 'Enter']) await rhea.getByRole('application').press(key);
      await button(rhea, 'Propose a route here').click();
      await button(gm, 'Accept').click();
      await button(rhea, 'Today').click();

      await throwDice([rhea, 5], [ines, 8, 1], [pip, 15], [wren, 3]);
      await goOn('Resolve day', 1);
      await button(gm, 'Tell Pip').click();
      await expect(pip.getByText(TOLL.clues[0])).toBeVisible();
      await button(gm, 'Reveal the name').click();
      for (const phone of phones) await button(phone, /^Avoid/).click();
      await button(region(gm, 'Encounter'), /^Avoid 4/).click();
      // Going round takes one of the eight hours, at 3¾ miles an hour.
      await goOn('Continue the day', 1);
      await expectMorning(10, '26¼ miles', { food: [24, 4], water: [20, 4] });
    });

    await test.step('day 10: the miles left over are carried on, and the journal has it all', async () => {
      await throwDice([rhea, 20], [ines, 1], [pip, 9], [wren, 2]);
      await goOn('Resolve day', 3);
      await expectMorning(11, '30 miles', { food: [19, 3], water: [15, 3] });
      // 126¼ miles in all.
      expect((await table.view()).gm.party).toMatchObject({ hex: east(13), miles: expect.closeTo(6.25) });

      await button(ines, 'Journal').click();
      await expect(ines.getByRole('article').getByRole('heading', { name: /^Day/ })).toHaveCount(10);
      await expect(ines.getByRole('main')).toContainText('The hex was explored, after 3 days.');
    });

    await expectNoSecrets(secrets, gmDevice, [...players, latecomer, screenDevice]);
  },
);
