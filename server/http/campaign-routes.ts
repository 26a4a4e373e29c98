import { createReadStream } from 'node:fs';
import type { Readable } from 'node:stream';
import { Hono } from 'hono';
import { founding } from '@/lib/campaign/founding';
import { trekOf } from '@/lib/campaign/treks';
import { LIMITS } from '@/lib/input/limits';
import { refuse } from '@/lib/input/refusals';
import type { CampaignSummary } from '@/lib/protocol/http';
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
import { allow, type OwnersCall, type SignedInCall } from './access';
import { download } from './files';
import { json, streamed } from './input';

async function makeRoom({ store, rates, session }: SignedInCall): Promise<void> {
  await rates.heavyWorkByAccount.spend(session.account.id);
  const owned = await store.campaigns.ownedBy(session.account.id);
  if (owned.filter(({ deletedAt }) => !deletedAt).length >= LIMITS.campaigns)
    refuse('too-many', `An account holds at most ${LIMITS.campaigns} campaigns. Export and delete one first.`);
  if (owned.length >= 2 * LIMITS.campaigns)
    refuse('too-many', 'This account has too many deleted campaigns waiting out their 30 days.');
}

async function setDeleted({ store, tables, backups, quota, session, id }: OwnersCall, deleted: boolean): Promise<void> {
  await store.campaigns.setDeleted(id, deleted);
  quota.forget(session.account.id);
  await tables.changed(id);
  await backups.label(id);
  log.info({ campaign: id }, deleted ? 'campaign deleted' : 'campaign brought back');
}

async function asFile({ store, id }: OwnersCall, open: () => Readable, day?: number) {
  const cover = await store.campaigns.cover(id);
  return download(open(), 'application/octet-stream', `${cover.room.name}, day ${day ?? cover.day.number}${EXTENSION}`);
}

export const CAMPAIGN_ROUTES = new Hono()
  // The last played comes first, and deleted ones are included.
  .get('/campaigns', allow.account, async (c) => {
    const { store, session } = c.var;
    const owned = await store.campaigns.ownedBy(session.account.id);
    const summaries = owned.map(async ({ id, playedAt, deletedAt }): Promise<CampaignSummary> => {
      const { room, ruleset, day, travellers } = await store.campaigns.cover(id);
      return {
        id,
        name: room.name,
        code: room.code,
        ruleset: ruleset.name,
        day: day.number,
        travellers: Object.values(travellers)
          .sort((a, b) => a.order - b.order)
          .map(({ sheet: { name, portrait, colour } }) => ({ name, portrait, colour })),
        playedAt: playedAt.toISOString(),
        keptUntil: deletedAt && new Date(deletedAt.getTime() + DELETED_KEPT_FOR).toISOString(),
      };
    });
    return c.json({ campaigns: await Promise.all(summaries) });
  })

  .post('/campaigns', allow.account, json(founding), async (c) => {
    const order = c.req.valid('json');
    await makeRoom(c.var);
    const save = newSave(order, await generateAside(order.map));
    return c.json(await addCampaign(c.var, c.var.session.account.id, unpacked(save)));
  })

  .post('/import', allow.account, async (c) => {
    const { config, session } = c.var;
    await makeRoom(c.var);
    const founded = await withUpload(config.dataDir, streamed(c, LIMITS.campaignFileBytes), (file) =>
      withUnpacked(file, 'upload', (campaign) => addCampaign(c.var, session.account.id, campaign)),
    );
    return c.json(founded);
  })

  .delete('/campaigns/:campaign', allow.owner, async (c) => {
    await setDeleted(c.var, true);
    return c.json({});
  })

  .post('/campaigns/:campaign/bring-back', allow.owner, async (c) => {
    await setDeleted(c.var, false);
    return c.json({});
  })

  .get('/campaigns/:campaign/export', allow.owner, async (c) => {
    const { store, rates, session, id } = c.var;
    await rates.heavyWorkByAccount.spend(session.account.id);
    const snapshot = await store.saves.snapshot(id);
    if (!snapshot) throw GONE;
    return asFile(c.var, () => fileOf(snapshot));
  })

  .get('/campaigns/:campaign/backups', allow.owner, async (c) =>
    c.json({ backups: await c.var.backups.list(c.var.id) }),
  )

  .get('/campaigns/:campaign/backups/:backup', allow.owner, async (c) => {
    const { backups, rates, session, id } = c.var;
    await rates.heavyWorkByAccount.spend(session.account.id);
    const { file, day } = await backups.find(id, c.req.param('backup'));
    return asFile(c.var, () => createReadStream(file), day);
  })

  .post('/campaigns/:campaign/backups/:backup/restore', allow.owner, async (c) => {
    const { tables, rates, session, id } = c.var;
    await rates.heavyWorkByAccount.spend(session.account.id);
    await restore(c.var, session.account.id, id, c.req.param('backup'));
    await tables.changed(id);
    return c.json({});
  })

  .get('/rooms/:code', allow.anyone, async (c) => {
    const { store, tables, rates, visitor } = c.var;
    await rates.wrongCodesByAddress.spend(visitor.address);
    const id = await store.campaigns.withCode(tidyCode(c.req.param('code').replace(/%[\dA-F]{2}/gi, '')));
    if (!id) throw NO_SUCH_ROOM;
    await rates.wrongCodesByAddress.refund(visitor.address);
    const table = await tables.get(id);
    await table.catchUp();
    const { room } = table.campaign;
    return c.json({ name: room.name, code: room.code, locked: room.locked, rules: houseRules(trekOf(table.campaign)) });
  });
