import type { Page } from '@playwright/test';
import { distance, neighbour, qOf } from '@/lib/hex/hex';
import { utf8 } from '@/lib/import/testing/files';
import { closeDialog, expectDay, fromMenu, openTab, pickHex, region } from '../testing/dashboard';
import type { Device } from '../testing/device';
import { expect, test } from '../testing/fixtures';
import { choice } from '../testing/phones';
import { button, chooseFile, expectAccessible, sitAs } from '../testing/playing';
import { expectNoSecrets, plantSecrets, secretWords } from '../testing/secrets';

const PARTY = ['Rhea', 'Ines', 'Dov', 'Pip', 'Brann'];

/** Column 5 runs south from Saltwell: four hexes of road, open desert as far as row 20, and then jungle. */
function textMapperFile(): string {
  const two = (number: number) => String(number).padStart(2, '0');
  const named = {
    '0501': 'town "Saltwell"',
    '0512': '"The Anvil" 20',
    '0523': 'shrine "Moss Stair"',
  };
  const lines = [];
  for (let column = 1; column <= 11; column++) {
    for (let row = 1; row <= 28; row++) {
      const at = two(column) + two(row);
      lines.push(`${at} ${row <= 20 ? 'sand' : 'tangle'} ${named[at] ?? ''}`);
    }
  }
  return [...lines, '0501-0505 road'].join('\n');
}

const OWN_TABLE = `d6 Under the canopy
1-3 2d4 vine lurkers
4-6 2d4 moss pilgrims`;

/** What a screen reader hears of the party's hex, or of the hex that `keys` lead to from it. */
async function heardOnMap(page: Page, ...keys: string[]) {
  const map = page.getByRole('application');
  for (const key of ['p', ...keys]) await map.press(key);
  return map.locator('~ [aria-live]');
}

test(
  'ten days of Expedition, by camel across the desert and on foot into the jungle',
  { tag: '@long' },
  async ({ openTable }) => {
    test.setTimeout(600_000);
    const table = await openTable({ ruleset: 'expedition' });
    const laptop = await table.gm();
    const gm = laptop.page;
    const [dialog, speed, stop] = [gm.getByRole('dialog'), region(gm, 'Speed'), region(gm, 'Stop')];
    const goOn = (label: string) => button(gm, label).click();

    await test.step('the GM imports a map, and matches the terrain that it does not know', async () => {
      await openTab(gm, 'Map');
      await button(gm, 'Map file').click();
      await chooseFile(gm, 'Choose a file', 'salt-road.txt', utf8(textMapperFile()));
      await expect(dialog.getByRole('combobox', { name: /^sand 220 hexes/i })).toHaveValue('desert');
      await dialog.getByRole('combobox', { name: /^tangle 88 hexes ?, a guess/i }).selectOption('Jungle');
      await button(gm, 'Replace the map').click();
      await expect(dialog).toBeHidden();
    });

    await test.step('pastes a table for the jungle, and leaves nothing else to chance', async () => {
      await openTab(gm, 'Tables');
      await gm.getByLabel('Paste a table').fill(OWN_TABLE);
      await button(gm, 'Add 1 table').click();
      await gm.getByLabel('Roll it for').selectOption('Any encounter');
      await button(gm, 'Jungle').click();
      await expect(button(gm, /Any encounter: jungle/)).toBeVisible();

      await openTab(gm, 'Settings');
      await button(gm.getByRole('group', { name: 'Number of encounters' }), 'None').click();
      for (const name of ['Roll the weather', 'I roll the d100 myself']) await gm.getByRole('switch', { name }).click();
      await expect(gm.getByRole('switch', { name: 'I roll the d100 myself' })).toBeChecked();

      await openTab(gm, 'Rules');
      for (const name of ['Change the rules', 'Change the check each night', 'Remove', 'Remove it'])
        await button(gm, name).click();
      await expect(gm.getByText('Nights pass quietly.')).toBeVisible();
    });

    await test.step('buys five camels and their feed', async () => {
      await openTab(gm, 'Party');
      await button(gm, 'Edit the stores').click();
      const stores = { 'Food (lb)': 60, 'Water (gal)': 80, 'Waterskins hold (gal)': 80, 'Purse (gp)': 300 };
      for (const [label, amount] of Object.entries(stores))
        await dialog.getByLabel(label, { exact: true }).fill(String(amount));
      await button(gm, 'Save the stores').click();
      await button(gm, 'Add an animal or boat').click();
      await button(gm, /^Camel 50 gp/).click();
      await gm.getByLabel('How many').fill('5');
      await button(gm, 'Buy for 250 gp').click();
      await button(gm, 'Resupply').click();
      await dialog.getByLabel(/feed/i).fill('200');
      // Feed is 5 cp for 10 lb.
      await button(gm, 'Buy for 1 gp').click();
      await expect(region(gm, 'Purse and goods')).toContainText('Purse49 gp');
      for (const [place, name] of PARTY.entries())
        await gm.getByLabel(`${name}’s mount`).selectOption({ index: place + 1 });
      await expect(gm.getByRole('listitem', { name: 'Camel 5' })).toContainText('bears Brann · carrying 290 of 480 lb');
      await openTab(gm, 'Table');
    });

    await test.step('keys a village at the jungle’s edge, and sets the route', async () => {
      await button(gm, 'Inspect').click();
      await pickHex(gm, 'ArrowDown', 19);
      await button(gm, 'Add to this hex').click();
      await button(gm, 'Settlement').click();
      await gm.getByLabel('Name', { exact: true }).fill('Green Gate');
      await gm.getByLabel('Only you read').fill(secretWords('green-gate'));
      await button(gm, 'Save the entry').click();
      await button(gm, 'Close the hex').click();
      await button(gm, 'Route').click();
      await pickHex(gm, 'ArrowDown', 22);
    });

    const devices: Device[] = [];
    for (const name of PARTY) {
      devices.push(await table.phone());
      await sitAs(devices.at(-1).page, name);
    }
    const phones = devices.map(({ page }) => page);
    const [rhea, ines, dov, pip, brann] = phones;
    devices.push(await table.screen());
    const screen = devices.at(-1).page;
    await expect(screen.getByText('Day 1', { exact: true })).toBeVisible();
    const secrets = await plantSecrets(table, { near: neighbour((await table.view()).gm.party.hex, 0) });

    async function types(phone: Page, total: number, finds: Record<string, number> = {}) {
      await button(phone, 'Enter a total').click();
      await phone.getByLabel(/^Total/).fill(String(total));
      for (const [name, face] of Object.entries(finds)) await choice(phone, name, String(face)).click();
      await button(phone, 'Send the total').click();
    }

    /** Unless told otherwise Rhea finds the way, and nobody maps, cooks or forages with success. */
    async function morning(day: number, { navigation = 20, forage = 5, finds = {} } = {}) {
      for (const phone of phones) await expect(phone.getByRole('heading', { name: `Day ${day}` })).toBeVisible();
      await Promise.all([
        types(rhea, navigation),
        types(ines, 8),
        types(dov, 8),
        button(pip, 'Roll').click(),
        types(brann, forage, finds),
      ]);
      await expect(region(gm, 'Travellers')).toContainText('5 of 5 in');
    }

    /** The day stops at each later hex until Rhea's die is in. */
    async function navigates(...checks: [clock: string, total: number][]) {
      for (const [clock, total] of checks) {
        await expect(region(gm, 'Today so far')).toContainText(`Paused at ${clock}`);
        await expect(stop).toContainText('Rhea must find the way');
        await expect(rhea.getByText('Which way?')).toBeVisible();
        await types(rhea, total);
      }
    }

    async function expectRate(working: string, slowest: string) {
      await expect(speed).toContainText(working);
      await expect(speed).toContainText(`slowest: ${slowest}`);
      for (const page of [pip, screen]) await expect(page.getByText(`${working}, slowest: ${slowest}`)).toBeVisible();
    }

    async function expectDawn(day: number, yesterday: string, water: number, food: number) {
      await expectDay(gm, day);
      await expect(region(gm, 'Yesterday')).toContainText(`Yesterday: ${yesterday}`);
      for (const page of [region(gm, 'The day'), brann])
        await expect(page.getByRole('list', { name: 'Stores' })).toContainText(
          new RegExp(`Water · ${water} gal.*Food · ${food} lb`),
        );
    }

    // In dry land each day takes 5 gallons for the travellers, and 20 gallons and 50 lb of feed for the camels.
    await test.step('day 1: the road needs no navigation', async () => {
      await expectRate('5 mph × 1 road in desert = 5 mph', 'Camel');
      await expect(speed).toContainText('40 miles today');
      await expect(gm.getByRole('link', { name: /^Camel × 5/ })).toContainText('290 of 480 lb');
      await morning(1, { navigation: 6 });
      await goOn('Resolve day');
      await expectDawn(2, '40 miles', 55, 55);
      await expect(screen.getByRole('list', { name: 'Stores' })).toContainText(/Water.*2 days.*Feed.*3 days/);
    });

    await test.step('day 2: a storm takes a quarter off the rate', async () => {
      await button(gm, /^Weather/).click();
      await button(gm, /^Storm/).click();
      await expectRate('5 mph × 1 desert × ¾ storm = 3.75 mph', 'Camel');
      await morning(2);
      await goOn('Resolve day');
      await navigates(['10:40', 12], ['13:20', 12]);
      await expectDawn(3, '30 miles', 30, 50);
    });

    await test.step('day 3: missing DC 12 by 5, the party drifts, and only the GM knows', async () => {
      await morning(3);
      await goOn('Resolve day');
      await navigates(['10:00', 15], ['12:00', 15], ['14:00', 7]);
      await expectDawn(4, '40 miles', 5, 45);
      await expect(region(gm, 'The day')).toContainText('they have drifted');
      await expect(region(gm, 'Yesterday')).toContainText('7 against DC 12: the party drifts');
      await expectAccessible(gm);

      const { hex, believed } = (await table.view()).gm.party;
      expect(distance(hex, believed)).toBe(1);
      await expect(await heardOnMap(gm)).not.toContainText('The Anvil');
      const side = qOf(hex) > qOf(believed) ? 'ArrowLeft' : 'ArrowRight';
      await expect(await heardOnMap(gm, side, 'ArrowDown')).toContainText(/The Anvil.*The party believes it is here/);
      await button(pip, 'Map').click();
      await expect(await heardOnMap(pip)).toContainText(/The Anvil.*The party is here/);
      for (const device of devices) {
        const heard = (await device.received()).join();
        const named = (place: number) => new RegExp(`[:,[]${place}[,\\]}]`).test(heard);
        expect({ believed: named(believed), true: named(hex) }).toEqual({ believed: true, true: false });
        await expect(device.page.getByText(/drift|stray/i)).toHaveCount(0);
      }
      await button(pip, 'Today').click();
    });

    await test.step('day 4: a good roll puts the map right', async () => {
      await morning(4);
      await goOn('Resolve day');
      await expect(stop).toContainText('its map has been put right');
      await expect(region(gm, 'The day')).not.toContainText('they have drifted');
      await button(pip, 'Map').click();
      await expect(await heardOnMap(pip)).toContainText(/^Desert\. Travelled\. The party is here/);
      await button(pip, 'Today').click();
      await goOn('Continue the day');
      await navigates(['10:00', 15], ['12:00', 15], ['14:00', 15]);
    });

    await test.step('and at dusk the water runs out, with remedies offered before any harm', async () => {
      await expect(stop).toContainText('The party lacks 20 gallons of water. Nobody has come to harm yet.');
      // Half rations would still need 22½ of the 5 gallons that are left, so they are not offered.
      await expect(button(stop, /^Half rations of water/)).toHaveCount(0);
      await button(dov.getByRole('status').filter({ hasText: 'Not enough for supper' }), 'Stores and rations').click();
      await button(dov, /^Create water/).click();
      await expect(stop).toContainText('lacks 10 gallons');
      await dov.keyboard.press('Escape');
      await button(stop, /^Create water/).click();
      await goOn('Finish the day');
      await expectDawn(5, '40 miles', 0, 40);
      await expect(region(gm, 'Travellers')).not.toContainText('Exhaustion');
    });

    await test.step('day 5: a forced march reaches the village, at two saves each', async () => {
      await fromMenu(gm, 'More for today', 'Marching orders');
      for (const camp of ['17:00', '18:00']) {
        await button(gm, 'Raise Forced march').click();
        await expect(dialog).toContainText(`camp at ${camp}`);
      }
      await closeDialog(gm);
      await expect(speed).toContainText('50 miles today');
      await morning(5);
      await goOn('Resolve day');
      await navigates(['10:00', 15], ['12:00', 15], ['14:00', 15], ['16:00', 15]);
      await expect(stop).toContainText(secretWords('green-gate'));
      await goOn('Continue the day');
      await expectDawn(6, '50 miles, then camp at Green Gate', 80, 35);

      await openTab(gm, 'Journal');
      const entry = gm.getByRole('article').filter({ has: gm.getByRole('heading', { name: 'Day 5' }) });
      await entry.locator('summary').click();
      const failures = [];
      for (const name of PARTY) {
        let failed = 0;
        for (const dc of [11, 12]) {
          const save = entry.getByRole('listitem').filter({ hasText: `${name} · Forced march, DC ${dc}` });
          if (parseInt(await save.innerText()) < dc) failed++;
        }
        failures.push(failed);
      }
      await openTab(gm, 'Table');
      // Each failure is a level, and the night lifts one.
      for (const [place, name] of PARTY.entries()) {
        await expect(button(gm, new RegExp(`^${name}`)).getByText(/^Exhaustion/)).toHaveText(
          failures[place] === 2 ? ['Exhaustion 1'] : [],
        );
      }
    });

    // It waits at a rolled point of the first jungle hex, which takes two days to cross.
    let metOnDay6 = false;
    async function meetsOwnRow() {
      const met = /[2-8] (vine lurkers|moss pilgrims)/;
      await expect(region(gm, 'Encounter')).toContainText(met);
      await expect(screen.getByText(met)).toHaveCount(0);
      await gm.getByLabel('What the table calls it').fill((await region(gm, 'Encounter').innerText()).match(met)[0]);
      await goOn('Reveal the name');
      for (const page of [screen, ines]) await expect(page.getByText(met).first()).toBeVisible();
      await goOn('Continue the day');
    }

    await test.step('day 6: camels crawl in the jungle, where the GM’s own table is rolled', async () => {
      await openTab(gm, 'Settings');
      await button(gm.getByRole('group', { name: 'Number of encounters' }), 'Many').click();
      await openTab(gm, 'Table');
      await expectRate('5 mph × ⅛ jungle = 0.63 mph', 'Camel');
      await morning(6, { forage: 14, finds: { Food: 4 } });
      await goOn('Resolve day');
      await gm.getByLabel('Your own d100').fill('34');
      await button(gm, 'Use it').click();
      await expect(
        region(gm, 'Encounter')
          .or(region(gm, 'The day').getByRole('heading', { name: 'Day 7' }))
          .first(),
      ).toBeVisible();
      metOnDay6 = await region(gm, 'Encounter').isVisible();
      if (metOnDay6) await meetsOwnRow();
      // Brann meets DC 14 and finds 4 + 1 for Wisdom + 1 for his bow, and water for everyone.
      await expectDawn(7, '5 miles', 80, 36);
    });

    await test.step('days 7 to 9: on foot they make 6 miles a day', async () => {
      await openTab(gm, 'Party');
      for (const stabled of await gm.getByLabel('Stabled').all()) await stabled.click();
      await openTab(gm, 'Table');
      await expectRate('3 mph × ¼ jungle = 0.75 mph', 'walkers');
      for (const day of [7, 8, 9]) {
        await morning(day);
        await goOn('Resolve day');
        if (day === 7 && !metOnDay6) await meetsOwnRow();
        // They start day 8 one mile into a hex, and stay in it.
        if (day !== 8) {
          await expect(region(gm, 'Today so far')).toContainText(`Paused at ${day === 7 ? '14:40' : '12:00'}`);
          await gm.getByLabel('Your own d100').fill('60');
          await button(gm, 'Use it').click();
        }
        await expectDawn(day + 1, '6 miles', 80 - 5 * (day - 6), 36 - 5 * (day - 6));
      }
    });

    await test.step('day 10: at a Fast pace the last 7 miles take 6 hours and 13 minutes', async () => {
      await button(gm, 'Normal pace').click();
      await gm.getByRole('menuitemradio', { name: /^Fast/ }).click();
      await expectRate('4.5 mph × ¼ jungle = 1.13 mph', 'walkers');
      await types(dov, 8);
      await expect(button(gm, /^Dov/)).toContainText('total 8');
      await goOn('Resolve day');
      await expect(stop).toContainText('End of the route');
      await expect(region(gm, 'Today so far')).toContainText('Paused at 14:13');
      await goOn('Make camp');
      await expectDawn(11, '7 miles', 60, 16);
    });

    await expectNoSecrets(secrets, laptop, devices);
  },
);
