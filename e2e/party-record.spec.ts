import { readFile } from 'node:fs/promises';
import { fromMenu, openTab, pickEast, region, rolls, routeEast } from './testing/dashboard';
import { expect, test } from './testing/fixtures';
import { button, expectAccessible, quietCountry, sitAs } from './testing/playing';

const SHOT = (page, name) => page.screenshot({ path: `/tmp/record-${name}.png`, animations: 'disabled' }); // SHOT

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
      await SHOT(phone, 'write');
      await save(phone);
      await expect(phone.getByRole('note').last()).toContainText(text);
    }
    await expectAccessible(phone);
    await SHOT(phone, 'journal');
  });

  await test.step('the GM names a place and leaves a lead there, from which a route is one tap', async () => {
    await pickEast(gm, 2);
    await button(gm, 'Name it').click();
    await gm.getByLabel('What the party calls it').fill('Boot Hill');
    await save(gm);
    await button(gm, 'Add a lead').click();
    await gm.getByLabel('A rumour or a loose end').fill('A bell rings under the hill.');
    await save(gm);
    await expect(region(gm, 'Hex')).toContainText('Boot Hill');
    await SHOT(gm, 'hex');
    await button(phone, 'Leads (1)').click();
    await expect(region(phone, 'Leads')).toContainText('2 hexes away');
    await SHOT(phone, 'leads');
    await openTab(gm, 'Journal');
    await expect(gm.getByRole('note')).toHaveText([/<b>Wet<.b> boots again/]);
    await button(gm, 'Leads (1)').click();
    await button(gm, 'Route there').click();
    await expect(region(phone, 'Leads')).toContainText('The route leads there');
    await SHOT(gm, 'gmleads');
  });

  await test.step('the shared screen tells the tale', async () => {
    await routeEast(table, 8);
    await table.send({ type: 'stores.set', food: 0 });
    await rolls(table, 'Brann', 30);
    for (let view; (view = await table.view()).table.day.waiting !== 'arrived';)
      await table.send({ type: 'day.resolve', turn: view.gm.turn });
    await expect(region(screen, 'Journey’s end')).toContainText(/\d+ miles in \d+ days.*Brann.*found \d+ lb of food/);
    await expectAccessible(screen);
    await screen.waitForTimeout(2500); // SHOT
    await SHOT(screen, 'tale');
    await button(gm, 'Days').click(); // SHOT
    await SHOT(gm, 'gmdays');
  });

  await test.step('the report is one page, which holds no private note even when its writer saves it', async () => {
    await fromMenu(phone, 'Save', 'A game night’s report');
    await SHOT(phone, 'dialog');
    const [file] = await Promise.all([phone.waitForEvent('download'), button(phone, 'Save the page').click()]);
    const html = await readFile(await file.path(), 'utf8');
    expect(html).toMatch(/<img src="data:image.jpeg[^]*&lt;b&gt;Wet[^]*A bell rings/);
    expect(html).not.toContain('the guild');
    const p = await gm.context().newPage();
    await p.setContent(html);
    await p.screenshot({ path: '/tmp/record-report.png', fullPage: true });
    console.log(html.length); // SHOT
  });
});
