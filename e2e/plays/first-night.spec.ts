import type { Page } from '@playwright/test';
import { PASSWORD } from '@/server/testing/browser';
import { closeDialog, expectDay, nextStep, pickEast, region } from '../testing/dashboard';
import type { Device } from '../testing/device';
import { expect, test } from '../testing/fixtures';
import { choice, expectDawn, onScreen, result, reveal, typeDice } from '../testing/phones';
import { button, sitAs } from '../testing/playing';

const PARTY = ['Rhea', 'Ines', 'Dov', 'Pip', 'Brann'];

const tapsOf = (devices: Device[]) => Promise.all(devices.map((device) => device.taps()));

async function signUp(page: Page) {
  await page.goto('/');
  await button(page, 'Run a game').click();
  await page.getByLabel('Name').fill(`GM ${crypto.randomUUID().slice(0, 8)}`);
  await page.getByLabel('Password').fill(PASSWORD);
  await button(page, 'Sign up').click();
}

async function inSettings(page: Page, change: () => Promise<void>) {
  await page.getByRole('link', { name: 'Settings' }).click();
  await change();
  await page.getByRole('link', { name: 'Table', exact: true }).click();
}

test('a new GM reaches a table in three taps, and the second dawn with the one large button', async ({ device }) => {
  const gm = await device('gm');
  const { page } = gm;
  await signUp(page);
  await button(page, 'Start the campaign').click();
  await expectDay(page, 1);
  expect(await gm.taps()).toBe(3);

  // The map and the dice are left to chance, so any hex may bring an encounter.
  for (let taps = 0; !(await region(page, 'Yesterday').isVisible()); taps++) {
    expect(taps, 'taps without reaching the dawn').toBeLessThan(40);
    await nextStep(page).click();
    await expect(nextStep(page)).toHaveAttribute('aria-busy', 'false');
  }
  await expectDay(page, 2);
});

test('a first night with five phones: a quiet day is one tap each, and an encounter one for each stage', async ({
  device,
}) => {
  const gm = await device('gm');
  const { page } = gm;
  const { page: screen } = await device('screen');
  const phones = await Promise.all(PARTY.map(() => device('phone')));
  const pages = phones.map((phone) => phone.page);
  const [rhea, , , pip] = pages;

  await test.step('the GM starts a campaign', async () => {
    await signUp(page);
    // This country has seven hexes of open land to the east of its start.
    await page.getByText('Seed, exact size and grid').click();
    await page.getByLabel('Seed').fill('north');
    await button(page, 'Start the campaign').click();
    await expectDay(page, 1);
  });

  await test.step('players join by the link in two taps, or by the code in three', async () => {
    await button(page, /^Invite/).click();
    const link = await page
      .getByRole('dialog')
      .getByText(/\/r\/\w+$/)
      .textContent();
    await screen.goto(
      await page
        .getByRole('dialog')
        .getByText(/\/s\/\w+$/)
        .textContent(),
    );
    const code = link.split('/').at(-1);
    await expect(screen.getByText(code)).toBeVisible();

    for (const [seat, phone] of pages.entries()) {
      await phone.goto(seat < 3 ? link : '/');
      if (seat >= 3) {
        await phone.getByLabel('Join with a code').fill(code.toLowerCase());
        await button(phone, 'Join').click();
      }
      await sitAs(phone, PARTY[seat]);
    }
    expect(await tapsOf(phones)).toEqual([2, 2, 2, 3, 3]);
    await closeDialog(page);
  });

  await test.step('a quiet day', async () => {
    await pickEast(page, 7);
    await expect(region(page, 'Speed')).toContainText('30 miles today');
    await inSettings(page, () => choice(page, 'Number of encounters', 'None').click());
    await gm.taps();

    for (const [seat, phone] of pages.entries()) {
      await expect(onScreen(screen, PARTY[seat])).toContainText('Waiting');
      await button(phone, 'Roll').click();
      await expect(result(phone)).toContainText('The GM has it');
      await expect(onScreen(screen, PARTY[seat])).toContainText('Rolled');
    }
    await expect(region(page, 'Travellers')).toContainText('5 of 5 in');
    await button(page, 'Resolve day').click();
    await expectDay(page, 2);
    await expectDawn(2, pages, screen);
    expect(await tapsOf([gm, ...phones])).toEqual([1, 1, 1, 1, 1, 1]);

    // Three hexes of open land are a day's march, unless Rhea's die has lost the way in one of them.
    await expect(screen.getByText(/^Yesterday: (30 miles|.*lost its way)/)).toBeVisible();
    for (const phone of pages) await expect(button(phone, 'Roll')).toBeInViewport({ ratio: 1 });
  });

  await test.step('an encounter', async () => {
    await inSettings(page, async () => {
      await choice(page, 'Number of encounters', 'Many').click();
      await page.getByRole('switch', { name: 'I roll the d100 myself' }).click();
    });
    await typeDice(rhea, 20);
    // 1 + 5 misses the DC of 10, so Pip has no clue to be told and the party has no vote.
    await typeDice(pip, 1);
    await expect(region(page, 'Travellers')).toContainText('2 of 5 in');
    await button(page, 'Resolve day').click();
    await page.getByLabel('Your own d100').fill('34');
    await button(page, 'Use it').click();
    const name = await region(page, 'Encounter').getByRole('heading').first().textContent();
    await tapsOf([gm, ...phones]);

    for (const stage of ['sign', 'sighting', 'name']) {
      await button(page, `Reveal the ${stage}`).click();
      await expect(region(page, 'Shared screen')).toContainText(`the ${stage}`);
      for (const watcher of [screen, ...pages]) await expect(reveal(watcher)).toBeVisible();
    }
    for (const watcher of [screen, ...pages]) await expect(reveal(watcher).getByRole('heading')).toHaveText(name);
    await button(page, 'Camp here').click();
    await expectDawn(3, pages, screen);
    expect(await tapsOf([gm, ...phones])).toEqual([4, 0, 0, 0, 0, 0]);
  });
});
