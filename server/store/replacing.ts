import { and, eq, like, sql } from 'drizzle-orm';
import type { BulkWriter, Db } from './database';
import { betweenTurns, inLightBatches, PARTS, type Key, type Part } from './pieces';
import { deleteRows, forgetChanges, listRows, moveRows, readRows, writeRows, type Listed } from './rows';
import { campaigns } from './schema';

// A campaign is replaced by way of its differences: an unfinished campaign that holds each row which is to change, and
// lists of the rows which are to go. One small transaction pledges the differences to the campaign, and from then on
// the replacement has happened. The rows follow a piece at a time. Whoever is about to read the campaign first moves
// any that are left, so nobody sees a mixture, even after a server has died half-way.

/** Pledged differences have this in place of a room code, followed by their campaign's id. */
const PLEDGED = 'replacing ';

/** The start of the key of each list. No record's key has a space in it. */
const GOING = 'going ';

export async function listAsGoing(
  writer: BulkWriter,
  differences: string,
  part: Part,
  rows: Iterable<Listed>,
): Promise<void> {
  for (const [number, keys] of inLightBatches(rows).entries())
    await writeRows(writer, differences, 'records', [
      { key: `${GOING}${part} ${number}`, value: JSON.stringify({ part, keys }) },
    ]);
}

/** Call it in the transaction that moves the campaign's sequence on, so that no table plays on without loading it. */
export async function pledge(tx: Db, differences: string, id: string): Promise<void> {
  await tx
    .update(campaigns)
    .set({ code: PLEDGED + id })
    .where(eq(campaigns.id, differences));
}

export const isPledged = like(campaigns.code, `${PLEDGED}%`);

/** Moves whatever is left of a replacement into place. Several callers can do so at once, on any servers. */
export async function finishReplacing(db: Db, id: string): Promise<void> {
  const isOurs = eq(campaigns.code, PLEDGED + id);
  const [pledged] = await db.select({ id: campaigns.id }).from(campaigns).where(isOurs);
  if (!pledged) return;
  const differences = pledged.id;
  const isThere = and(isOurs, eq(campaigns.id, differences));

  // Once another caller has finished, play may have begun again, and nothing more may be touched.
  const unlessFinished = (work: (tx: Db) => Promise<void>) =>
    betweenTurns(() =>
      db.transaction(async (tx) => {
        if ((await tx.select({ id: campaigns.id }).from(campaigns).where(isThere).for('update')).length > 0)
          await work(tx);
      }),
    );

  const isList = ({ key }: Listed) => String(key).startsWith(GOING);
  for (const list of (await listRows(db, differences, 'records')).filter(isList))
    for (const { value } of await readRows(db, differences, 'records', [list.key])) {
      const { part, keys }: { part: Part; keys: Key[] } = JSON.parse(value as string);
      await unlessFinished((tx) => (part === 'entries' ? forgetChanges(tx, id, keys) : deleteRows(tx, id, part, keys)));
    }

  for (const part of PARTS) {
    const rows = (await listRows(db, differences, part)).filter((row) => part !== 'records' || !isList(row));
    for (const keys of inLightBatches(rows))
      await unlessFinished(async (tx) => {
        // A command that is sent again is still recognised.
        if (part === 'entries')
          await tx.execute(sql`update entries moving set command = (select command from entries
            where campaign = ${id} and sequence = moving.sequence) where campaign = ${differences} and sequence in ${keys}`);
        await moveRows(tx, part, keys, differences, id);
      });
  }
  await db.delete(campaigns).where(isThere);
}

/** Finishes each replacement that a server which died has left. */
export async function finishEveryReplacement(db: Db): Promise<void> {
  for (const { code } of await db.select({ code: campaigns.code }).from(campaigns).where(isPledged))
    await finishReplacing(db, code.slice(PLEDGED.length));
}
