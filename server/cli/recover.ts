import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { LIMITS } from '@/lib/input/limits';
import { Refused } from '@/lib/input/refusals';
import { counted } from '@/lib/text/figures';
import { hashPassword } from '../auth/passwords';
import type { Config } from '../config';
import { Damaged, isCorruption } from '../failure';
import { Fatal } from '../fatal';
import { hashOf, newId } from '../ids';
import { log } from '../log';
import { renameWhenFree } from '../renaming';
import {
  backedUp,
  backupsFolder,
  createBackups,
  LABEL_FILE,
  labelShape,
  type Backups,
  type Label,
} from '../saves/backups';
import { openMigrated } from '../saves/migrate';
import { withUnpacked } from '../saves/unpacker';
import { foldName, type Account } from '../store/accounts';
import { databaseFolder, WillNotOpen } from '../store/embedded';
import type { Store } from '../store/store';

/** The built-in database may open and still be damaged, so each of its campaigns is read. */
async function openWhole(config: Config): Promise<Store> {
  const store = await openMigrated(config);
  try {
    if (!config.databaseUrl) for (const { id } of await store.campaigns.all()) await store.saves.read(id);
    return store;
  } catch (error) {
    await store.database.close();
    throw isCorruption(error) ? new Damaged(error) : error;
  }
}

/** A database that is whole is kept, and only gains the campaigns that it lacks. */
async function openOrStartAfresh(config: Config): Promise<Store> {
  try {
    return await openWhole(config);
  } catch (error) {
    if (!(error instanceof WillNotOpen || error instanceof Damaged)) throw error;
    const aside = `${databaseFolder(config.dataDir)}-set-aside-${Date.now()}`;
    await renameWhenFree(databaseFolder(config.dataDir), aside);
    console.log(`The old database is now in ${aside}.`);
    return openMigrated(config);
  }
}

function labelIn(folder: string): Label | null {
  try {
    return labelShape.parse(JSON.parse(readFileSync(join(folder, LABEL_FILE), 'utf8')));
  } catch {
    return null;
  }
}

/**
 * The account that a label names, made again if it is lost. It is never found by its name, since a stranger may have
 * signed up under that name in the meantime.
 */
async function accountOf(store: Store, { account, owner }: Label): Promise<Account> {
  // The first release's labels have only a name, so those with the same one share an account that is made for them.
  const id = account ?? hashOf(`recovered ${foldName(owner)}`);
  const known = await store.accounts.withId(id);
  if (known) return known;
  const password = newId();
  const passwordHash = await hashPassword(password);
  let name = owner;
  for (let number = 2; !(await store.accounts.add({ id, name }, passwordHash)); number++)
    name = `${owner.slice(0, LIMITS.nameLength - ` ${number}`.length).toWellFormed()} ${number}`;
  if (name !== owner) console.log(`Another account is now named ${owner}, so this GM’s is named ${name}.`);
  console.log(`${name} can sign in with this password, and then change it: ${password}`);
  return { id, name };
}

async function bringBack(store: Store, backups: Backups, id: string, label: Label): Promise<void> {
  for (const backup of await backups.list(id)) {
    try {
      return await withUnpacked((await backups.find(id, backup.id)).file, 'backup', async (campaign) => {
        const owner = await accountOf(store, label);
        const { code, formerCode } = await store.saves.add(id, owner.id, campaign);
        await store.campaigns.setDeleted(id, label.deleted);
        await backups.label(id);
        const { room } = await store.campaigns.cover(id);
        console.log(
          `Brought back ${room.name} at day ${backup.day}, as saved at ${backup.savedAt}, for ${owner.name}.`,
        );
        if (formerCode) console.log(`Another campaign has its room code, ${formerCode}, so its code is now ${code}.`);
      });
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      console.log(`Passed over ${id}/${backup.id}: ${error.message}`);
    }
  }
}

/** Gives the database every campaign that has a backup and is not in it, from its newest whole backup. */
export async function recover(config: Config): Promise<void> {
  log.level = 'warn';
  const folder = backupsFolder(config.dataDir);
  const ids = backedUp(config.dataDir);
  if (ids.length === 0) throw new Fatal(`There are no backups in ${folder}, so nothing was changed.`);
  const store = await openOrStartAfresh(config);
  try {
    const backups = createBackups(config, store);
    for (const id of ids) {
      if (await store.campaigns.find(id)) continue;
      const label = labelIn(join(folder, id));
      if (label) await bringBack(store, backups, id, label);
      else console.log(`Nothing says whose campaign ${join(folder, id)} holds. Its GM can import its newest file.`);
    }
    console.log(
      `The database holds ${counted((await store.campaigns.all()).length, 'campaign')}. Start Hexmarch as usual.`,
    );
  } finally {
    await store.database.close();
  }
}
