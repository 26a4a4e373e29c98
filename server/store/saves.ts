import { and, eq, isNotNull, sql } from 'drizzle-orm';
import type { Room } from '@/lib/campaign/records/room';
import type { RoomCodes } from '@/lib/protocol/http';
import { newCode, newId } from '../ids';
import { UNFINISHED } from './campaigns';
import type { Db } from './database';
import { createImages } from './images';
import {
  betweenTurns,
  imageIn,
  inBatches,
  PARTS,
  saveFrom,
  type Key,
  type Part,
  type Pieces,
  type Save,
} from './pieces';
import { deleteRows, forgetChanges, listRows, moveRows, writeRows } from './rows';
import { campaigns, records } from './schema';
import { snapshotOf, type Moment } from './snapshot';

/** A campaign on its way into the store. */
export interface Arrival {
  format: number;
  sequence: number;
  pieces: Pieces;
}

const roomRecord = (id: string) => and(eq(records.campaign, id), eq(records.key, 'room'));
const roomOf = async (db: Db, id: string) =>
  (await db.select({ value: records.value }).from(records).where(roomRecord(id)))[0]!.value as Room;

const holderOf = async (db: Db, code: string) =>
  (await db.select().from(campaigns).where(eq(campaigns.code, code))).at(0);

async function recode(tx: Db, id: string): Promise<string> {
  let code = newCode();
  while (await holderOf(tx, code)) code = newCode();
  await tx.update(campaigns).set({ code }).where(eq(campaigns.id, id));
  await tx
    .update(records)
    .set({ value: { ...(await roomOf(tx, id)), code } })
    .where(roomRecord(id));
  return code;
}

/** A campaign keeps its room code, so that its players' links still work, unless another that is in play has it. */
async function giveCode(tx: Db, id: string, owner: string): Promise<RoomCodes> {
  const { code } = await roomOf(tx, id);
  // Two servers may be importing the same file.
  await tx.execute(sql`select pg_advisory_xact_lock(hashtext(${code}))`);
  const holder = await holderOf(tx, code);
  const coded: RoomCodes = { code };
  if (holder) {
    // Its sequence moves on with no entry, so that a server which remembers it loads it afresh.
    const released = await tx
      .update(campaigns)
      .set({ sequence: sql`${campaigns.sequence} + 1`, playedAt: sql`now()` })
      .where(and(eq(campaigns.id, holder.id), eq(campaigns.owner, owner), isNotNull(campaigns.deletedAt)))
      .returning({ id: campaigns.id });
    if (released.length === 0) return { code: await recode(tx, id), formerCode: code };
    coded.deletedCopysCode = await recode(tx, holder.id);
  }
  await tx.update(campaigns).set({ code }).where(eq(campaigns.id, id));
  return coded;
}

const outOfSight = { format: UNFINISHED, deletedAt: sql`now()`, playedAt: sql`now()` };

async function erase(db: Db, id: string): Promise<void> {
  await db
    .update(campaigns)
    .set({ ...outOfSight, code: id })
    .where(eq(campaigns.id, id));
  for (const part of PARTS)
    for (const batch of inBatches(await listRows(db, id, part), ({ bytes }) => bytes / 4))
      await betweenTurns(() =>
        deleteRows(
          db,
          id,
          part,
          batch.map(({ key }) => key),
        ),
      );
  await db.delete(campaigns).where(eq(campaigns.id, id));
}

/** Makes a campaign that nobody can see for `fill` to fill, and erases it unless `fill` has finished it. */
async function withUnfinished<Result>(db: Db, id: string, owner: string, fill: () => Promise<Result>): Promise<Result> {
  async function clearAway(): Promise<void> {
    const left = await db
      .select({ id: campaigns.id })
      .from(campaigns)
      .where(and(eq(campaigns.id, id), eq(campaigns.format, UNFINISHED)));
    if (left.length > 0) await erase(db, id);
  }
  await clearAway();
  await db.insert(campaigns).values({ id, owner, code: id, sequence: 0, ...outOfSight });
  try {
    return await fill();
  } finally {
    // If the database is away, upkeep does this later.
    await clearAway().catch(() => {});
  }
}

/** Gives the campaign the rows of `from`, and removes those of its own that are `gone`. */
async function takeRows(tx: Db, id: string, from: string, gone: Map<Part, Set<Key>>): Promise<void> {
  await tx.execute(sql`update entries moving set command = (select command from entries
    where campaign = ${id} and sequence = moving.sequence) where campaign = ${from}`);
  for (const part of PARTS) {
    for (const keys of inBatches(gone.get(part)!, () => 0))
      await (part === 'entries' ? forgetChanges(tx, id, keys) : deleteRows(tx, id, part, keys));
    await moveRows(tx, part, from, id);
  }
}

/** Whole campaigns, in and out. Each is written out of sight a piece at a time, and then takes its place at once. */
export const createSaves = (db: Db) => ({
  snapshot: (id: string) => snapshotOf(db, id),

  /** All of it in memory at once, which is for a server that is not yet serving. */
  async read(id: string): Promise<{ save: Save; moment: Moment } | null> {
    const snapshot = await snapshotOf(db, id);
    return snapshot && { save: await saveFrom(snapshot, snapshot.pieces), moment: snapshot };
  },

  add: (id: string, owner: string, { format, sequence, pieces }: Arrival): Promise<RoomCodes> =>
    withUnfinished(db, id, owner, async () => {
      for await (const { part, rows } of pieces) await writeRows(db, id, part, rows);
      return db.transaction(async (tx) => {
        const coded = await giveCode(tx, id, owner);
        await tx.update(campaigns).set({ format, sequence, deletedAt: null }).where(eq(campaigns.id, id));
        return coded;
      });
    }),

  /**
   * False, with nothing changed, unless the campaign is still as it was at the `moment`. It moves on to a sequence
   * number that has no entry, which makes every server load it afresh. The records that it `keeps` stay as they are.
   */
  async replace(id: string, moment: Moment, arrival: Arrival, keeps = (_key: string) => false): Promise<boolean> {
    const [present] = await db.select({ owner: campaigns.owner }).from(campaigns).where(eq(campaigns.id, id));
    if (!present) return false;
    // Most of a backup is usually there already, and the step that cannot be done in pieces moves only the rest.
    const differences = newId();
    return withUnfinished(db, differences, present.owner, async () => {
      const gone = new Map<Part, Set<Key>>();
      const isKept = (part: Part, key: Key) => part === 'records' && keeps(String(key));
      for (const part of PARTS) {
        const keys = (await listRows(db, id, part)).map(({ key }) => key);
        gone.set(part, new Set(keys.filter((key) => !isKept(part, key))));
      }
      for await (const { part, rows } of arrival.pieces) {
        const wanted = rows.filter(({ key }) => !isKept(part, key));
        for (const { key } of wanted) gone.get(part)!.delete(key);
        if (wanted.length > 0) await writeRows(db, differences, part, wanted, id);
      }
      // An image that the backup lacks is in nobody's way, so it goes afterwards.
      const slices = [...gone.get('images')!];
      const spare = slices.map(String).filter((key) => key === imageIn(key));
      gone.set('images', new Set(slices.filter((key) => !spare.includes(imageIn(key)))));
      const { format, sequence } = arrival;
      const isUnmoved = and(eq(campaigns.sequence, moment.sequence), sql`played_at::text = ${moment.playedAt}`);
      const isReplaced = await db.transaction(async (tx) => {
        const moved = await tx
          .update(campaigns)
          .set({ format, sequence: Math.max(moment.sequence, sequence) + 1, playedAt: sql`now()` })
          .where(and(eq(campaigns.id, id), isUnmoved))
          .returning({ id: campaigns.id });
        if (moved.length > 0) await takeRows(tx, id, differences, gone);
        return moved.length > 0;
      });
      if (!isReplaced) return false;
      await createImages(db).remove(id, spare);
      return true;
    });
  },

  erase: (id: string) => erase(db, id),
});
