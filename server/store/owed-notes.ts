import { and, eq, inArray, like } from 'drizzle-orm';
import { touch } from './campaigns';
import type { Db } from './database';
import { betweenTurns, inBatches } from './pieces';
import { isAmong, listRows, moveRows } from './rows';
import { campaigns, notes } from './schema';

// A campaign may have 40,000 notes, which are too many to move while other tables wait. So the step that puts a backup
// in place only marks the unfinished campaign that holds them as owing them, and they follow a piece at a time. The
// mark is stored, so they still follow after a crash. An empty note stands for one that is to be removed.

const MARK = 'notes for ';

/** The `code` of an unfinished campaign whose notes belong to this one. */
export const owingTo = (campaign: string): string => MARK + campaign;

/** A condition on notes: those that are still on their way to this campaign. */
export const owedTo = (db: Db, campaign: string) =>
  inArray(
    notes.campaign,
    db
      .select({ id: campaigns.id })
      .from(campaigns)
      .where(eq(campaigns.code, owingTo(campaign))),
  );

/** The unfinished campaigns that owe notes to one campaign, or to any. */
export const debtors = (db: Db, to?: string) =>
  db
    .select({ id: campaigns.id })
    .from(campaigns)
    .where(to ? eq(campaigns.code, owingTo(to)) : like(campaigns.code, `${MARK}%`));

/** Hands over whatever notes this campaign owes. Two servers may safely do it at once. */
export async function payNotes(db: Db, from: string): Promise<void> {
  const [row] = await db.select({ code: campaigns.code }).from(campaigns).where(eq(campaigns.id, from));
  if (!row?.code.startsWith(MARK)) return;
  const to = row.code.slice(MARK.length);
  for (const batch of inBatches(await listRows(db, from, 'notes'), ({ bytes }) => bytes))
    await betweenTurns(() =>
      db.transaction(async (tx) => {
        // This locks the campaign's row, as writing a note does, and finds nothing if it has been erased.
        if ((await touch(tx, to).returning({ id: campaigns.id })).length === 0) return;
        const keys = batch.map(({ key }) => key);
        await moveRows(tx, 'notes', from, to, keys);
        const removed = batch.filter(({ bytes }) => bytes === 0).map(({ key }) => key);
        if (removed.length > 0)
          await tx.delete(notes).where(and(eq(notes.campaign, to), isAmong('notes', removed), eq(notes.text, '')));
      }),
    );
}
