import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { backupsFolder, LABEL_FILE } from '../saves/backups';
import { databaseFolder } from '../store/embedded';
import { Browser } from '../testing/browser';
import { openTable } from '../testing/play';
import { testServers } from '../testing/servers';
import { configOf } from '../testing/sites';
import { recover } from './recover';

const servers = testServers();
afterEach(() => vi.restoreAllMocks());

async function recovered(site) {
  const printed = vi.spyOn(console, 'log').mockImplementation(() => {});
  await recover(configOf(site));
  return printed.mock.calls.join('\n');
}

/** A stopped server with one campaign, and with the file of one of its tables overwritten. */
async function withDamaged(relation) {
  const server = await servers.start('embedded');
  const table = await openTable(server.url);
  const { store } = server.services;
  const { save } = await store.saves.read(table.id);
  const [{ file }] = await store.database.query(`select pg_relation_filepath('${relation}') as file`, []);
  await server.stop();
  writeFileSync(join(databaseFolder(server.site.DATA_DIR), file), Buffer.alloc(8192, 7));
  return { site: server.site, id: table.id, save };
}

test('a database that starts but cannot be read says how to recover', async () => {
  await expect(servers.start((await withDamaged('campaigns')).site)).rejects.toThrow('“hexmarch recover”');
});

test.each(['campaigns', 'records'])('a database whose %s are damaged is set aside and rebuilt', async (relation) => {
  const { site, id, save } = await withDamaged(relation);
  await recovered(site);
  expect(readdirSync(site.DATA_DIR).filter((name) => name.startsWith('database-set-aside'))).toHaveLength(1);
  expect((await (await servers.start(site)).services.store.saves.read(id)).save).toEqual(save);
});

test('backups with no label to say whose they are hold up no others, and are pointed out', async () => {
  const server = await servers.start('embedded');
  const tables = [await openTable(server.url), await openTable(server.url), await openTable(server.url)];
  const [damaged, missing, whole] = tables.sort((a, b) => (a.id < b.id ? -1 : 1));
  await server.stop();
  const folderOf = ({ id }) => join(backupsFolder(server.site.DATA_DIR), id);
  writeFileSync(join(folderOf(damaged), LABEL_FILE), '{"own');
  rmSync(join(folderOf(missing), LABEL_FILE));
  rmSync(databaseFolder(server.site.DATA_DIR), { recursive: true });

  const printed = await recovered(server.site);
  expect(printed).toMatch(new RegExp(`Brought back The Long Road .* for ${whole.name}`));
  for (const table of [damaged, missing]) expect(printed).toContain(`Nothing says whose campaign ${folderOf(table)}`);
});

test.each(['this', 'the first'])('a stranger who takes a GM’s name gets no backup of %s release', async (release) => {
  const server = await servers.start('embedded');
  const { account, name, id } = await openTable(server.url);
  const second = await account.found();
  await server.stop();
  if (release === 'the first')
    for (const each of [id, second.id])
      writeFileSync(join(backupsFolder(server.site.DATA_DIR), each, LABEL_FILE), `{"owner":"${name}","deleted":false}`);
  rmSync(databaseFolder(server.site.DATA_DIR), { recursive: true });
  const emptied = await servers.start(server.site);
  const stranger = new Browser(emptied.url);
  await stranger.signUp(name.toUpperCase());
  await emptied.stop();

  const [, password] = /change it: (\w+)/.exec(await recovered(server.site));
  const { url } = await servers.start(server.site);
  const owner = new Browser(url);
  await owner.api('POST', '/api/sign-in', { name: `${name} 2`, password });
  expect((await owner.api('GET', '/api/campaigns')).campaigns).toHaveLength(2);
  expect((await stranger.at(url).api('GET', '/api/campaigns')).campaigns).toEqual([]);
});
