import { readFile } from 'node:fs/promises';
import { fromMenu, openTab, pickEast, region, rolls, routeEast } from './testing/dashboard';
import { expect, test } from './testing/fixtures';
import { onScreen } from './testing/phones';
import { button, expectAccessible, quietCountry, sitAs } from './testing/playing';

test('the party keeps its own record, and its journey is told', async ({ openTable }) => {
  const table = await openTable();
  await quietCountry(table, 'plains');
  await table.send({ type: 'route.set', via: [] });
  const [{ page: gm }, { page: phone }, { page: screen }] = await Promise.all([
    table.gm(),
    table.phone({ viewport: { width: 360, height: 640 } }),
    table.screen(),
  ]);
  const save = async (page) => {
    await button(page.getByRole('dialog'), 'Save').click();
    await expect(page.getByRole('dialog')).toHaveCount(0);
  };
  await sitAs(phone, 'Brann');
  await button(phone, 'Journal').click();

  await test.step('a player writes for everyone, and for themselves', async () => {
    for (const [text, readers] of [
      ['I owe the guild 40 gp.', 'Only me'],
      ['<b>Wet</b> boots again.', 'Everyone'],
    ]) {
      await button(phone, 'Write in the journal').click();
      await phone.getByLabel('Your note').fill(text);
      await button(phone, readers).click();
      await save(phone);
      await expect(phone.getByRole('note').last()).toContainText(text);
    }
    await expectAccessible(phone);
  });

  await test.step('the GM names a place and leaves a lead there, from which a route is one tap', async () => {
    await button(gm, 'Inspect').click();
    await pickEast(gm, 2);
    await button(gm, 'Name it').click();
    await expect(gm.getByLabel('What the party calls it')).toBeFocused();
    await gm.keyboard.type('Boot Hill');
    await save(gm);
    await button(gm, 'Add a lead').click();
    await gm.getByLabel('A rumour or a loose end').fill('A bell rings under the hill.');
    await save(gm);
    await expect(region(gm, 'Hex')).toContainText('Boot Hill');
    await button(phone, 'Leads (1)').click();
    await expect(region(phone, 'Leads')).toContainText('2 hexes away');
    await openTab(gm, 'Journal');
    await expect(gm.getByRole('note')).toHaveText([/<b>Wet<.b> boots again/]);
    await button(gm, 'Leads (1)').click();
    await button(gm, 'Route there').click();
    await expect(region(phone, 'Leads')).toContainText('The route leads there');
  });

  await test.step('the shared screen tells the tale', async () => {
    await routeEast(table, 7);
    for (let day = 1; day <= 3; day++) {
      await rolls(table, 'Rhea', 15);
      await rolls(table, 'Brann', 15);
      await table.send({ type: 'day.resolve', turn: (await table.view()).gm.turn });
    }
    const tale = region(screen, 'Journey’s end');
    await expect(tale).toContainText(/\d+ miles in 3 days.*Brann.*found \d+ lb of food/);
    await expectAccessible(screen);

    // A roll at the gates puts the tale away for good.
    let retold = false;
    screen.on('request', (request) => (retold ||= request.url().includes('/tale')));
    await table.send({ type: 'call.make', wanted: 'persuasion' });
    await expect(region(screen, 'Called roll')).toBeVisible();
    await table.send({ type: 'call.put-away', call: (await table.view()).table.call.token });
    await expect(onScreen(screen, 'Brann')).toBeVisible();
    await expect(tale).toHaveCount(0);
    expect(retold).toBe(false);
  });

  await test.step('the report is one page, which holds no private note even when its writer saves it', async () => {
    await button(phone, 'Journal').click();
    await fromMenu(phone, 'Save', 'A game night’s report');
    const [file] = await Promise.all([phone.waitForEvent('download'), button(phone, 'Save the page').click()]);
    const html = await readFile(await file.path(), 'utf8');
    expect(html).toMatch(/<img src="data:image.jpeg[^]*&lt;b&gt;Wet[^]*A bell rings/);
    expect(html).not.toContain('the guild');
  });
});
