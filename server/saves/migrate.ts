import { join } from 'node:path';
import { MIGRATIONS, upgraded } from '@/lib/campaign/migrations/format';
import type { Config } from '../config';
import { Damaged, isCorruption } from '../failure';
import { Fatal } from '../fatal';
import { ROOT } from '../root';
import { piecesOf } from '../store/pieces';
import { NEWER_RELEASE, openStore, type Store } from '../store/store';
import { createBackups } from './backups';

const THIS_RELEASE = { tables: join(ROOT, 'drizzle'), records: MIGRATIONS };

/** The store, with its tables and every campaign's records brought up to this release. Backups come first. */
export async function openMigrated(config: Config, release = THIS_RELEASE): Promise<Store> {
  const store = await openStore(config);
  const backups = createBackups(config, store);
  const format = release.records.length + 1;

  async function migrate(): Promise<void> {
    const age = await store.age(release.tables);
    const campaigns = age === 'empty' ? [] : await store.campaigns.all();
    if (campaigns.some((campaign) => campaign.format > format)) throw new Fatal(NEWER_RELEASE);
    const older = campaigns.filter((campaign) => campaign.format < format);
    for (const { id } of age === 'older' ? campaigns : older) await backups.write(id, 'upgrade');
    await store.database.migrate(release.tables);
    for (const { id } of older) {
      const { save, moment } = (await store.saves.read(id))!;
      const newer = upgraded(save, release.records);
      if (!(await store.saves.replace(id, moment, { ...newer, pieces: piecesOf(newer) })))
        throw new Fatal('A server of an older release is still running, so stop it before starting this one.');
    }
  }

  try {
    await store.database.alone(migrate);
    return store;
  } catch (error) {
    await store.database.close();
    throw !config.databaseUrl && isCorruption(error) ? new Damaged(error) : error;
  }
}
