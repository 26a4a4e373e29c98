import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { noting } from '@/lib/commands/testing/entries';
import { seededRandom } from '@/lib/dice/random';
import { LIMITS } from '@/lib/input/limits';
import { undoing } from '@/lib/protocol/rewinds';
import { Browser } from '../testing/browser';
import { documentOf, fileOf, openTable, playDays } from '../testing/play';
import { testServers } from '../testing/servers';
import { DATABASE_KINDS } from '../testing/sites';

const servers = testServers();
const home = await servers.start('embedded');
const table = await openTable(home.url, { name: 'Ærø 北の道' });
await table.player(0);
await table.gm.must(noting(table.gm.view.gm.party.hex, 'A "note"\n\\ 🜂'));
await playDays(table.gm, 5, seededRandom(1), true);
// It is long enough to be stored in several slices.
const everyByte = Buffer.from(Array.from({ length: 1_000_001 }, (_, i) => i % 257));
await home.services.store.images.add(table.id, 'picture', everyByte);
await home.services.store.images.add(table.id, 'picture-2', Buffer.from([1]));
const file = await table.account.download(`${table.path}/export`);

test.each(DATABASE_KINDS)(
  'an export comes back byte for byte from the %s database, and undo still works',
  async (kind) => {
    const away = await servers.start(kind);
    const account = new Browser(away.url);
    await account.signUp();
    const { id } = await account.api('POST', '/api/import', file);
    expect((await account.download(`/api/campaigns/${id}/export`)).equals(file)).toBe(true);
    expect((await away.services.store.images.read(id, 'picture')).equals(everyByte)).toBe(true);
    expect((await account.api('GET', `/api/campaigns/${id}/journal`)).days).toHaveLength(5);

    const gm = await account.join({ as: 'gm', campaign: id });
    expect(gm.view.gm).toEqual(table.gm.view.gm);
    await gm.must(undoing(gm.view.gm.history, 'day'));
    expect(gm.view.table.day.number).toBe(5);
  },
);

test('a campaign that was deleted and is imported has its room code again, and the deleted one gets another', async () => {
  const { account, path, code } = await openTable(home.url);
  const exported = await account.download(`${path}/export`);
  await account.api('DELETE', path);
  const stranger = new Browser(home.url);
  await stranger.signUp();
  expect(await stranger.api('POST', '/api/import', exported)).toMatchObject({ formerCode: code });

  const { id, deletedCopysCode, ...rest } = await account.api('POST', '/api/import', exported);
  expect(rest).toEqual({ code });
  expect(await home.services.store.campaigns.withCode(code)).toBe(id);
  await account.api('POST', `${path}/bring-back`);
  const screen = await new Browser(home.url).join({ as: 'screen', code: deletedCopysCode });
  expect(screen.view.table.room.code).toBe(deletedCopysCode);
});

test('a copy on the same server gets a room code of its own, and says so', async () => {
  const { id, code, formerCode } = await table.account.api('POST', '/api/import', file);
  expect(formerCode).toBe(table.code);
  expect(code).not.toBe(table.code);
  expect((await new Browser(home.url).join({ as: 'screen', code })).view.table.room.code).toBe(code);
  expect(id).not.toBe(table.id);
});

test.each(DATABASE_KINDS)('of a huge undo history on the %s database, the latest steps are saved', async (kind) => {
  const { gm, account, path } = await openTable((await servers.start(kind)).url);
  const rowsOf = (letter) => Array.from({ length: 1000 }, (_, i) => ({ from: i, to: i, text: letter.repeat(4000) }));
  await gm.must({ type: 'tables.add', tables: [{ name: 'a', dice: '1d1000', rows: rowsOf('a') }] });
  const [id] = Object.keys(gm.view.gm.tables);
  // Each edit holds 4 MB before and 4 MB after, so two fit in 20 MB.
  for (const name of 'bcd')
    await gm.must({ type: 'table.edit', id, table: { name, dice: '1d1000', rows: rowsOf(name) } });

  const copy = await account.api('POST', '/api/import', await account.download(`${path}/export`));
  const seat = await account.join({ as: 'gm', campaign: copy.id });
  const undo = () => seat.send(undoing(seat.view.gm.history, 'step'));
  expect([await undo(), await undo(), await undo()]).toMatchObject([{ ok: true }, { ok: true }, { code: 'not-now' }]);
  expect(seat.view.gm.tables[id].name).toBe('b');
});

describe('is refused, with nothing changed:', () => {
  const edited = (edit) => {
    const document = documentOf(file);
    edit(document, (key) => document.records.find((record) => record.key.startsWith(key)));
    return fileOf(document);
  };
  function older(edit) {
    const document = documentOf(readFileSync(join(import.meta.dirname, 'fixtures', 'format-1.hexmarch')));
    edit(document);
    return fileOf(document);
  }
  /** Gzipped files that are joined end to end unpack as one. */
  const endless = (start, repeated, times) =>
    Buffer.concat([
      gzipSync(`{"is":"hexmarch-campaign","format":1,${start}`),
      ...Array(times).fill(gzipSync(repeated)),
    ]);
  const flipped = Buffer.from(file);
  flipped[flipped.length >> 1] ^= 1;

  test.each([
    ['an empty file', Buffer.alloc(0), 'damaged, or is not a .hexmarch file'],
    ['half a file', file.subarray(0, file.length >> 1), 'damaged'],
    ['one flipped bit', flipped, 'damaged'],
    ['some other gzipped JSON', fileOf({ name: 'Rhea' }), 'not a Hexmarch campaign'],
    ['a newer release’s', edited((document) => document.format++), 'newer release'],
    [
      'a record of the wrong shape',
      edited((_, at) => (at('parties/first').value.stores.food = 'lots')),
      'in its party',
    ],
    ['a journal page of the wrong shape', edited((_, at) => (at('journal/').value.events = 3)), 'in its journal'],
    ['an empty record', edited((_, at) => (at('travellers/').value = null)), 'in its characters'],
    [
      'a missing record',
      edited((all) => (all.records = all.records.filter(({ key }) => key !== 'days/first'))),
      'current day. That part is missing',
    ],
    ['a record twice', edited((document, at) => document.records.push(at('room'))), 'twice'],
    ['an unknown record', edited((document) => document.records.push({ key: 'toString', value: 1 })), 'not a kind'],
    ['a dangerous id', edited((_, at) => (at('travellers/').key = 'travellers/__proto__')), 'in its characters'],
    ['a map past the limit', edited((_, at) => (at('maps/first').value.frame.columns = 201)), 'in its map'],
    ['a bad record in the undo history', edited(({ entries }) => (entries[0].changes[0].before = 7)), 'damaged'],
    [
      'an undo history that loops',
      edited(({ entries }) => entries.reverse().forEach((e, i) => (e.sequence = i))),
      'order',
    ],
    ['a file that unpacks past the limit', endless('"padding":[', `"${'x'.repeat(1e7)}",`, 26), 'over 250 MB'],
    ['one endless text', endless('"notes":["', 'x'.repeat(1e7), 20), 'far more than any campaign'],
    ['millions of empty notes', endless('"notes":[', '{},'.repeat(1e6), 10), 'in its key'],
    ['millions of objects in a record', endless('"records":[{"value":[', '{},'.repeat(1e6), 10), 'far more than any'],
    [
      'a record with a million faults',
      edited((_, at) => (at('parties/first').value.footsteps = Array(1e6).fill(-1))),
      'in its party',
    ],
    [
      'an older format with no records',
      fileOf({ is: 'hexmarch-campaign', format: 1, sequence: 0 }),
      'damaged in its contents',
    ],
    ['an older format with a bad entry', older(({ entries }) => (entries[0].changes = 7)), 'in its undo history'],
    [
      'an older format that will not migrate',
      older(({ records }) => records.forEach((record) => (record.value = {}))),
      'damaged',
    ],
  ])('%s', async (_, bad, cause) => {
    const before = await table.account.api('GET', '/api/campaigns');
    await expect(table.account.api('POST', '/api/import', bad)).rejects.toThrow(cause);
    expect(await table.account.api('GET', '/api/campaigns')).toEqual(before);
  });
});

test('an account holds only so many campaigns', async () => {
  const account = new Browser(home.url);
  await account.signUp();
  const small = {
    map: { seed: '', columns: 8, rows: 8, climate: 'temperate', layout: { orientation: 'flat', offset: 'odd' } },
  };
  for (let count = 0; count < LIMITS.campaigns; count++) await account.found(small);
  await expect(account.found(small)).rejects.toMatchObject({ code: 'too-many' });
  await expect(account.api('POST', '/api/import', file)).rejects.toMatchObject({ code: 'too-many' });
});
