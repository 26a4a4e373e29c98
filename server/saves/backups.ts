import { constants } from 'node:buffer';
import { existsSync, readdirSync } from 'node:fs';
import { mkdir, readdir, readFile, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import type { Day } from '@/lib/campaign/day';
import type { Backup } from '@/lib/protocol/http';
import { refuse } from '@/lib/protocol/refusals';
import { log } from '../log';
import type { Save } from '../store/saves';
import type { Store } from '../store/store';
import { EXTENSION, packSave, unpackSave } from './campaign-file';
import { thinnedOut } from './thinning';
import { clearAbandonedDrafts, writeWhole } from './write-whole';

/** Kept beside a campaign's backups, so that they can be given back to their GM with no database to ask. */
export const labelShape = z.object({ owner: z.string(), deleted: z.boolean() });
export type Label = z.infer<typeof labelShape>;

export const LABEL_FILE = 'label.json';
export const backupsFolder = (dataDir: string): string => join(dataDir, 'backups');

/** The ids of the campaigns that have a folder of backups. */
export function backedUp(dataDir: string): string[] {
  const folder = backupsFolder(dataDir);
  const found = existsSync(folder) ? readdirSync(folder, { withFileTypes: true }) : [];
  return found.filter((entry) => entry.isDirectory()).map(({ name }) => name);
}

/** Such as 2031-03-04T21-15-09.120Z-day-12-before-restore. Windows allows no colon in a name. */
const NAME = /^(\d{4}-\d\d-\d\dT\d\d)-(\d\d)-(\d\d\.\d{3}Z)-day-(\d+)(?:-before-(restore|upgrade))?\.hexmarch$/;

export type Backups = ReturnType<typeof createBackups>;

export function createBackups(dataDir: string, store: Store) {
  const folderOf = (campaign: string) => join(backupsFolder(dataDir), campaign);
  const fileOf = (campaign: string, backup: string) => join(folderOf(campaign), backup + EXTENSION);

  /** Newest first. */
  async function list(campaign: string): Promise<Backup[]> {
    const names = existsSync(folderOf(campaign)) ? await readdir(folderOf(campaign)) : [];
    const backups: Backup[] = [];
    for (const name of names.filter((name) => NAME.test(name)).sort()) {
      // It may be thinned out meanwhile.
      const file = await stat(join(folderOf(campaign), name)).catch(() => null);
      if (!file) continue;
      backups.unshift({
        id: name.slice(0, -EXTENSION.length),
        savedAt: name.replace(NAME, '$1:$2:$3'),
        day: Number(name.replace(NAME, '$4')),
        before: (name.replace(NAME, '$5') || null) as Backup['before'],
        bytes: file.size,
      });
    }
    return backups;
  }

  async function label(campaign: string): Promise<void> {
    const found = await store.campaigns.find(campaign);
    if (!found) return;
    await mkdir(folderOf(campaign), { recursive: true, mode: 0o700 });
    const written: Label = { owner: found.ownerName, deleted: found.deletedAt !== null };
    await writeWhole(join(folderOf(campaign), LABEL_FILE), JSON.stringify(written));
  }

  async function read(campaign: string, backup: string): Promise<{ bytes: Buffer; day: number }> {
    const found = (await list(campaign)).find(({ id }) => id === backup);
    if (!found) refuse('missing', 'That backup is no longer there.');
    return { bytes: await readFile(fileOf(campaign, found.id)), day: found.day };
  }

  const erase = (campaign: string) => rm(folderOf(campaign), { recursive: true, force: true });

  /** Backs up the campaign as it stands, and returns what was saved. */
  async function write(campaign: string, before?: Backup['before']): Promise<Save | null> {
    const stored = await store.saves.read(campaign);
    if (!stored) return null;
    const day = stored.save.records.find(({ key }) => key === 'day')!.value as Day;
    const name = `${new Date().toISOString().replaceAll(':', '-')}-day-${day.number}${before ? `-before-${before}` : ''}`;
    await label(campaign);
    await clearAbandonedDrafts(folderOf(campaign));
    await writeWhole(fileOf(campaign, name), await packSave(stored.save));
    if (!(await store.campaigns.markBackedUp(campaign, stored.playedAt))) {
      // It was erased meanwhile, and `recover` must not find it.
      await erase(campaign);
      return null;
    }
    for (const { id } of thinnedOut(await list(campaign))) await rm(fileOf(campaign, id), { force: true });
    log.info({ campaign }, 'backup written');
    return stored.save;
  }

  /** The limit on size is for strangers' files: this server wrote this one. */
  const unpack = async (campaign: string, backup: string): Promise<Save> =>
    unpackSave((await read(campaign, backup)).bytes, constants.MAX_STRING_LENGTH);

  return { list, label, read, unpack, write, erase };
}
