import { randomBytes } from 'node:crypto';
import { describe, expect, onTestFinished, test } from 'vitest';
import { noting } from '@/lib/commands/testing/entries';
import { seededRandom } from '@/lib/dice/random';
import { LIMITS } from '@/lib/input/limits';
import { redoing, undoing } from '@/lib/protocol/rewinds';
import { openTable, playDays } from './testing/play';
import { testServers } from './testing/servers';
import { DATABASE_KINDS } from './testing/sites';

const servers = testServers();

/** A random table of about so many kilobytes, which hardly compress. */
const tableOf = (kilobytes) => ({
  name: 'Rumours',
  dice: '1d1000',
  rows: Array.from({ length: kilobytes / 4 }, (_, i) => ({
    from: i,
    to: i,
    text: randomBytes(3000).toString('base64'),
  })),
});
const add = (gm, kilobytes) => gm.send({ type: 'tables.add', tables: [tableOf(kilobytes)] });

function lowering(limits) {
  const usual = { ...LIMITS };
  Object.assign(LIMITS, limits);
  onTestFinished(() => void Object.assign(LIMITS, usual));
}

describe.each(DATABASE_KINDS)('on the %s database, with a quota of 2 MB', async (kind) => {
  const { url, services } = await servers.start(kind, { ACCOUNT_QUOTA_MB: '2' });
  const FULL = { code: 'too-many', message: expect.stringContaining('at most 2 MB') };

  // A table that is added is stored twice: once as it stands, and once in the undo history.
  test('an account is refused whatever would take it past, until it deletes a campaign', async () => {
    const { account, gm, path } = await openTable(url);
    expect(await add(gm, 600)).toEqual({ ok: true });
    const exported = await account.download(`${path}/export`);
    const second = await account.found();
    const seat = await account.join({ as: 'gm', campaign: second.id });
    expect(await add(seat, 600)).toMatchObject(FULL);
    await expect(account.api('POST', '/api/import', exported)).rejects.toMatchObject(FULL);
    await expect(account.api('POST', `${path}/images`, Buffer.alloc(1e6))).rejects.toMatchObject(FULL);
    expect(await add((await openTable(url)).gm, 600)).toEqual({ ok: true });

    await account.api('DELETE', path);
    expect(await add(seat, 600)).toEqual({ ok: true });
    await account.api('POST', `${path}/bring-back`);
    await expect(account.found()).rejects.toMatchObject(FULL);
    expect(await seat.send({ type: 'table.remove', id: Object.keys(seat.view.gm.tables)[0] })).toEqual({ ok: true });
  });

  test('entries stop at the limit on a campaign’s text, where a day can still be played and an entry removed', async () => {
    const { id, account, gm, path } = await openTable(url);
    expect(await add(gm, 400)).toEqual({ ok: true });
    lowering({ campaignTextBytes: (await services.store.sizes.of(id)).text + 60_000 });
    const { hex } = gm.view.gm.party;
    const long = 'x'.repeat(40_000);
    await gm.must(noting(hex, long));
    expect(await gm.send(noting(hex + 1, long))).toMatchObject({ code: 'too-large' });
    await playDays(gm, 1, seededRandom(1));
    const { entries } = await account.api('GET', `${path}/key/entries?as=gm&hex=${hex}`);
    await gm.must({ type: 'entry.remove', id: entries.find(({ entry }) => entry.text === long).id });
  });

  test('small edits of a large table’s use store little', async () => {
    const { id, gm } = await openTable(url);
    await add(gm, 600);
    const before = await services.store.sizes.of(id);
    for (let edits = 0; edits < 20; edits++) {
      const use = { for: 'encounters', terrains: [], regions: [], mode: edits % 2 ? 'beside' : 'instead' };
      await gm.must({ type: 'table.edit', id: Object.keys(gm.view.gm.tables)[0], use });
    }
    expect((await services.store.sizes.of(id)).undo - before.undo).toBeLessThan(20 * 1000);
  });

  test('undoing and redoing a large step over and over stores no more than the limit, and still works', async () => {
    lowering({ undoBytes: 800_000, savedUndoBytes: 400_000 });
    const { id, gm } = await openTable(url);
    await add(gm, 200);
    for (let times = 0; times < 10; times++) {
      await gm.must(undoing(gm.view.gm.history, 'step'));
      await gm.must(redoing(gm.view.gm.history));
    }
    expect((await services.store.sizes.of(id)).undo).toBeLessThan(900_000);
  });
});
