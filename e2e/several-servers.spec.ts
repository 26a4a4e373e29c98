import { seededRandom } from '@/lib/dice/random';
import { Browser, type Seat } from '@/server/testing/browser';
import { openTable, playDays, viewsOfStore } from '@/server/testing/play';
import { POSTGRES_BIN } from '@/server/testing/postgres';
import type { ServerProcess } from '@/server/testing/server-process';
import { expect, test } from './testing/hosts';

test.skip(!POSTGRES_BIN, 'PostgreSQL is not installed.');

const pin = ({ view }: Seat, text: string) => ({ type: 'pin.add', hex: view.table.party.hex, text }) as const;
const pins = ({ view }: Seat) => Object.values(view.table.pins).map(({ text }) => text);
const health = async ({ url }: ServerProcess) => (await fetch(`${url}/healthz`)).status;

/** The GM and one phone are on the first server. Another phone and the shared screen are on the second. */
async function splitTable(first: ServerProcess, second: ServerProcess) {
  const table = await openTable(first.url);
  const [near, far] = [await table.player(0), await table.player(1, second.url)];
  const screen = await new Browser(second.url).join({ as: 'screen', code: table.code });
  async function expectAllInStep() {
    const views = viewsOfStore(await table.stored(), [near.browser, far.browser]);
    await expect
      .poll(() => [table.gm.view, near.seat.view, far.seat.view, screen.view])
      .toEqual([views.gm, views.player(near.browser), views.player(far.browser), views.screen]);
  }
  return { ...table, near, far, screen, expectAllInStep };
}

let first: ServerProcess;
let second: ServerProcess;

test.beforeEach(async ({ sites, serve }) => {
  const site = await sites.add('postgresql');
  // Started together, they race to make the tables.
  [first, second] = await Promise.all([serve(site), serve(site)]);
});

test('racing commands are put in one order, and every device ends the same', async () => {
  const { gm, near, far, expectAllInStep } = await splitTable(first, second);
  const texts = Array.from({ length: 80 }, (_, i) => `pin ${i}`);
  const racing = texts.map((text, i) => (i % 2 ? near : far).seat.must(pin(gm, text)));
  await Promise.all([...racing, playDays(gm, 3, seededRandom(1))]);
  await expectAllInStep();
  expect(pins(gm).sort()).toEqual(texts.sort());

  const twin = await near.browser.at(second.url).join({ as: 'player', code: gm.view.table.room.code });
  const doubled = [near.seat, twin].map((seat) => seat.send(pin(gm, 'once'), 'the-same-tap'));
  expect(await Promise.all(doubled)).toEqual([{ ok: true }, { ok: true }]);
  expect(pins(twin).filter((text) => text === 'once')).toHaveLength(1);
});

test('of two phones that reach for one seat through different servers, one gets it', async () => {
  const { code, travellers } = await openTable(first.url);
  const phones = await Promise.all([first, second].map(({ url }) => new Browser(url).join({ as: 'player', code })));
  for (const traveller of travellers) {
    const answers = await Promise.all(phones.map((phone) => phone.send({ type: 'seat.claim', traveller })));
    expect(answers.map((answer) => (answer.ok ? 'ok' : answer.code)).sort()).toEqual(['ok', 'taken']);
    await phones[answers.findIndex(({ ok }) => ok)]!.must({ type: 'seat.leave', traveller });
  }
});

test('a removal, a new code, a sign-out and a deletion take effect on the other server', async () => {
  const { gm, near, far, screen, account, id, code, path } = await splitTable(first, second);
  await gm.must({ type: 'player.remove', traveller: far.traveller });
  await expect.poll(() => far.seat.refusal?.message).toMatch('removed');

  await gm.must({ type: 'room.recode' });
  await expect.poll(() => screen.refusal?.code).toBe('missing');
  expect(screen.view.table.room.code).toBe(code);
  const newcomer = await new Browser(second.url).join({ as: 'player', code: gm.view.table.room.code });

  const other = await account.found();
  const tablet = await account.at(second.url).join({ as: 'gm', campaign: other.id });
  await account.api('DELETE', path);
  await expect.poll(() => [near.seat.refusal?.code, newcomer.refusal?.code]).toEqual(['missing', 'missing']);
  await expect(account.at(second.url).join({ as: 'gm', campaign: id })).rejects.toThrow('deleted');
  await account.api('POST', '/api/sign-out');
  await expect.poll(() => tablet.refusal?.message).toMatch('signed out');
});

test('when one server is killed play goes on, its phones show as away, and they carry on through the other', async () => {
  const { gm, far, id } = await splitTable(first, second);
  const isOnline = () => gm.view.table.roster[far.traveller]!.online;
  await expect.poll(isOnline).toBe(true);
  const unanswered = far.seat.send(pin(gm, 'mid-tap'), 'mid-tap').catch(() => {});
  await second.stop('SIGKILL');
  await unanswered;
  await playDays(gm, 2, seededRandom(1));
  await expect.poll(isOnline, { timeout: 60_000 }).toBe(false);

  const back = await far.browser.at(first.url).join({ as: 'player', campaign: id });
  expect(await back.send(pin(gm, 'mid-tap'), 'mid-tap')).toEqual({ ok: true });
  expect([pins(back), back.view.table.day.number]).toEqual([['mid-tap'], 3]);
  await expect.poll(isOnline).toBe(true);
});

test('while PostgreSQL is away commands are refused and nothing moves, and then play goes on', async ({ sites }) => {
  const { gm, far, expectAllInStep } = await splitTable(first, second);
  await gm.must(pin(gm, 'before'));
  await expectAllInStep();
  const postgres = await sites.postgres();

  await postgres.stop();
  for (const seat of [gm, far.seat]) {
    const message = expect.stringContaining('could not reach its database');
    expect(await seat.send(pin(gm, 'during'))).toEqual({ ok: false, code: 'unavailable', message });
    expect(pins(seat)).toEqual(['before']);
  }
  expect([await health(first), await health(second)]).toEqual([503, 503]);

  await postgres.start();
  for (const server of [first, second]) await expect.poll(() => health(server)).toBe(200);
  await far.seat.must(pin(gm, 'after'));
  await playDays(gm, 1, seededRandom(1));
  await expectAllInStep();
  expect(pins(gm).sort()).toEqual(['after', 'before']);
});
