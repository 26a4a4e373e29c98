import type { Page } from '@playwright/test';
import sharp from 'sharp';
import { entryIn } from '@/lib/commands/testing/entries';
import type { SwapsReply } from '@/lib/protocol/http';
import { rolls } from './testing/dashboard';
import { expect, test } from './testing/fixtures';
import { reveal } from './testing/phones';
import { button, expectAccessible, quietCountry, sitAs } from './testing/playing';

const SCRIPT = {
  name: 'Griffons',
  glyph: 'griffin-symbol',
  clue: 'High on the crag, something folds a wing.',
  sign: 'A long brown feather spins down the wind.',
  sighting: 'Three boulders on the skyline, and one of them turns its head.',
  readAloud: 'They shake out their wings, and the wind is turning your way.',
};

const motionsOf = (page: Page) =>
  reveal(page).evaluate((region) =>
    region.getAnimations({ subtree: true }).map((motion) => ({
      name: motion.animationName,
      duration: motion.effect.getTiming().duration,
    })),
  );

/** The commonest solid colour in the engraved sky. */
const inkOf = (page: Page) =>
  reveal(page)
    .locator('canvas')
    .first()
    .evaluate((sky: HTMLCanvasElement) => {
      const column = sky.getContext('2d').getImageData(sky.width * 0.75, 0, 20, sky.height);
      const solid = [...new Uint32Array(column.data.buffer)].filter((pixel) => pixel >>> 24 === 255);
      return [...Map.groupBy(solid, (pixel) => pixel)].sort(([, a], [, b]) => b.length - a.length)[0][0];
    });

test('a reveal goes stage by stage, outlasts a reload, and is put to the vote', async ({ openTable }) => {
  const table = await openTable();
  await quietCountry(table, 'hills');
  const [scout, other, screen] = [await table.phone(), await table.phone(), await table.screen()];
  await sitAs(scout.page, 'Pip');
  await sitAs(other.page, 'Dov');
  await button(other.page, 'Me').click();
  await rolls(table, 'Pip', 25);
  await table.send({ type: 'encounter.call', script: SCRIPT });

  /** The parts of the script that each device has been sent, in any frame, reply or page. */
  async function told() {
    const parts = ['clue', 'sign', 'sighting', 'name', 'readAloud'] as const;
    const texts = await Promise.all([scout, other, screen].map(async (device) => (await device.received()).join()));
    return texts.map((text) => parts.filter((part) => text.includes(SCRIPT[part])).join());
  }
  async function show(stage: 'sign' | 'sighting' | 'name') {
    await table.send({ type: 'encounter.reveal', stage });
    for (const { page } of [scout, other, screen]) await expect(reveal(page)).toContainText(SCRIPT[stage]);
  }

  await table.send({ type: 'encounter.reveal', stage: 'clue' });
  await expect(scout.page.getByText(SCRIPT.clue)).toBeVisible();
  expect(await told()).toEqual(['clue', '', '']);
  await show('sign');
  expect(await told()).toEqual(['clue,sign', 'sign', 'sign']);
  await show('sighting');
  expect(await told()).toEqual(['clue,sign,sighting', 'sign,sighting', 'sign,sighting']);

  await button(scout.page, /^Avoid/).click();
  await button(scout.page, /^Watch/).click();
  await button(other.page, /^Watch/).click();
  await screen.page.reload();
  await expect(reveal(screen.page)).toContainText(SCRIPT.sighting);
  const course = (name: string) => reveal(screen.page).getByRole('listitem').filter({ hasText: name });
  await expect(course('Watch').getByRole('img')).toHaveAccessibleName(/^2 votes: (Dov and Pip|Pip and Dov)$/);
  await expect(course('Avoid').getByRole('img')).toHaveAccessibleName('No votes');

  await show('name');
  await table.send({ type: 'encounter.choose', vote: 'watch' });
  await screen.page.reload();
  await expect(reveal(screen.page)).toContainText('Pip sees it first');
  await expect(course('Watch')).toHaveAttribute('aria-current', 'true');
  await expect(button(other.page, /^Avoid/)).toBeDisabled();
  await expectAccessible(screen.page);
  await expectAccessible(scout.page);

  const { turn } = (await table.view()).gm;
  await table.send({ type: 'encounter.end', turn, ending: 'avoided', hours: 0, awardXp: false, next: 'pause' });
  await expect(reveal(screen.page)).toHaveCount(0);
  await expect(screen.page.getByText('Day 1 Griffons')).toBeVisible();
  await expect(screen.page.locator('main').locator('button, a, input')).toHaveCount(0);
  await expectAccessible(screen.page);
});

test('each kind of reveal looks and moves in its own way', async ({ openTable }, testInfo) => {
  const table = await openTable();
  await quietCountry(table, 'hills');
  await rolls(table, 'Pip', 1);
  const { page: screen } = await table.screen();
  const { page: phone } = await table.phone();
  await sitAs(phone, 'Rhea');

  const kinds = {
    async encounter() {
      await table.send({ type: 'weather.set', weather: 'storm', when: 'today' });
      await table.send({ type: 'encounter.call', script: SCRIPT });
    },
    async ambush() {
      await table.send({ type: 'weather.set', weather: 'clear', when: 'today' });
      await table.send({ type: 'encounter.reroll', d100: 1 });
    },
    async hazard() {
      await table.send({ type: 'encounter.edit', blank: true });
      const { entries } = await table.account.api<SwapsReply>('GET', `/api/campaigns/${table.id}/swaps?as=gm`);
      await table.send({ type: 'encounter.swap', entry: entries.find(({ detail }) => /^Hazard/.test(detail)).id });
    },
    luck: () => table.send({ type: 'encounter.reroll', d100: 95 }),
    async discovery() {
      const { turn, party } = (await table.view()).gm;
      await table.send({ type: 'encounter.drop', turn });
      await table.send({
        type: 'entry.set',
        ...entryIn(party.hex, 'feature', 'The Leaning Tower', {
          glyph: 'stone-tower',
          players: 'It leans into the wind.',
        }),
      });
      await table.send({ type: 'day.plan', mode: 'explore' });
      // Hills take a day and a half.
      for (let day = 0; day < 2; day++) await table.send({ type: 'day.resolve', turn: (await table.view()).gm.turn });
    },
  };

  const motions = new Set<string>();
  const inks = new Set<number>();
  for (const [mood, arrange] of Object.entries(kinds)) {
    await arrange();
    await table.send({ type: 'encounter.reveal', stage: 'name' });
    const { name } = (await table.view()).gm.encounter;
    for (const [size, page] of Object.entries({ phone, screen })) {
      await expect(reveal(page)).toHaveAttribute('data-mood', mood);
      await expect(reveal(page).getByRole('heading')).toHaveText(name);
      const body = await page.screenshot({ animations: 'disabled' });
      await testInfo.attach(`${mood} on the ${size}`, { body, contentType: 'image/png' });
    }
    inks.add(await inkOf(screen));
    motions.add(JSON.stringify(await motionsOf(screen)));
  }
  expect([motions.size, inks.size]).toEqual([5, 5]);
});

test('with reduced motion, the GM’s own picture and a long speech fade in and fit', async ({ openTable }) => {
  const table = await openTable();
  const { page: screen } = await table.screen({ reducedMotion: 'reduce' });
  const bytes = await sharp({ create: { width: 60, height: 40, channels: 3, background: 'teal' } })
    .png()
    .toBuffer();
  const { image } = await table.account.api<{ image: string }>('POST', `/api/campaigns/${table.id}/images`, bytes);
  const readAloud = `${SCRIPT.readAloud} `.repeat(20).trim();
  await table.send({ type: 'encounter.call', script: { ...SCRIPT, readAloud } });
  await table.send({ type: 'encounter.edit', picture: image });
  await table.send({ type: 'encounter.reveal', stage: 'name' });

  await expect(reveal(screen).getByRole('img', { name: 'Griffons' })).toHaveJSProperty('naturalWidth', 60);
  await expect(screen.getByText(readAloud)).toBeInViewport({ ratio: 1 });
  await expect(reveal(screen).getByRole('heading')).toBeInViewport({ ratio: 1 });
  const motions = new Set(
    (await motionsOf(screen)).map(({ name, duration }) => `${/appear|fade/.test(name)} ${duration}`),
  );
  expect([...motions]).toEqual(['true 150']);
});
