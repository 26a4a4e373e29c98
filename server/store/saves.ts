import { and, eq, isNotNull, not, sql } from 'drizzle-orm';
import type { Room } from '@/lib/campaign/records/room';
import { refuse } from '@/lib/input/refusals';
import type { RoomCodes } from '@/lib/protocol/http';
import { newCode, newId } from '../ids';
import { UNFINISHED } from './campaigns';
import type { BulkWriter, Db } from './database';
import { betweenTurns, inLightBatches, PARTS, saveFrom, type Key, type Part, type Pieces, type Save } from './pieces';
import { finishEveryReplacement, finishReplacing, isPledged, listAsGoing, pledge } from './replacing';
import { deleteRows, listRows, writeRows, type Listed } from './rows';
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

/** An unfinished campaign has its own id in place of a room code, until it is finished, pledged or marked with this. */
const ERASING = 'erasing ';

/** Upkeep takes one that is very slow for a dead server's, and what it has begun to erase must not be finished. */
async function holdUnfinished(tx: Db, id: string): Promise<void> {
  const held = await tx.select({ id: campaigns.id }).from(campaigns).where(eq(campaigns.code, id)).for('update');
  if (held.length === 0) refuse('stale', 'That took too long, so nothing was changed. Try again.');
}

/** Pledged differences are left alone, since they are by then a part of their campaign. */
async function erase(db: Db, id: string): Promise<void> {
  const marked = await db
    .update(campaigns)
    .set({ ...outOfSight, code: ERASING + id })
    .where(and(eq(campaigns.id, id), not(isPledged)))
    .returning({ id: campaigns.id });
  if (marked.length === 0) return;
  await finishReplacing(db, id);
  for (const part of PARTS)
    for (const keys of inLightBatches(await listRows(db, id, part)))
      await betweenTurns(() => deleteRows(db, id, part, keys));
  await db.delete(campaigns).where(eq(campaigns.id, id));
}

/** Makes a campaign that nobody can see for `fill` to fill, and erases it unless `fill` has finished or pledged it. */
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

/** Whole campaigns, in and out. Each is written out of sight a piece at a time, and then takes its place at once. */
export const createSaves = ({ db, afterPiece }: BulkWriter) => ({
  snapshot: (id: string) => snapshotOf(db, id),

  /** All of it in memory at once, which is for a server that is not yet serving. */
  async read(id: string): Promise<{ save: Save; moment: Moment } | null> {
    const snapshot = await snapshotOf(db, id);
    return snapshot && { save: await saveFrom(snapshot, snapshot.pieces), moment: snapshot };
  },

  add: (id: string, owner: string, { format, sequence, pieces }: Arrival): Promise<RoomCodes> =>
    withUnfinished(db, id, owner, async () => {
      for await (const { part, rows } of pieces) await writeRows({ db, afterPiece }, id, part, rows);
      return db.transaction(async (tx) => {
        await holdUnfinished(tx, id);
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
    // Most of a backup is usually there already, and only the rest is written.
    const differences = newId();
    const isReplaced = await withUnfinished(db, differences, present.owner, async () => {
      const going = new Map<Part, Map<Key, Listed>>();
      const isKept = (part: Part, key: Key) => part === 'records' && keeps(String(key));
      for (const part of PARTS) {
        const rows = (await listRows(db, id, part)).filter(({ key }) => !isKept(part, key));
        going.set(part, new Map(rows.map((row) => [row.key, row])));
      }
      for await (const { part, rows } of arrival.pieces) {
        const wanted = rows.filter(({ key }) => !isKept(part, key));
        for (const { key } of wanted) going.get(part)!.delete(key);
        if (wanted.length > 0) await writeRows({ db, afterPiece }, differences, part, wanted, id);
      }
      for (const [part, rows] of going) await listAsGoing({ db, afterPiece }, differences, part, rows.values());
      const { format, sequence } = arrival;
      const isUnmoved = and(eq(campaigns.sequence, moment.sequence), sql`played_at::text = ${moment.playedAt}`);
      return db.transaction(async (tx) => {
        await holdUnfinished(tx, differences);
        const moved = await tx
          .update(campaigns)
          .set({ format, sequence: Math.max(moment.sequence, sequence) + 1, playedAt: sql`now()` })
          .where(and(eq(campaigns.id, id), isUnmoved))
          .returning({ id: campaigns.id });
        if (moved.length > 0) await pledge(tx, differences, id);
        return moved.length > 0;
      });
    });
    await finishReplacing(db, id);
    return isReplaced;
  },

  finishEveryReplacement: () => finishEveryReplacement(db),

  erase: (id: string) => erase(db, id),
});
