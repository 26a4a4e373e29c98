import { describe, expect, test, vi } from 'vitest';
import { seededRandom } from '@/lib/dice/random';
import { redoing, undoing } from '@/lib/protocol/rewinds';
import { Browser } from '../testing/browser';
import { openTable, playDays, viewsOfStore } from '../testing/play';
import { testServers } from '../testing/servers';
import { DATABASE_KINDS } from '../testing/sites';

const servers = testServers();
const pins = ({ view }) => Object.values(view.table.pins).map(({ text }) => text);
const pin = ({ view }, text) => ({ type: 'pin.add', hex: view.table.party.hex, text });

describe.each(DATABASE_KINDS)('on the %s database', async (kind) => {
  let server = await servers.start(kind);

  test('patches leave every device showing what the store holds, and a restart changes none of it', async () => {
    const table = await openTable(server.url, { ruleset: 'expedition' });
    const { browser, seat } = await table.player(0);
    const screen = await new Browser(server.url).join({ as: 'screen', code: table.code });
    await playDays(table.gm, 6, seededRandom(1), true);
    await table.gm.must(undoing(table.gm.view.gm.history, 'day'));
    await table.gm.must(pin(table.gm, 'last'));
    for (const device of [seat, screen]) await device.until(() => pins(device).includes('last'));

    const views = viewsOfStore(await table.stored(), [browser]);
    expect([table.gm.view, seat.view, screen.view]).toEqual([views.gm, views.player(browser), views.screen]);

    await server.stop();
    server = await servers.start(server.site);
    expect((await browser.at(server.url).join({ as: 'player', campaign: table.id })).view).toEqual(seat.view);
    expect((await table.account.at(server.url).join({ as: 'gm', campaign: table.id })).view).toEqual(table.gm.view);
  });

  test('a command sent again under its id is done once, even after a restart', async () => {
    const { gm, account, id } = await openTable(server.url);
    const resolve = { type: 'day.camp', turn: gm.view.gm.turn };
    const sent = [pin(gm, 'once'), pin(gm, 'once'), resolve, resolve].map((command) =>
      gm.send(command, command.type.replace('.', '-')),
    );
    expect(await Promise.all(sent)).toEqual(Array(4).fill({ ok: true }));
    expect(await gm.send(resolve, 'another')).toMatchObject({ code: 'stale' });

    await server.stop();
    server = await servers.start(server.site);
    const again = await account.at(server.url).join({ as: 'gm', campaign: id });
    expect(await again.send(pin(gm, 'once'), 'pin-add')).toEqual({ ok: true });
    expect(await again.send(resolve, 'day-camp')).toEqual({ ok: true });
    expect(pins(again)).toEqual(['once']);
  });

  test('a command that changed nothing, or was refused, does not take effect when it is sent again', async () => {
    const { gm } = await openTable(server.url);
    await gm.must({ type: 'stores.set', food: 10 });
    await gm.send({ type: 'stores.set', food: 10 }, 'idle');
    expect(await gm.send(redoing(gm.view.gm.history), 'early')).toMatchObject({ code: 'not-now' });
    await gm.must({ type: 'stores.set', food: 20 });
    await gm.must({ type: 'stores.set', food: 30 });
    await gm.must(undoing(gm.view.gm.history, 'step'));
    expect(await gm.send({ type: 'stores.set', food: 10 }, 'idle')).toEqual({ ok: true });
    expect(await gm.send(redoing(gm.view.gm.history), 'early')).toMatchObject({ code: 'not-now' });
    expect(gm.view.table.supplies.food).toBe(20);
  });

  test('one sender’s command id does not hide another’s command', async () => {
    const table = await openTable(server.url);
    const { seat } = await table.player(0);
    await table.gm.send(pin(seat, 'the GM’s'), 'same');
    await seat.send(pin(seat, 'the player’s'), 'same');
    expect(pins(seat).sort()).toEqual(['the GM’s', 'the player’s']);
  });

  test('a commit that lands while its answer is lost counts once', async () => {
    const { gm } = await openTable(server.url);
    const { ledger } = server.services.store;
    const { commit } = ledger;
    vi.spyOn(ledger, 'commit').mockImplementationOnce(async (...given) => {
      await commit(...given);
      throw new Error('connection reset');
    });
    expect(await gm.send(pin(gm, 'landed'))).toEqual({ ok: true });
    expect(pins(gm)).toEqual(['landed']);
  });

  test('a secret change sends the table nothing at all', async () => {
    const table = await openTable(server.url);
    const { seat } = await table.player(0);
    const heard = seat.patches;
    await table.gm.must({ type: 'settings.set', danger: 25 });
    await seat.must(pin(seat, 'after'));
    expect(seat.patches).toBe(heard + 1);
  });

  test('undo reaches back 500 steps, and is refused kindly beyond what is kept', async () => {
    const { gm } = await openTable(server.url);
    for (let food = 1; food <= 550; food++) await gm.must({ type: 'stores.set', food });
    for (let undone = 0; undone < 500; undone++) await gm.must(undoing(gm.view.gm.history, 'step'));
    expect(gm.view.table.supplies.food).toBe(50);
    expect(await gm.send(undoing(gm.view.gm.history, 'step'))).toMatchObject({ code: 'not-now' });
  });

  test('changes that are outside undo take up none of its room, even in an imported copy', async () => {
    const { gm, account, path } = await openTable(server.url);
    await gm.must({ type: 'stores.set', food: 1 });
    await gm.must({ type: 'stores.set', food: 2 });
    await gm.must({ type: 'stores.set', food: 3 });
    await gm.must(undoing(gm.view.gm.history, 'step'));
    for (let i = 0; i < 560; i++) await gm.must({ type: 'room.lock', locked: i % 2 === 0 });

    const { id } = await account.api('POST', '/api/import', await account.download(`${path}/export`));
    const ofCopy = await account.join({ as: 'gm', campaign: id });
    for (let i = 0; i < 50; i++) await ofCopy.must({ type: 'room.lock', locked: i % 2 === 0 });
    for (const seat of [gm, ofCopy]) {
      await seat.must({ type: 'history.redo', step: seat.view.gm.history.redo.step });
      expect(seat.view.table.supplies.food).toBe(3);
      for (let i = 0; i < 2; i++) await seat.must(undoing(seat.view.gm.history, 'step'));
      expect(seat.view.table.supplies.food).toBe(1);
    }
  });

  test('the roster shows which phones are connected', async () => {
    const table = await openTable(server.url);
    const { seat, traveller } = await table.player(0);
    await table.gm.until(({ view }) => view.table.roster[traveller].online);
    seat.close();
    await table.gm.until(({ view }) => !view.table.roster[traveller].online);
    expect(table.gm.view.table.roster[traveller].seated).toBe(true);
  });

  test('a new code drops whoever has no seat before they can see it', async () => {
    const table = await openTable(server.url);
    const { seat, browser } = await table.player(0);
    const onlooker = await new Browser(server.url).join({ as: 'player', code: table.code });
    const screen = await new Browser(server.url).join({ as: 'screen', code: table.code });
    const ownScreen = await table.account.join({ as: 'screen', code: table.code });
    await table.gm.must({ type: 'room.recode' });
    const { code } = table.gm.view.table.room;

    for (const dropped of [onlooker, screen]) {
      await dropped.until(({ socket }) => !socket.connected);
      expect([dropped.refusal.code, dropped.view.table.room.code]).toEqual(['missing', table.code]);
    }
    for (const kept of [seat, ownScreen]) await kept.until(({ view }) => view.table.room.code === code);
    await browser.join({ as: 'player', code: table.code, campaign: table.id });
    await new Browser(server.url).join({ as: 'player', code: ` ${code.slice(0, 3)}-${code.slice(3)}`.toLowerCase() });
    await expect(new Browser(server.url).join({ as: 'player', code: table.code, campaign: table.id })).rejects.toThrow(
      'No room has that code',
    );
  });

  test('a locked room lets its own screen back in, and no other', async () => {
    const { gm, code } = await openTable(server.url);
    const television = new Browser(server.url);
    (await television.join({ as: 'screen', code })).close();
    await gm.must({ type: 'room.lock', locked: true });
    await television.join({ as: 'screen', code });
    await expect(new Browser(server.url).join({ as: 'screen', code })).rejects.toThrow('locked');
  });

  test('a table leaves memory once nobody has been at it for a while', async () => {
    const fresh = await servers.start(kind);
    const { tables } = fresh.services;
    const [left] = [await openTable(fresh.url), await openTable(fresh.url)];
    left.gm.close();
    await expect.poll(async () => (await tables.get(left.id)).audience.guests).toEqual([]);
    await tables.sweep();
    expect(tables.count).toBe(2);
    await tables.sweep(Date.now() + 3_600_000);
    expect(tables.count).toBe(1);
    expect((await left.account.join({ as: 'gm', campaign: left.id })).view).toEqual(left.gm.view);
  });

  test('stopping finishes and answers the commands that it has taken', async () => {
    const stopping = await servers.start(kind);
    const table = await openTable(stopping.url);
    const { ledger } = stopping.services.store;
    const { commit } = ledger;
    vi.spyOn(ledger, 'commit').mockImplementationOnce(async (...given) => {
      void stopping.stop();
      await vi.waitFor(() => expect(fetch(stopping.url)).rejects.toThrow());
      return commit(...given);
    });
    expect(await table.gm.send(pin(table.gm, 'in flight'))).toEqual({ ok: true });
    await stopping.stop();
    const next = await servers.start(stopping.site);
    expect(pins(await table.account.at(next.url).join({ as: 'gm', campaign: table.id }))).toEqual(['in flight']);
  });
});
