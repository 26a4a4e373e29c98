import { describe, expect, test } from 'vitest';
import { generateAtlas } from '@/lib/atlas/generate/generate';
import { noting } from '@/lib/commands/testing/entries';
import { seededRandom } from '@/lib/dice/random';
import { undoing } from '@/lib/protocol/rewinds';
import { FOUNDING } from '../testing/browser';
import { openTable, playDays } from '../testing/play';
import { testServers } from '../testing/servers';
import { DATABASE_KINDS } from '../testing/sites';
import { eraseExpired } from '../upkeep';
import { piecesOf, saveFrom } from './pieces';
import { createSaves } from './saves';

const servers = testServers();

test('the built-in database finds a page of records without sorting them all', async () => {
  const { database } = (await servers.start('embedded')).services.store;
  const plan = await database.query(
    `explain select value from records where campaign = 'a' order by key limit 2000`,
    [],
  );
  expect(JSON.stringify(plan)).not.toContain('Sort');
});

describe.each(DATABASE_KINDS)('on the %s database', async (kind) => {
  const { url, services } = await servers.start(kind);
  const { saves, campaigns, database } = services.store;
  const countRows = () =>
    database.query('select (select count(*) from campaigns) + (select count(*) from records) as rows', []);

  /** Lets something happen after each piece. */
  async function* interrupted(pieces, happen) {
    for await (const piece of pieces) {
      yield piece;
      await happen();
    }
  }

  test('a campaign is saved as it stood, though play and undo go on between its pieces', async () => {
    const { id, gm } = await openTable(url, { map: { ...FOUNDING.map, columns: 100, rows: 100 } });
    const random = seededRandom(1);
    await playDays(gm, 3, random);
    const { save } = await saves.read(id);

    const snapshot = await saves.snapshot(id);
    await gm.must(undoing(gm.view.gm.history, 'day'));
    await gm.must({ type: 'map.replace', atlas: generateAtlas(FOUNDING.map) });
    expect(
      await saveFrom(
        snapshot,
        interrupted(snapshot.pieces, () => playDays(gm, 1, random)),
      ),
    ).toEqual(save);
  });

  test('a campaign that is replaced while it is being saved gives no mixture of the two', async () => {
    const { id } = await openTable(url);
    const { save, moment } = await saves.read(id);
    const snapshot = await saves.snapshot(id);
    const replace = () => saves.replace(id, moment, { ...save, pieces: piecesOf(save) });
    await expect(saveFrom(snapshot, interrupted(snapshot.pieces, replace))).rejects.toThrow('was replaced');
  });

  test('a campaign is out of sight until it is whole, and one that is cut short leaves nothing', async () => {
    const { id } = await openTable(url);
    const { owner } = await campaigns.find(id);
    const { save } = await saves.read(id);
    const before = await countRows();
    const pieces = interrupted(piecesOf(save), async () => {
      expect(await campaigns.ownedBy(owner)).toHaveLength(1);
      expect(await campaigns.dueBackup(0, 0)).not.toContain('arriving');
      throw new Error('Cut short');
    });
    await expect(saves.add('arriving', owner, { ...save, pieces })).rejects.toThrow('Cut short');
    expect(await countRows()).toEqual(before);
  });

  test('what a server that died left unfinished is erased after an hour', async () => {
    const { id } = await openTable(url);
    const leave = (ago) =>
      database.query(`update campaigns set format = 0, deleted_at = now() - interval '${ago}' where id = $1`, [id]);
    const isThere = async () => (await eraseExpired(services), (await saves.snapshot(id)) !== null);
    await leave('50 minutes');
    expect(await isThere()).toBe(true);
    await leave('70 minutes');
    expect(await isThere()).toBe(false);
  });

  describe('a restore that stops dead at any of its transactions', async () => {
    const { id, gm } = await openTable(url);
    await playDays(gm, 2, seededRandom(1));
    const { save } = await saves.read(id);
    const { map } = save.records.find(({ key }) => key.startsWith('parties/')).value;
    const notes = (first, text) =>
      Array.from({ length: 300 }, (_, n) => ({ key: `key/${map}/note-${first + n}`, value: noting(1, text).entry }));
    const withNotes = (first, text) => ({
      ...save,
      records: [...save.records, ...notes(first, text)],
      images: [{ id: text, bytes: Buffer.from(text) }],
    });
    const [older, newer] = [withNotes(0, 'older'), withNotes(250, 'newer')];
    const contents = ({ records, entries, images }) => ({
      records: Object.fromEntries(records.map(({ key, value }) => [key, value])),
      entries,
      images,
    });
    const restore = async (through, wanted) =>
      through.replace(id, (await saves.read(id)).moment, { ...wanted, pieces: piecesOf(wanted) });

    /** The store of a server that dies as it begins a transaction, having done so many. */
    function dyingAfter(transactions) {
      let isDead = false;
      const get = (db, name) => {
        isDead ||= name === 'transaction' && transactions-- === 0;
        if (isDead) throw new Error('Dead');
        return db[name].bind(db);
      };
      return createSaves({ ...database, db: new Proxy(database.db, { get }) });
    }

    test('has changed nothing before the first, and everything after it', async () => {
      let transactions = 0;
      for (let isDone = false; !isDone; transactions++) {
        await restore(saves, older);
        isDone = await restore(dyingAfter(transactions), newer).catch(({ message }) => {
          expect(message).toBe('Dead');
          return false;
        });
        const readers = await Promise.all([saves.read(id), saves.read(id)]);
        for (const read of readers) expect(contents(read.save)).toEqual(contents(transactions === 0 ? older : newer));
      }
      expect(transactions).toBeGreaterThan(5);
    });

    test('is finished by upkeep, however long ago it stopped', async () => {
      await restore(saves, older);
      await expect(restore(dyingAfter(2), newer)).rejects.toThrow('Dead');
      await database.query(`update campaigns set deleted_at = now() - interval '1 year' where format = 0`, []);
      await eraseExpired(services);
      expect(await database.query('select id from campaigns where format = 0', [])).toHaveLength(0);
      expect(contents((await saves.read(id)).save)).toEqual(contents(newer));
    });

    test('is finished before a backup is named for its day', async () => {
      const onDay9 = (record) =>
        record.key.startsWith('days/') ? { ...record, value: { ...record.value, number: 9 } } : record;
      await restore(saves, older);
      await expect(restore(dyingAfter(1), { ...newer, records: newer.records.map(onDay9) })).rejects.toThrow('Dead');
      await services.backups.write(id);
      expect((await services.backups.list(id))[0].day).toBe(9);
    });

    test('is finished before the undo history is shortened', async () => {
      const atStart = save.entries[0].changes.find(({ key }) => key === 'history').before;
      const unplayed = (record) => (record.key === 'history' ? { ...record, value: atStart } : record);
      const undoable = async () => (await saves.read(id)).save.entries.map(({ sequence }) => sequence);
      await restore(saves, { ...older, records: older.records.map(unplayed) });
      await expect(restore(dyingAfter(1), newer)).rejects.toThrow('Dead');
      await services.store.sizes.shortenUndo(id);
      expect(await undoable()).toContain(save.entries.at(-1).sequence);
    });

    test('leaves nothing for upkeep to trip over if the campaign is erased', async () => {
      await restore(saves, older);
      await expect(restore(dyingAfter(1), newer)).rejects.toThrow('Dead');
      await saves.erase(id);
      await eraseExpired(services);
      expect(await database.query('select id from campaigns where format = 0', [])).toHaveLength(0);
    });
  });

  test.each(['restore', 'import'])('a slow %s that upkeep has begun to erase changes nothing', async (work) => {
    const { id, gm } = await openTable(url);
    const { save } = await saves.read(id);
    await gm.must(noting(gm.view.gm.party.hex, 'Eels.'));
    const { save: present, moment } = await saves.read(id);
    const { owner } = await services.store.campaigns.find(id);
    // It has marked the unfinished campaign and removed its rows, and has yet to remove the campaign itself.
    const halfErasing = createSaves({
      ...database,
      db: new Proxy(database.db, {
        get: (db, name) => (name === 'delete' ? () => ({ where() {} }) : db[name].bind(db)),
      }),
    });
    async function* pieces() {
      yield* piecesOf(save);
      for (const unfinished of await database.query('select id from campaigns where format = 0', []))
        await halfErasing.erase(unfinished.id);
    }
    const arrival = { ...save, pieces: pieces() };
    await expect(
      work === 'restore' ? saves.replace(id, moment, arrival) : saves.add('slow', owner, arrival),
    ).rejects.toThrow('took too long');
    expect((await saves.read(id)).save).toEqual(present);
    expect(await services.store.campaigns.find('slow')).toBeUndefined();
  });

  test('a note that is written during a restore calls the restore off', async () => {
    const { id, gm } = await openTable(url);
    const { save, moment } = await saves.read(id);
    const write = () => gm.must(noting(gm.view.gm.party.hex, 'Just now'));
    expect(await saves.replace(id, moment, { ...save, pieces: interrupted(piecesOf(save), write) })).toBe(false);
    expect(JSON.stringify((await saves.read(id)).save.records)).toContain('Just now');
  });
});
