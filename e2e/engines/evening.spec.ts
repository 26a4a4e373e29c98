import { writeFileSync } from 'node:fs';
import { Browser, PASSWORD } from '@/server/testing/browser';
import { SCREENS } from '../testing/device';
import { expect, test } from '../testing/hosts';
import { firefox } from './firefox';
import { Tab, type Engine } from './tab';
import { webkit } from './webkit';

const SCRIPT = {
  name: 'Griffons',
  glyph: 'griffin-symbol',
  clue: '',
  sign: 'A long brown feather spins down the wind.',
  sighting: 'Three boulders on the skyline, and one of them turns its head.',
  readAloud: 'They shake out their wings.',
};

/** How many colours the map has once it has settled. Plain fills, with no painted tiles, would have few. */
function coloursOfMap() {
  const map = document.querySelector<HTMLCanvasElement>('canvas[data-settled=true]');
  return map
    ? new Set(new Uint32Array(map.getContext('2d').getImageData(0, 0, map.width, map.height).data.buffer)).size
    : 0;
}

function finishMotions() {
  for (const motion of document.getAnimations()) if (motion.effect.getTiming().iterations < Infinity) motion.finish();
}

let engine: Engine | undefined;
test.afterEach(() => engine?.close());

for (const [name, start] of Object.entries({ Firefox: firefox, WebKit: webkit })) {
  test(`a GM, a phone and the shared screen play through a reveal and a reconnect in ${name}`, async ({
    sites,
    serve,
  }, testInfo) => {
    const server = await serve(await sites.add('embedded'));
    engine = await start();
    const url = server.url.replace('127.0.0.1', engine.host);
    const open = async (kind: keyof typeof SCREENS) => new Tab(await engine.open(SCREENS[kind].viewport));
    const tabs = { gm: await open('gm'), phone: await open('phone'), screen: await open('screen') };
    const { gm, phone, screen } = tabs;
    async function picture(moment: string) {
      for (const [kind, tab] of Object.entries(tabs)) {
        await tab.driver.evaluate(finishMotions);
        writeFileSync(testInfo.outputPath(`${moment}-${kind}.png`), await tab.driver.screenshot());
      }
    }

    await test.step('the GM starts a campaign, and the others join', async () => {
      await gm.visit(url);
      await gm.tap('Run a game');
      await gm.type('username', 'Wren');
      await gm.type('new-password', PASSWORD);
      await gm.tap('Sign up');
      await gm.tap('Start the campaign');
      await gm.shows('Day 1');
    });
    const account = new Browser(server.url);
    await account.api('POST', '/api/sign-in', { name: 'Wren', password: PASSWORD });
    const [{ id }] = (await account.api('GET', '/api/campaigns')).campaigns;
    const backstage = await account.join({ as: 'gm', campaign: id });
    const { code } = backstage.view.table.room;

    await test.step('the phone rolls, and the maps are painted', async () => {
      await screen.visit(`${url}/s/${code}`);
      await phone.visit(`${url}/r/${code}`);
      await phone.tap('Dov');
      await phone.tap('Join as Dov');
      await phone.tap('Roll');
      await phone.shows('The GM has it');
      for (const { driver } of [gm, screen])
        await expect.poll(() => driver.evaluate(coloursOfMap)).toBeGreaterThan(2000);
      await picture('dawn');
    });

    await test.step('the shared screen keeps itself awake', async () => {
      const isAwake = () =>
        document.querySelector('video')?.currentTime > 0 ||
        (navigator.wakeLock?.request().then(Boolean, () => false) ?? false);
      await expect.poll(() => screen.driver.evaluate(isAwake)).toBe(true);
    });

    await test.step('the GM reveals an encounter', async () => {
      // A party that is taken by surprise gets no vote, so the Scout rolls well.
      const { roster, turn } = backstage.view.table;
      const scout = Object.values(roster).find(({ name }) => name === 'Pip');
      await backstage.must({ type: 'check.roll', traveller: scout.id, turn, total: 25 });
      await backstage.must({ type: 'encounter.call', script: SCRIPT });
      await backstage.must({ type: 'encounter.reveal', stage: 'sign' });
      for (const tab of [phone, screen]) await tab.shows(SCRIPT.sign);
      expect(await phone.text()).not.toContain(SCRIPT.sighting);
      await gm.tap('Reveal the sighting');
      for (const tab of [phone, screen]) await tab.shows(SCRIPT.sighting);
    });

    await test.step('a vote that is cast while the server is away arrives when it is back', async () => {
      await server.stop();
      for (const tab of [gm, phone, screen]) await tab.shows('Offline');
      await phone.tap('Watch');
      await phone.shows('Your tap is kept');
      await picture('offline');
      await server.start();
      for (const tab of [gm, phone, screen]) await tab.lacks('Offline.');
      const votes = () => [...document.querySelectorAll('[role=img]')].map((each) => each.getAttribute('aria-label'));
      await expect.poll(() => screen.driver.evaluate(votes)).toContain('1 vote: Dov');
      await gm.tap('Reveal the name');
      for (const tab of [phone, screen]) await tab.shows(SCRIPT.name);
      await picture('named');
    });

    for (const tab of [gm, phone, screen]) expect(await tab.faults()).toEqual([]);
  });
}
