import { kindOf, recordsOf, type StoredRecord } from '@/lib/campaign/changes';
import { FORMAT } from '@/lib/campaign/migrations/format';
import type { Founding } from '@/lib/protocol/commands/settings';
import type { FoundedReply } from '@/lib/protocol/http';
import { refuse } from '@/lib/protocol/refusals';
import { foundCampaign } from '@/lib/rules/founding';
import { newCode, newId, newSecret } from '../ids';
import { log } from '../log';
import { roomOf, type Save } from '../store/saves';
import type { Store } from '../store/store';
import type { Backups } from './backups';

/** Milliseconds for which a deleted campaign can be brought back. */
export const DELETED_KEPT_FOR = 30 * 86_400_000;

export const newSave = (founding: Founding): Save => ({
  format: FORMAT,
  sequence: 0,
  records: recordsOf(foundCampaign(founding, { code: newCode(), secret: newSecret(), newId })),
  entries: [],
  notes: [],
  images: [],
});

/** It keeps its room code unless another campaign here has that one. */
export async function addSave(store: Store, owner: string, save: Save, id = newId()): Promise<FoundedReply> {
  const room = roomOf(save);
  while (!(await store.saves.add(id, owner, save))) room.code = newCode();
  log.info({ campaign: id, account: owner }, 'campaign added');
  return { id, code: room.code };
}

/**
 * Puts a backup in the campaign's place, after backing that up too. Who may come in stays as it is today, so that an
 * old code or a removed player does not come back with the past.
 */
export async function restore(store: Store, backups: Backups, id: string, chosen: string): Promise<void> {
  const backup = await backups.unpack(id, chosen);
  const present = await backups.write(id, 'restore');
  if (!present) refuse('missing', 'That campaign is no longer here.');
  const isDoor = ({ key }: StoredRecord) => key === 'room' || kindOf(key) === 'seats';
  const records = [...backup.records.filter((record) => !isDoor(record)), ...present.records.filter(isDoor)];
  if (!(await store.saves.replace(id, present.sequence, { ...backup, records })))
    refuse('stale', 'Someone played while the backup was being restored, so nothing was changed. Try again.');
  log.info({ campaign: id }, 'backup restored');
}
