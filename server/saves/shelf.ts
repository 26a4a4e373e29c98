import type { Atlas } from '@/lib/atlas/atlas';
import { kindOf, recordsOf } from '@/lib/campaign/changes';
import { foundCampaign, type Founding } from '@/lib/campaign/founding';
import { FORMAT } from '@/lib/campaign/migrations/format';
import { refuse } from '@/lib/input/refusals';
import type { FoundedReply } from '@/lib/protocol/http';
import { newCode, newId, newSecret } from '../ids';
import { log } from '../log';
import type { Services } from '../services';
import { piecesOf, sizeOf, type Save } from '../store/pieces';
import { withUnpacked, type Unpacked } from './unpacker';

/** Milliseconds for which a deleted campaign can be brought back. */
export const DELETED_KEPT_FOR = 30 * 86_400_000;

export const newSave = (founding: Founding, atlas?: Atlas): Save => ({
  format: FORMAT,
  sequence: 0,
  records: recordsOf(foundCampaign(founding, { code: newCode(), secret: newSecret(), newId }, atlas)),
  entries: [],
  notes: [],
  images: [],
});

export const unpacked = (save: Save): Unpacked => ({ ...save, size: sizeOf(save), pieces: piecesOf(save) });

export async function addCampaign(
  { store, quota }: Services,
  owner: string,
  campaign: Unpacked,
): Promise<FoundedReply> {
  const id = newId();
  await quota.admitWhole(owner, id, campaign.size);
  const coded = await store.saves.add(id, owner, campaign);
  log.info({ campaign: id, account: owner }, 'campaign added');
  return { id, ...coded };
}

const isDoor = (key: string) => key === 'room' || kindOf(key) === 'seats';

/**
 * Puts a backup in the campaign's place, after backing that up too. Who may come in stays as it is today, so that an
 * old code or a removed player does not come back with the past.
 */
export async function restore({ store, backups, quota }: Services, owner: string, id: string, chosen: string) {
  await withUnpacked((await backups.find(id, chosen)).file, 'backup', async (backup) => {
    await quota.admitWhole(owner, id, backup.size);
    const present = await backups.write(id, 'restore');
    if (!present) refuse('missing', 'That campaign is no longer here.');
    if (!(await store.saves.replace(id, present, backup, isDoor)))
      refuse('stale', 'Someone played while the backup was being restored, so nothing was changed. Try again.');
  }).finally(() => quota.forget(owner));
  log.info({ campaign: id }, 'backup restored');
}
