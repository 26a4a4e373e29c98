import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import writeAtomically from 'write-file-atomic';
import type { Day } from '@/lib/campaign/day';
import type { BackupsReply } from '@/lib/protocol/http';
import { refuse } from '@/lib/protocol/refusals';
import { log } from '../log';
import type { Save } from '../store/saves';
import type { Store } from '../store/store';
import { EXTENSION, packSave } from './campaign-file';
import { thinnedOut } from './thinning';

/** Kept beside a campaign's backups, so that they can be given back to their GM with no database to ask. */
export interface Label {
  owner: string;
  deleted: boolean;
}

export const LABEL_FILE = 'label.json';
export const backupsFolder = (dataDir: string): string => join(dataDir, 'backups');

/** Such as 2031-03-04T21-15-09.120Z-day-12. Windows allows no colon in a name. */
const NAME = /^(\d{4}-\d\d-\d\dT\d\d)-(\d\d)-(\d\d\.\d{3}Z)-day-(\d+)\.hexmarch$/;

export type Backups = ReturnType<typeof createBackups>;

export function createBackups(dataDir: string, store: Store) {
  const folderOf = (campaign: string) => join(backupsFolder(dataDir), campaign);
  const fileOf = (campaign: string, backup: string) => join(folderOf(campaign), backup + EXTENSION);

  /** Newest first. */
  async function list(campaign: string): Promise<BackupsReply['backups']> {
    const names = existsSync(folderOf(campaign)) ? await readdir(folderOf(campaign)) : [];
    const backups = names.filter((name) => NAME.test(name)).sort();
    return Promise.all(
      backups.reverse().map(async (name) => ({
        id: name.slice(0, -EXTENSION.length),
        savedAt: name.replace(NAME, '$1:$2:$3'),
        day: Number(name.replace(NAME, '$4')),
        bytes: (await stat(join(folderOf(campaign), name))).size,
      })),
    );
  }

  async function label(campaign: string): Promise<void> {
    const found = await store.campaigns.find(campaign);
    if (!found) return;
    await mkdir(folderOf(campaign), { recursive: true, mode: 0o700 });
    const written: Label = { owner: found.ownerName, deleted: found.deletedAt !== null };
    await writeAtomically(join(folderOf(campaign), LABEL_FILE), JSON.stringify(written));
  }

  return {
    list,
    label,

    /** Backs up the campaign as it stands, and returns what was saved. */
    async write(campaign: string): Promise<Save | null> {
      const stored = await store.saves.read(campaign);
      if (!stored) return null;
      const day = stored.save.records.find(({ key }) => key === 'day')!.value as Day;
      const name = `${new Date().toISOString().replaceAll(':', '-')}-day-${day.number}`;
      await label(campaign);
      await writeAtomically(fileOf(campaign, name), await packSave(stored.save));
      await store.campaigns.markBackedUp(campaign, stored.playedAt);
      for (const { id } of thinnedOut(await list(campaign))) await rm(fileOf(campaign, id), { force: true });
      log.info({ campaign }, 'backup written');
      return stored.save;
    },

    async read(campaign: string, backup: string): Promise<{ bytes: Buffer; day: number }> {
      const found = (await list(campaign)).find(({ id }) => id === backup);
      if (!found) refuse('missing', 'That backup is no longer there.');
      return { bytes: await readFile(fileOf(campaign, found.id)), day: found.day };
    },

    erase: (campaign: string) => rm(folderOf(campaign), { recursive: true, force: true }),
  };
}
