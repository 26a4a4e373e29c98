import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { FORMAT, MIGRATIONS } from '@/lib/campaign/migrations/format';
import { noting } from '@/lib/commands/testing/entries';
import { ROOT } from '../root';
import { documentOf, openTable } from '../testing/play';
import { testServers } from '../testing/servers';
import { configOf, DATABASE_KINDS } from '../testing/sites';
import { openMigrated } from './migrate';

const servers = testServers();
const TABLES = join(ROOT, 'drizzle');

/** This release's SQL migrations, and one more. */
function tablesWith(statement) {
  const folder = servers.sites.folder();
  cpSync(TABLES, folder, { recursive: true });
  const journalFile = join(folder, 'meta', '_journal.json');
  const journal = JSON.parse(readFileSync(journalFile, 'utf8'));
  const last = journal.entries.at(-1);
  journal.entries.push({ ...last, idx: last.idx + 1, when: last.when + 1, tag: 'next' });
  writeFileSync(journalFile, JSON.stringify(journal));
  writeFileSync(join(folder, 'next.sql'), statement);
  return folder;
}

describe.each(DATABASE_KINDS)('on the %s database', (kind) => {
  /** A stopped server with one campaign, and no backup of it. */
  async function played() {
    const server = await servers.start(kind);
    const table = await openTable(server.url);
    await table.gm.must(noting(table.gm.view.gm.party.hex, 'Precious'));
    const stored = await table.stored();
    await server.stop();
    const { backups } = server.services;
    await backups.erase(table.id);
    const backedUp = async () =>
      documentOf(readFileSync((await backups.find(table.id, (await backups.list(table.id))[0].id)).file));
    return { site: server.site, table, stored, backedUp };
  }

  test('campaigns are backed up before the tables change, and the older release then refuses them', async () => {
    const { site, stored, backedUp } = await played();
    const store = await openMigrated(configOf(site), {
      tables: tablesWith("delete from records where key like 'key/%'"),
      records: MIGRATIONS,
    });
    expect(await store.database.query(`select key from records where key like 'key/%'`, [])).toEqual([]);
    await store.database.close();
    expect(await backedUp()).toEqual(stored);
    await expect(servers.start(site)).rejects.toThrow('A newer release of Hexmarch has used this database');
  });

  test('campaigns are backed up before their records change, and the older release then refuses them', async () => {
    const { site, table, stored, backedUp } = await played();
    const addTides = ({ records, entries }) => ({ records: [...records, { key: 'tides', value: 'high' }], entries });
    const store = await openMigrated(configOf(site), { tables: TABLES, records: [...MIGRATIONS, addTides] });
    const { save } = await store.saves.read(table.id);
    await store.database.close();
    expect(save.format).toBe(FORMAT + 1);
    expect(save.records).toContainEqual({ key: 'tides', value: 'high' });
    expect(await backedUp()).toEqual(stored);
    await expect(servers.start(site)).rejects.toThrow('A newer release of Hexmarch has used this database');
  });

  test('a migration that fails leaves the database as it was', async () => {
    const { site, table, stored } = await played();
    const tables = tablesWith("delete from records where key like 'key/%';\n--> statement-breakpoint\nselect nonsense");
    await expect(openMigrated(configOf(site), { tables, records: MIGRATIONS })).rejects.toThrow('nonsense');
    expect(await table.stored((await servers.start(site)).url)).toEqual(stored);
  });
});
