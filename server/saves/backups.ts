import { existsSync, readdirSync } from 'node:fs';
import { mkdir, readdir, readFile, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import * as z from 'zod';
import { refuse } from '@/lib/input/refusals';
import type { Backup } from '@/lib/protocol/http';
import type { Config } from '../config';
import { log } from '../log';
import type { Moment } from '../store/snapshot';
import type { Store } from '../store/store';
import { EXTENSION, fileOf } from './campaign-file';
import { crowdedOut, thinnedOut } from './thinning';
import { clearAbandonedDrafts, writeWhole } from './write-whole';

/** Kept beside a campaign's backups, so that they can be given back to their GM with no database to ask. */
export const labelShape = z.object({
  /** The id of the GM's account. The first release wrote only the name. */
  account: z.string().optional(),
  owner: z.string(),
  deleted: z.boolean(),
});
export type Label = z.infer<typeof labelShape>;

export const LABEL_FILE = 'label.json';
export const backupsFolder = (dataDir: string): string => join(dataDir, 'backups');

/** The ids of the campaigns that have a folder of backups. */
export function backedUp(dataDir: string): string[] {
  const folder = backupsFolder(dataDir);
  const found = existsSync(folder) ? readdirSync(folder, { withFileTypes: true }) : [];
  return found.filter((entry) => entry.isDirectory()).map(({ name }) => name);
}

/**
 * Such as 2031-03-04T21-15-09.120Z-day-12-before-restore-no-40. Windows allows no colon in a name. Backups are put in
 * order by their numbers, since a clock can be put back. Those of the first release have none, and come first.
 */
const NAME =
  /^(\d{4}-\d\d-\d\dT\d\d)-(\d\d)-(\d\d\.\d{3}Z)-day-(\d+)(?:-before-(restore|upgrade))?(?:-no-(\d+))?\.hexmarch$/;

const numberOf = (name: string) => Number(NAME.exec(name)![6] ?? 0);

/** An account's backups may take up so many times its quota. */
const QUOTAS_OF_BACKUPS = 4;

export type Backups = ReturnType<typeof createBackups>;

export function createBackups({ dataDir, accountQuota }: Config, store: Store) {
  const folderOf = (campaign: string) => join(backupsFolder(dataDir), campaign);
  const pathOf = (campaign: string, backup: string) => join(folderOf(campaign), backup + EXTENSION);

  /** Oldest first. */
  async function namesIn(campaign: string): Promise<string[]> {
    const names = existsSync(folderOf(campaign)) ? await readdir(folderOf(campaign)) : [];
    return names
      .filter((name) => NAME.test(name))
      .sort()
      .sort((a, b) => numberOf(a) - numberOf(b));
  }

  /** Newest first. */
  async function list(campaign: string): Promise<Backup[]> {
    const backups: Backup[] = [];
    for (const name of await namesIn(campaign)) {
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
    const written: Label = { account: found.owner, owner: found.ownerName, deleted: found.deletedAt !== null };
    const [file, text] = [join(folderOf(campaign), LABEL_FILE), JSON.stringify(written)];
    if ((await readFile(file, 'utf8').catch(() => null)) !== text) await writeWhole(file, text);
  }

  async function find(campaign: string, backup: string): Promise<Backup & { file: string }> {
    const found = (await list(campaign)).find(({ id }) => id === backup);
    if (!found) refuse('missing', 'That backup is no longer there.');
    return { ...found, file: pathOf(campaign, found.id) };
  }

  const erase = (campaign: string) => rm(folderOf(campaign), { recursive: true, force: true });

  async function thin(campaign: string): Promise<void> {
    for (const { id } of thinnedOut(await list(campaign))) await rm(pathOf(campaign, id), { force: true });
    const found = await store.campaigns.find(campaign);
    const owned = found ? await store.campaigns.ownedBy(found.owner) : [];
    const shelves = new Map<string, Backup[]>();
    for (const { id } of owned) shelves.set(id, await list(id));
    for (const { of, id } of crowdedOut(shelves, QUOTAS_OF_BACKUPS * accountQuota))
      await rm(pathOf(of, id), { force: true });
  }

  /** Backs up the campaign as it stands, and says where it stood. */
  async function write(campaign: string, before?: Backup['before']): Promise<Moment | null> {
    const snapshot = await store.saves.snapshot(campaign);
    if (!snapshot) return null;
    const day = await store.campaigns.latestDay(campaign);
    const last = (await namesIn(campaign)).at(-1);
    const name = [
      new Date().toISOString().replaceAll(':', '-'),
      `day-${day}`,
      ...(before ? [`before-${before}`] : []),
      `no-${(last ? numberOf(last) : 0) + 1}`,
    ].join('-');
    try {
      await label(campaign);
      await clearAbandonedDrafts(folderOf(campaign));
      await writeWhole(pathOf(campaign, name), fileOf(snapshot));
    } catch (error) {
      if (await store.campaigns.find(campaign)) throw error;
    }
    if (!(await store.campaigns.markBackedUp(campaign, snapshot.playedAt))) {
      // It was erased meanwhile, and `recover` must not find it.
      await erase(campaign);
      return null;
    }
    await thin(campaign);
    log.info({ campaign }, 'backup written');
    return snapshot;
  }

  return { list, label, find, write, erase };
}
