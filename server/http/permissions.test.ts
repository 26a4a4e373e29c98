import { expect, test } from 'vitest';
import { noting } from '@/lib/commands/testing/entries';
import { Browser } from '../testing/browser';
import { openTable } from '../testing/play';
import { SAMPLE_TABLE } from '../testing/sample-commands';
import { testServers } from '../testing/servers';
import { allow } from './access';
import { ROUTES } from './routes';

const server = await testServers().start('embedded');

const GM = ['the GM'];
const ACCOUNTS = [...GM, 'another GM'];
const TABLE = [...GM, 'a player', 'the shared screen'];
const ANYONE = [...TABLE, 'another GM', 'a removed player', 'a stranger'];

const MAY = {
  'GET /healthz': ANYONE,
  'GET /api/me': ANYONE,
  'POST /api/sign-up': ANYONE,
  'POST /api/sign-in': ANYONE,
  'POST /api/sign-out': ANYONE,
  'GET /api/rooms/:code': ANYONE,
  'POST /api/sign-out-everywhere': ACCOUNTS,
  'POST /api/password': ACCOUNTS,
  'DELETE /api/account': ACCOUNTS,
  'GET /api/campaigns': ACCOUNTS,
  'POST /api/campaigns': ACCOUNTS,
  'POST /api/import': ACCOUNTS,
  'DELETE /api/campaigns/:campaign': GM,
  'POST /api/campaigns/:campaign/bring-back': GM,
  'GET /api/campaigns/:campaign/export': GM,
  'GET /api/campaigns/:campaign/backups': GM,
  'GET /api/campaigns/:campaign/backups/:backup': GM,
  'POST /api/campaigns/:campaign/backups/:backup/restore': GM,
  'GET /api/campaigns/:campaign/journal': TABLE,
  'GET /api/campaigns/:campaign/journal.md': TABLE,
  'GET /api/campaigns/:campaign/jottings': TABLE,
  'GET /api/campaigns/:campaign/writings': TABLE,
  'GET /api/campaigns/:campaign/at-home': TABLE,
  'GET /api/campaigns/:campaign/writers': GM,
  'GET /api/campaigns/:campaign/volumes': TABLE,
  'GET /api/campaigns/:campaign/tale': TABLE,
  'GET /api/campaigns/:campaign/report': TABLE,
  'GET /api/campaigns/:campaign/hexes/:hex': TABLE,
  'GET /api/campaigns/:campaign/prepared': GM,
  'GET /api/campaigns/:campaign/prepared/built-in': GM,
  'GET /api/campaigns/:campaign/creatures': GM,
  'GET /api/campaigns/:campaign/key': GM,
  'GET /api/campaigns/:campaign/key.zip': GM,
  'GET /api/campaigns/:campaign/key/marks': GM,
  'GET /api/campaigns/:campaign/key/search': GM,
  'GET /api/campaigns/:campaign/key/entries': GM,
  'GET /api/campaigns/:campaign/movers': GM,
  'GET /api/campaigns/:campaign/regions': GM,
  'GET /api/campaigns/:campaign/whole-map': GM,
  'GET /api/campaigns/:campaign/address': GM,
  'PUT /api/campaigns/:campaign/address': GM,
  'GET /api/campaigns/:campaign/swaps': GM,
  'GET /api/campaigns/:campaign/tables/:table': GM,
  'GET /api/campaigns/:campaign/preview': GM,
  'POST /api/campaigns/:campaign/images': GM,
  // The table sees a picture only while the GM is showing it.
  'GET /api/campaigns/:campaign/images/:image': GM,
  'GET /api/campaigns/:campaign/known-image': TABLE,
  'GET /api/campaigns/:campaign/known-map': TABLE,
  'GET /api/campaigns/:campaign/forecast/proposals': TABLE,
  'POST /api/campaigns/:campaign/forecast/routes': TABLE,
  'POST /api/campaigns/:campaign/forecast/roles': TABLE,
  'POST /api/campaigns/:campaign/forecast/trial': GM,
};

const [table, other] = [await openTable(server.url), await openTable(server.url)];
const [player, removed] = [await table.player(0), await table.player(1)];
const screen = new Browser(server.url);
await screen.join({ as: 'screen', code: table.code });
await table.gm.must({ type: 'player.remove', traveller: removed.traveller });
await table.gm.must({ type: 'tables.add', tables: [SAMPLE_TABLE] });
await server.services.backups.write(table.id);

const PARAMS = {
  campaign: table.id,
  code: table.code,
  hex: table.gm.view.gm.party.hex,
  table: Object.keys(table.gm.view.gm.tables)[0],
  backup: (await server.services.backups.list(table.id))[0].id,
  image: 'picture',
};

/** Those who have been given the code still have it. */
const CALLERS = {
  'a stranger': { browser: new Browser(server.url) },
  'a removed player': { browser: removed.browser, code: table.code },
  'another GM': { browser: other.account, owner: other },
  'the shared screen': { browser: screen, code: table.code },
  'a player': { browser: player.browser, code: table.code },
  'the GM': { browser: table.account, owner: table },
};

/** Whether the caller gets past the door as any audience. A route may then still find fault with an empty body. */
async function getsIn({ browser, code, owner }, method, path) {
  for (const as of ['gm', 'player', 'screen']) {
    if (owner) {
      const { id } = await server.services.store.accounts.named(owner.name);
      browser.cookies.set('hexmarch_session', await server.services.sessions.start(id));
    }
    const address = `${path.replace(/:(\w+)/g, (_, name) => PARAMS[name])}?${new URLSearchParams({ as, code: code ?? '' })}`;
    const response = await browser.fetch(method, address);
    const text = await response.text();
    expect(response.status, `${method} ${path}`).toBeLessThan(500);
    if (response.status !== 403 && !text.includes('No room has that code')) return true;
  }
  return false;
}

test('every route is listed here, and begins with a guard', () => {
  const firsts = new Map(ROUTES.routes.toReversed().map(({ method, path, handler }) => [`${method} ${path}`, handler]));
  expect([...firsts.keys()].sort()).toEqual(Object.keys(MAY).sort());
  for (const [route, first] of firsts) expect(Object.values(allow), route).toContain(first);
});

test.each(Object.entries(MAY))('%s is for %j', async (route, may) => {
  const [method, path] = route.split(' ');
  const letIn = [];
  for (const [name, caller] of Object.entries(CALLERS)) if (await getsIn(caller, method, path)) letIn.push(name);
  expect(letIn.sort()).toEqual(may.toSorted());
});

test('a player who says that they are the GM, or has another room’s code, is refused', async () => {
  const at = `${table.path}/hexes/${PARAMS.hex}`;
  expect((await player.browser.fetch('GET', `${at}?as=gm`)).status).toBe(403);
  expect((await new Browser(server.url).fetch('GET', `${at}?as=player&code=${other.code}`)).status).toBe(404);
});

test('the GM’s note on a hex is in no reply to the table', async () => {
  const at = `${table.path}/hexes/${PARAMS.hex}`;
  const gm = await table.account.join({ as: 'gm', campaign: table.id });
  await gm.must(noting(Number(PARAMS.hex), 'The well is poisoned'));
  const replies = [
    await table.account.api('GET', `${at}?as=screen`),
    await player.browser.api('GET', `${at}?as=player`),
  ];
  expect(JSON.stringify(replies)).not.toContain('poisoned');
  expect((await table.account.api('GET', `${table.path}/key/search?as=gm&search=poisoned`)).hits).toHaveLength(1);
});
