import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import postgres from 'postgres';
import { describe, expect, test } from 'vitest';
import { upgraded } from '@/lib/campaign/migrations/format';
import { seededRandom } from '@/lib/dice/random';
import { redoing, undoing } from '@/lib/protocol/rewinds';
import { databaseFolder } from '../store/embedded';
import { startPglite } from '../store/synced-pglite';
import { Browser, PASSWORD } from '../testing/browser';
import { documentOf, playDays } from '../testing/play';
import { testServers } from '../testing/servers';
import { DATABASE_KINDS } from '../testing/sites';

const servers = testServers();
const fixture = (name) => readFileSync(join(import.meta.dirname, 'fixtures', name));

async function load({ DATA_DIR, DATABASE_URL }, dump) {
  if (DATABASE_URL) {
    const client = postgres(DATABASE_URL, { max: 1 });
    await client.unsafe(dump);
    return client.end();
  }
  const pglite = await startPglite(databaseFolder(DATA_DIR));
  await pglite.exec(dump);
  return pglite.close();
}

// A format is added here when `scripts/freeze-format.ts` has made its fixtures, just before it is released.
describe.each([1])('format %i', (format) => {
  const file = fixture(`format-${format}.hexmarch`);

  async function expectWholeAndPlayable(account) {
    const [{ id }] = (await account.api('GET', '/api/campaigns')).campaigns;
    const path = `/api/campaigns/${id}`;
    const { records, notes, images } = upgraded(documentOf(file));
    const exported = documentOf(await account.download(`${path}/export`));
    expect(exported).toMatchObject({ notes, images });
    expect(exported.records).toEqual(expect.arrayContaining(records));

    const gm = await account.join({ as: 'gm', campaign: id });
    expect([gm.view.table.day.number, gm.view.gm.stop]).toEqual([5, { kind: 'encounter' }]);
    await gm.must(undoing(gm.view.gm.history, 'step'));
    await gm.must(redoing(gm.view.gm.history));
    await playDays(gm, 2, seededRandom(1));
    expect((await account.api('GET', `${path}/journal`)).days).toHaveLength(6);
  }

  test('its export imports, and plays on', async () => {
    const account = new Browser((await servers.start('embedded')).url);
    await account.signUp();
    await account.api('POST', '/api/import', file);
    await expectWholeAndPlayable(account);
  });

  test.each(DATABASE_KINDS)('its tables open on the %s database, and play on', async (kind) => {
    const site = await servers.sites.add(kind);
    await load(site, gunzipSync(fixture(`format-${format}.sql.gz`)).toString());
    const server = await servers.start(site);
    const [{ name }] = await server.services.store.database.query('select name from accounts', []);
    const { backups, store } = server.services;
    const [{ id }] = await store.campaigns.all();
    const [backup] = await backups.list(id);
    // It was read from the tables as that release left them.
    expect(backup.before).toBe('upgrade');
    expect(documentOf(readFileSync((await backups.find(id, backup.id)).file))).toMatchObject(documentOf(file));

    const account = new Browser(server.url);
    await account.api('POST', '/api/sign-in', { name, password: PASSWORD });
    await expectWholeAndPlayable(account);
  });
});
