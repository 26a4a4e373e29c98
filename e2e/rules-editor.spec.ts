import { readFileSync } from 'node:fs';
import type { Locator } from '@playwright/test';
import { read, terrainAt } from '@/lib/atlas/chunks';
import { readRuleset } from '@/lib/ruleset/file/read';
import { expectDay, nextStep, openTab, region, routeEast } from './testing/dashboard';
import { expect, test } from './testing/fixtures';
import { button, expectAccessible, quietCountry } from './testing/playing';
import { changeRule, fillIn } from './testing/rules';

const group = (within: Locator, name: string) => within.getByRole('group', { name, exact: true });

test('a GM builds the jungle crawl as the manual says, and the party plays a day of it', async ({ openTable }) => {
  const table = await openTable({ ruleset: 'standard-2014' });
  await quietCountry(table, 'jungle');
  const { page } = await table.gm(`/gm/${table.id}?tab=rules`);
  const change = (opener: string, steps: (form: Locator) => Promise<unknown>) => changeRule(page, opener, steps);
  await expect(button(page, 'Add a role')).toHaveCount(0);
  await button(page, 'Change the rules').click();

  await change('Change the name of these rules', (form) => fillIn(form, { Name: 'Jungle crawl' }));
  await change('Change the day and the hex', async (form) => {
    await button(group(form, 'Part 1'), 'Split').click();
    await fillIn(group(form, 'Part 1'), { Name: 'Morning' });
    await fillIn(group(form, 'Part 2'), { Name: 'Afternoon' });
    await fillIn(form, { 'Hex width': 10 });
  });
  await change('Change several terrains at once', async (form) => {
    await fillIn(form, {
      'Every terrain: Trackless': 1,
      'Every terrain: Navigation DC': 15,
      'Coast: Navigation DC': 10,
    });
    await expect(region(page, 'Trial').getByRole('definition').first()).toContainText('→');
  });
  for (const [pace, miles] of Object.entries({ Fast: 12.5, Normal: 10, Slow: 7.5 }))
    await change(`Change ${pace} pace`, (form) => fillIn(form, { 'Miles a day': miles }));
  await change('Change getting lost', (form) =>
    fillIn(form, { 'A failed check': 'makes the party drift, unawares', 'Hours lost': 2, 'Mapped bonus': '' }),
  );
  for (const name of ['Change Mapmaker', 'Remove']) await button(page, name).click();
  await expect(page.getByText('It is held by Ines.')).toBeVisible();
  await page.getByLabel('They take').selectOption('Lookout');
  await button(page, 'Remove it').click();
  await change('Change the check in the morning and night', async (form) => {
    await button(form, 'Afternoon').click();
    await fillIn(form, { From: 16, 'What is rolled': 'your own table for the place' });
  });
  await change('Add an affliction', async (form) => {
    await fillIn(form, { Name: 'Fever', 'While it lasts, rest lifts no exhaustion': true });
    for (const dc of await form.getByLabel('Save DC').all()) await dc.fill('11');
  });
  await change('Add an affliction', async (form) => {
    await fillIn(form, { Name: 'River sickness' });
    for (const dc of await form.getByLabel('Save DC').all()) await dc.fill('12');
    await button(form, 'Add a bonus or penalty').click();
  });
  await change('Change food and water', async (form) => {
    await fillIn(form, { 'Gallons of water': 2, 'Rivers and lakes fill the skins': false });
    await button(form, 'Add a risk of drinking from a river').click();
    await fillIn(form, { 'What happens': 'The traveller catches', Affliction: 'River sickness' });
  });
  await change('Add a supply or a wage', async (form) => {
    await fillIn(form, { Name: 'Rain catchers', Unit: 'catchers', 'Starting stock': 2, Price: 10 });
    await fillIn(form, {
      Who: 'each one in store',
      'Uses or gains': 'brings in',
      Amount: 2,
      'Of what': 'gal of water',
    });
    for (const weather of ['Rain', 'Storm', 'Powerful storm', 'Hurricane']) await fillIn(form, { Weather: weather });
    await expectAccessible(page);
  });
  await change('Add a supply or a wage', async (form) => {
    await fillIn(form, { Name: 'Insect salve', Unit: 'doses', 'Starting stock': 40, Price: 1 });
    await button(form, 'Add a cost of going without').click();
    await fillIn(form, { 'What happens': 'The traveller catches', Affliction: 'Fever' });
  });
  await change('Add a supply or a wage', async (form) => {
    await fillIn(form, { Name: 'Guide’s wage', Kind: 'is a wage or a toll', Amount: 50 });
    await button(form, 'Add a cost of going without').click();
    await fillIn(form, {
      'What happens': 'You are asked to settle',
      'Words for you': 'The guide has not been paid, and may leave.',
    });
  });
  await expect(page.getByText('The party pays 5 gp a day.')).toBeVisible();
  await page.getByText('The party pays 5 gp a day.').scrollIntoViewIfNeeded();

  const { ruleset } = (await table.view()).gm;
  const example = readRuleset(readFileSync('examples/jungle-crawl.yaml', 'utf8'));
  for (const part of ['hexMiles', 'navigation', 'roles', 'sustenance', 'afflictions'] as const)
    expect(ruleset[part]).toEqual(example[part]);
  expect(Object.values(ruleset.day.periods)).toEqual(Object.values(example.day.periods));
  expect(Object.values(ruleset.supplies!)).toEqual(Object.values(example.supplies!));
  expect(ruleset.encounters.checks.wandering).toEqual({
    ...example.encounters.checks.wandering,
    when: ['day', 'afternoon', 'night'],
  });

  await table.send({ type: 'stores.set', water: 20, purse: 100 });
  await table.send({ type: 'weather.set', weather: 'rain', when: 'today' });
  await routeEast(table, 3);
  await openTab(page, 'Table');
  await nextStep(page).click();
  await expectDay(page, 2);
  expect((await table.view()).table.supplies).toMatchObject({ purse: 50, own: { 'insect-salve': 35 } });
});

test('a terrain is added, painted and removed, a role is borrowed, and two windows do not overwrite each other', async ({
  openTable,
}) => {
  const table = await openTable();
  const { page } = await table.gm(`/gm/${table.id}?tab=rules`);
  await button(page, 'Change the rules').click();
  await changeRule(page, 'Add a role', async (form) => {
    await fillIn(form, { 'Start from': 'Tracker, from Expedition' });
  });
  await expect(page.getByRole('heading', { level: 3, name: 'Tracker' })).toBeVisible();
  await changeRule(page, 'Add a terrain', async (form) => {
    await fillIn(form, { Name: 'Salt flats', 'It is like': 'Desert', Colour: '#e9c4f0', 'Forage DC': 25 });
    await table.send({ type: 'ruleset.change', changes: [{ path: ['sustenance', 'food'], from: 1, to: 2 }] });
  });
  await changeRule(page, 'Change food and water', async (form) => {
    await fillIn(form, { 'Gallons of water': 3 });
    await table.send({ type: 'ruleset.change', changes: [{ path: ['sustenance', 'water'], from: 1, to: 2 }] });
    await expect(form.getByRole('alert')).toContainText('Another window has changed this');
    await button(form, 'Use mine instead').click();
  });
  await expect(page.getByText('Each traveller needs 2 lb of food and 3 gallons of water')).toBeVisible();

  await openTab(page, 'Map');
  await button(page, 'Terrain').click();
  await page.getByText('Salt flats').click();
  await button(page, 'Fill').click();
  for (const key of ['p', 'Enter']) await page.getByRole('application').press(key);
  await expect
    .poll(async () => {
      const { chunks, party } = (await table.view()).gm;
      return read(chunks, 'own', party.hex);
    })
    .toBe(1);
  await expect(page.getByText(/^Salt flats[.,]/)).toBeAttached();

  await openTab(page, 'Rules');
  await button(page, 'Change the rules').click();
  await button(page, 'Change Salt flats').click();
  await button(page, 'Remove').click();
  await expect(page.getByText(/^It is painted on \d+ hex/)).toBeVisible();
  await page.getByLabel('They become').selectOption('Moor');
  await button(page, 'Remove it').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  const { chunks, party } = (await table.view()).gm;
  expect(terrainAt(chunks, party.hex)).toBe('moor');
});
