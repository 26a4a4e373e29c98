import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { openTable, viewsOfStore } from '../testing/play';
import { testServers } from '../testing/servers';
import { openEmbedded } from './embedded';

const servers = testServers();

afterEach(() => {
  vi.restoreAllMocks();
  syncBuiltinESMExports();
});

/** The files in a folder that this process has open. Only Linux lists them. */
const openIn = (folder) =>
  fs
    .readdirSync('/proc/self/fd')
    .map((number) => `/proc/self/fd/${number}`)
    .filter((link) => fs.existsSync(link) && fs.readlinkSync(link).startsWith(folder));

test.runIf(process.platform === 'linux')('a database that dies, or will not open, leaves no file open', async () => {
  const { DATA_DIR } = await servers.sites.add('embedded');
  const folder = join(DATA_DIR, 'database');
  const database = await openEmbedded(DATA_DIR);
  expect(openIn(folder)).not.toEqual([]);
  vi.spyOn(fs, 'writeSync').mockImplementation(() => {
    throw Object.assign(new Error('ENOSPC: no space left on device, write'), { code: 'ENOSPC' });
  });
  await expect(database.query('create table lost ()', [])).rejects.toThrow();
  await database.close();
  expect(openIn(folder)).toEqual([]);

  vi.restoreAllMocks();
  const log = join(folder, 'pg_wal');
  for (const name of fs.readdirSync(log).filter((name) => /^\d/.test(name))) fs.writeFileSync(join(log, name), 'torn');
  await expect(openEmbedded(DATA_DIR)).rejects.toThrow('will not open');
  expect(openIn(folder)).toEqual([]);
});

test('the log is synced to disk after a command is written, and before it is answered', async () => {
  const { gm } = await openTable((await servers.start('embedded')).url);
  const [writes, syncs] = [vi.spyOn(fs, 'writeSync'), vi.spyOn(fs, 'fsyncSync')];
  await gm.must({ type: 'room.rename', name: 'On the platter' });

  const holdsIt = ([, bytes, from, length]) =>
    Buffer.from(bytes.buffer, bytes.byteOffset + from, length).includes('On the platter');
  const written = writes.mock.calls.findIndex(holdsIt);
  expect(written).not.toBe(-1);
  const later = (_, i) => syncs.mock.invocationCallOrder[i] > writes.mock.invocationCallOrder[written];
  expect(syncs.mock.calls.filter(later)).toContainEqual([writes.mock.calls[written][0]]);
});

test('on a full disk a command is refused and nothing moves, and play goes on when there is room', async () => {
  const server = await servers.start('embedded');
  const table = await openTable(server.url);
  const { gm } = table;
  await gm.must({ type: 'stores.set', food: 5 });

  const full = vi.spyOn(fs, 'writeSync').mockImplementation(() => {
    throw Object.assign(new Error('ENOSPC: no space left on device, write'), { code: 'ENOSPC' });
  });
  for (const food of [6, 7])
    expect(await gm.send({ type: 'stores.set', food })).toMatchObject({
      code: 'unavailable',
      message: expect.stringContaining('disk is full'),
    });
  expect(gm.view.table.supplies.food).toBe(5);
  expect((await fetch(`${server.url}/healthz`)).status).toBe(503);

  full.mockRestore();
  await expect.poll(async () => (await fetch(`${server.url}/healthz`)).status, { timeout: 60_000 }).toBe(200);
  expect(viewsOfStore(await table.stored(), []).gm).toEqual(gm.view);
  await gm.must({ type: 'stores.set', food: 8 });
  expect(viewsOfStore(await table.stored(), []).gm.table.supplies.food).toBe(8);
});

test('a disk that is all but full is unhealthy before any command has failed', async () => {
  const { url } = await servers.start('embedded');
  const disk = vi.spyOn(fs.promises, 'statfs');
  syncBuiltinESMExports();
  disk.mockResolvedValue({ blocks: 1e6, bsize: 4096, bavail: 1000 });
  expect((await fetch(`${url}/healthz`)).status).toBe(503);
  disk.mockResolvedValue({ blocks: 1e6, bsize: 4096, bavail: 10_000 });
  expect((await fetch(`${url}/healthz`)).status).toBe(200);
});

test('a second server is kept out of a data folder until the first has stopped', async () => {
  const first = await servers.start('embedded');
  await expect(servers.start(first.site)).rejects.toThrow('Another Hexmarch is using the data folder');
  await first.stop();
  await servers.start(first.site);
});

test('a folder from another major version is left untouched', async () => {
  const site = await servers.sites.add('embedded');
  const version = join(site.DATA_DIR, 'database', 'PG_VERSION');
  fs.writeFileSync(version, '99\n');
  await expect(servers.start(site)).rejects.toThrow('another release of Hexmarch made it');
  expect(fs.readFileSync(version, 'utf8')).toBe('99\n');
});

test('a first start that was cut short is made again', async () => {
  const DATA_DIR = servers.sites.folder();
  fs.mkdirSync(join(DATA_DIR, 'database.new'));
  fs.writeFileSync(join(DATA_DIR, 'database.new', 'PG_VERSION'), '19');
  expect((await fetch(`${(await servers.start({ DATA_DIR })).url}/healthz`)).status).toBe(200);
});
