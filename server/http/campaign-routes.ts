import { createReadStream } from 'node:fs';
import type { Readable } from 'node:stream';
import { founding } from '@/lib/campaign/founding';
import { LIMITS } from '@/lib/input/limits';
import { refuse } from '@/lib/input/refusals';
import type { BackupsReply, CampaignsReply, CampaignSummary, RoomReply } from '@/lib/protocol/http';
import { houseRules } from '@/lib/views/rules';
import { NO_SUCH_ROOM } from '../auth/door';
import { tidyCode } from '../ids';
import { log } from '../log';
import { generateAside } from '../maps/generate';
import { EXTENSION, fileOf } from '../saves/campaign-file';
import { addCampaign, DELETED_KEPT_FOR, newSave, restore, unpacked } from '../saves/shelf';
import { withUnpacked } from '../saves/unpacker';
import { withUpload } from '../saves/uploads';
import { GONE } from '../table/table';
import { bodyOf, chunksOf, download, route, type Access, type Call } from './route';

type Owned = Call & Access['owner'];

async function makeRoom({ store, rates, session }: Call & Access['account']): Promise<void> {
  await rates.heavyWorkByAccount.spend(session.account.id);
  const owned = await store.campaigns.ownedBy(session.account.id);
  if (owned.filter(({ deletedAt }) => !deletedAt).length >= LIMITS.campaigns)
    refuse('too-many', `An account holds at most ${LIMITS.campaigns} campaigns. Export and delete one first.`);
  if (owned.length >= 2 * LIMITS.campaigns)
    refuse('too-many', 'This account has too many deleted campaigns waiting out their 30 days.');
}

async function setDeleted({ store, tables, backups, quota, session, id }: Owned, deleted: boolean): Promise<void> {
  await store.campaigns.setDeleted(id, deleted);
  quota.forget(session.account.id);
  await tables.changed(id);
  await backups.label(id);
  log.info({ campaign: id }, deleted ? 'campaign deleted' : 'campaign brought back');
}

async function asFile({ store, id }: Owned, open: () => Readable, day?: number) {
  const cover = await store.campaigns.cover(id);
  return download(open(), 'application/octet-stream', `${cover.room.name}, day ${day ?? cover.day.number}${EXTENSION}`);
}

export const CAMPAIGN_ROUTES = [
  route('GET', '/api/campaigns', 'account', async ({ store, session }): Promise<CampaignsReply> => {
    const owned = await store.campaigns.ownedBy(session.account.id);
    const summaries = owned.map(async ({ id, playedAt, deletedAt }): Promise<CampaignSummary> => {
      const { room, settings, day, travellers } = await store.campaigns.cover(id);
      return {
        id,
        name: room.name,
        code: room.code,
        ruleset: settings.ruleset,
        day: day.number,
        travellers: Object.values(travellers)
          .sort((a, b) => a.order - b.order)
          .map(({ sheet: { name, portrait, colour } }) => ({ name, portrait, colour })),
        playedAt: playedAt.toISOString(),
        keptUntil: deletedAt && new Date(deletedAt.getTime() + DELETED_KEPT_FOR).toISOString(),
      };
    });
    return { campaigns: await Promise.all(summaries) };
  }),

  route('POST', '/api/campaigns', 'account', async (call) => {
    const order = await bodyOf(call, founding);
    await makeRoom(call);
    return addCampaign(call, call.session.account.id, unpacked(newSave(order, await generateAside(order.map))));
  }),

  route('POST', '/api/import', 'account', async (call) => {
    await makeRoom(call);
    return withUpload(call.config.dataDir, chunksOf(call, LIMITS.campaignFileBytes), (file) =>
      withUnpacked(file, 'upload', (campaign) => addCampaign(call, call.session.account.id, campaign)),
    );
  }),

  route('DELETE', '/api/campaigns/:campaign', 'owner', (call) => setDeleted(call, true)),
  route('POST', '/api/campaigns/:campaign/bring-back', 'owner', (call) => setDeleted(call, false)),

  route('GET', '/api/campaigns/:campaign/export', 'owner', async (call) => {
    await call.rates.heavyWorkByAccount.spend(call.session.account.id);
    const snapshot = await call.store.saves.snapshot(call.id);
    if (!snapshot) throw GONE;
    return asFile(call, () => fileOf(snapshot));
  }),

  route('GET', '/api/campaigns/:campaign/backups', 'owner', async ({ backups, id }): Promise<BackupsReply> => ({
    backups: await backups.list(id),
  })),

  route('GET', '/api/campaigns/:campaign/backups/:backup', 'owner', async (call) => {
    await call.rates.heavyWorkByAccount.spend(call.session.account.id);
    const { file, day } = await call.backups.find(call.id, call.params.backup!);
    return asFile(call, () => createReadStream(file), day);
  }),

  route('POST', '/api/campaigns/:campaign/backups/:backup/restore', 'owner', async (call) => {
    const { tables, rates, session, id, params } = call;
    await rates.heavyWorkByAccount.spend(session.account.id);
    await restore(call, session.account.id, id, params.backup!);
    await tables.changed(id);
  }),

  route('GET', '/api/rooms/:code', 'anyone', async ({ store, tables, rates, visitor, params }): Promise<RoomReply> => {
    await rates.wrongCodesByAddress.spend(visitor.address);
    const id = await store.campaigns.withCode(tidyCode(params.code!.replace(/%[\dA-F]{2}/gi, '')));
    if (!id) throw NO_SUCH_ROOM;
    await rates.wrongCodesByAddress.refund(visitor.address);
    const table = await tables.get(id);
    await table.catchUp();
    const { room, settings } = table.campaign;
    return { name: room.name, code: room.code, locked: room.locked, rules: houseRules(settings) };
  }),
];
