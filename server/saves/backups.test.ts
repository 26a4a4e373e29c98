import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { noting } from '@/lib/commands/testing/entries';
import { seededRandom } from '@/lib/dice/random';
import { undoing } from '@/lib/protocol/rewinds';
import { Browser, PASSWORD } from '../testing/browser';
import { documentOf, openTable, playDays } from '../testing/play';
import { testServers } from '../testing/servers';
import { DATABASE_KINDS } from '../testing/sites';
import { backUpPlayed, eraseExpired } from '../upkeep';
import { crowdedOut, thinnedOut } from './thinning';

const servers = testServers();
const backupsOf = async ({ account, path }) => (await account.api('GET', `${path}/backups`)).backups;

describe.each(DATABASE_KINDS)('on the %s database', async (kind) => {
  const { url, services, site } = await servers.start(kind);

  /** Moves one of a campaign's times into the past. */
  const age = ({ id }, column, by) =>
    services.store.database.query(`update campaigns set ${column} = ${column} - interval '${by}' where id = $1`, [id]);

  test('a backup is the export, and is written when play pauses, or has gone on for long, and not otherwise', async () => {
    const table = await openTable(url);
    const countAfterUpkeep = async () => (await backUpPlayed(services), (await backupsOf(table)).length);
    expect([await countAfterUpkeep(), await countAfterUpkeep()]).toEqual([1, 1]);

    await playDays(table.gm, 1, seededRandom(1));
    expect(await countAfterUpkeep()).toBe(1);
    await age(table, 'backed_up_to', '31 minutes');
    expect(await countAfterUpkeep()).toBe(2);

    await table.gm.must(noting(table.gm.view.gm.party.hex, 'Prepared'));
    for (const column of ['played_at', 'backed_up_to']) await age(table, column, '6 minutes');
    expect([await countAfterUpkeep(), await countAfterUpkeep()]).toEqual([3, 3]);

    const [newest] = await backupsOf(table);
    expect(newest.day).toBe(2);
    expect(documentOf(await table.account.download(`${table.path}/backups/${newest.id}`))).toEqual(
      await table.stored(),
    );
  });

  test('restoring takes the table back, keeps the present door, and can itself be taken back', async () => {
    const table = await openTable(url);
    const { gm, account, path } = table;
    const [stays, goes] = [await table.player(0), await table.player(1)];
    await playDays(gm, 2, seededRandom(1));
    await services.backups.write(table.id);
    const then = gm.view.gm;
    await playDays(gm, 3, seededRandom(2));
    await gm.must(noting(gm.view.gm.party.hex, 'Later'));
    await gm.must({ type: 'player.remove', traveller: goes.traveller });
    await gm.must({ type: 'room.recode' });
    const { code } = gm.view.table.room;

    await account.api('POST', `${path}/backups/${(await backupsOf(table))[0].id}/restore`);
    for (const seat of [gm, stays.seat]) await seat.until(({ view }) => view.table.day.number === 3);
    expect([gm.view.gm, gm.view.table.room.code]).toEqual([then, code]);
    expect((await account.api('GET', `${path}/journal`)).days).toHaveLength(2);
    const later = async () => (await account.api('GET', `${path}/key/search?as=gm&search=note+later`)).hits;
    expect(await later()).toEqual([]);
    await expect(goes.browser.join({ as: 'player', code })).rejects.toThrow('removed');
    await gm.must(undoing(gm.view.gm.history, 'day'));
    expect(gm.view.table.day.number).toBe(2);

    await account.api('POST', `${path}/backups/${(await backupsOf(table))[0].id}/restore`);
    await gm.until(({ view }) => view.table.day.number === 6);
    expect(await later()).toHaveLength(1);
  });

  test('a deleted campaign closes its room, comes back whole within 30 days, and is erased after', async () => {
    const table = await openTable(url);
    const { account, path, code } = table;
    const { seat } = await table.player(0);
    const before = await table.stored();
    const listed = async () => (await eraseExpired(services), (await account.api('GET', '/api/campaigns')).campaigns);
    await services.backups.write(table.id);

    await account.api('DELETE', path);
    await seat.until(({ refusal }) => refusal?.code === 'missing');
    await expect(new Browser(url).join({ as: 'player', code })).rejects.toMatchObject({ code: 'missing' });
    await age(table, 'deleted_at', '29 days');
    expect(await listed()).toMatchObject([{ id: table.id, keptUntil: expect.any(String) }]);
    await account.api('POST', `${path}/bring-back`);
    expect(await table.stored()).toEqual(before);
    await new Browser(url).join({ as: 'player', code });

    await account.api('DELETE', path);
    await age(table, 'deleted_at', '31 days');
    expect(await listed()).toEqual([]);
    expect(await services.backups.list(table.id)).toEqual([]);
  });

  test('what a restore replaced is kept, however many backups are then tried and written', async () => {
    const table = await openTable(url);
    await services.backups.write(table.id);
    await playDays(table.gm, 2, seededRandom(1));
    for (let tries = 0; tries < 7; tries++) {
      const { id } = (await backupsOf(table)).find(({ day }) => day === 1);
      await table.account.api('POST', `${table.path}/backups/${id}/restore`);
      await services.backups.write(table.id);
    }
    expect(await backupsOf(table)).toContainEqual(expect.objectContaining({ day: 3, before: 'restore' }));
  });

  test('play is backed up after the clock has been put back', async () => {
    const table = await openTable(url);
    await services.backups.write(table.id);
    await age(table, 'backed_up_to', '-1 year');
    await playDays(table.gm, 1, seededRandom(1));
    await age(table, 'played_at', '6 minutes');
    await backUpPlayed(services);
    expect((await backupsOf(table))[0].day).toBe(2);
  });

  test('a backup written after the clock has gone back is the newest, and is kept', async () => {
    const table = await openTable(url);
    const now = Date.now();
    onTestFinished(() => void vi.useRealTimers());
    vi.useFakeTimers({ toFake: ['Date'], now: now + 3 * 3_600_000 });
    for (let written = 0; written < 6; written++) await services.backups.write(table.id);
    vi.useRealTimers();
    await playDays(table.gm, 1, seededRandom(1));
    await age(table, 'played_at', '-3 hours');
    await backUpPlayed(services);
    expect((await backupsOf(table)).slice(0, 2).map(({ day }) => day)).toEqual([2, 1]);
  });

  test('a backup that is under way as its account is deleted does not outlive it', async () => {
    const table = await openTable(url);
    const { campaigns } = services.store;
    const found = await campaigns.find(table.id);
    const lookUp = vi.spyOn(campaigns, 'find').mockImplementationOnce(async () => {
      await table.account.api('DELETE', '/api/account', { password: PASSWORD });
      return found;
    });
    await services.backups.write(table.id);
    lookUp.mockRestore();
    expect(await services.backups.list(table.id)).toEqual([]);
  });

  test.runIf(kind === 'postgresql')('two servers write a backup that is due once', async () => {
    const other = await servers.start(site);
    const table = await openTable(url);
    await Promise.all([backUpPlayed(services), backUpPlayed(other.services)]);
    await other.stop();
    expect(await backupsOf(table)).toHaveLength(1);
  });

  test('stopping backs up what was played', async () => {
    const server = await servers.start(kind);
    const table = await openTable(server.url);
    await playDays(table.gm, 2, seededRandom(1));
    await server.stop();
    expect((await server.services.backups.list(table.id))[0].day).toBe(3);
  });

  test('old backups are thinned as new ones are written', async () => {
    const table = await openTable(url);
    for (let written = 0; written < 9; written++) await services.backups.write(table.id);
    // A sixth is kept if midnight fell among them.
    expect((await backupsOf(table)).length).toBeOneOf([5, 6]);
  });
});

test('thinning two years of weekly games keeps the last night, the last few nights and a year of months', () => {
  const nights = Array.from({ length: 104 }, (_, week) => Date.parse('2030-12-31T22:00Z') - week * 7 * 86_400_000);
  const all = nights.flatMap((end) =>
    [0, 1, 2, 3, 4, 5].map((half) => ({ savedAt: new Date(end - half * 1_800_000).toISOString(), before: null })),
  );
  const gone = thinnedOut(all);
  const kept = all.filter((backup) => !gone.includes(backup)).map(({ savedAt }) => savedAt.slice(5, 16));
  expect(kept).toEqual([
    ...['22:00', '21:30', '21:00', '20:30', '20:00'].map((time) => `12-31T${time}`),
    ...['12-24', '12-17', '12-10', '12-03', '11-26', '11-19'].map((date) => `${date}T22:00`),
    ...['10-29', '09-24', '08-27', '07-30', '06-25', '05-28', '04-30', '03-26', '02-26', '01-29'].map(
      (date) => `${date}T22:00`,
    ),
  ]);
});

test('an account’s oldest backups make way, but for each campaign’s newest two and its last from before a change', () => {
  const shelf = (...days) => days.map(([day, before = null]) => ({ savedAt: `2030-01-0${day}`, before, bytes: 10 }));
  const shelves = new Map([
    ['busy', shelf([9], [8], [7], [5, 'restore'], [4], [3, 'restore'])],
    ['quiet', shelf([6], [2], [1])],
  ]);
  const going = (most) => crowdedOut(shelves, most).map(({ of, savedAt }) => `${of} ${savedAt.at(-1)}`);
  expect(going(90)).toEqual([]);
  expect(going(70)).toEqual(['quiet 1', 'busy 3']);
  expect(going(0)).toEqual(['quiet 1', 'busy 3', 'busy 4', 'busy 7']);
});
