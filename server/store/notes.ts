import { and, eq } from 'drizzle-orm';
import type { Hex } from '@/lib/hex/hex';
import { touch } from './campaigns';
import type { Db } from './database';
import { notes } from './schema';

const at = (campaign: string, hex: Hex) => and(eq(notes.campaign, campaign), eq(notes.hex, hex));

const read = async (db: Db, campaign: string, hex: Hex): Promise<string> =>
  (await db.select({ text: notes.text }).from(notes).where(at(campaign, hex)))[0]?.text ?? '';

/** The GM's note on each hex. Notes are outside commands and undo, and are never held in memory. */
export const createNotes = (db: Db) => ({
  async hexes(campaign: string): Promise<Hex[]> {
    const rows = await db.select({ hex: notes.hex }).from(notes).where(eq(notes.campaign, campaign)).orderBy(notes.hex);
    return rows.map(({ hex }) => hex);
  },

  read: (campaign: string, hex: Hex): Promise<string> => read(db, campaign, hex),

  /** Empty text removes the note. Given what the note `was`, it leaves alone a note that has changed since. */
  write: (campaign: string, hex: Hex, text: string, was?: string): Promise<{ saved: boolean; note: string }> =>
    db.transaction(async (tx) => {
      // This locks the campaign's row, so nobody else can write between the reading and the writing.
      await touch(tx, campaign);
      const note = await read(tx, campaign, hex);
      if (was !== undefined && note !== was && note !== text) return { saved: false, note };
      if (text === '') await tx.delete(notes).where(at(campaign, hex));
      else
        await tx
          .insert(notes)
          .values({ campaign, hex, text })
          .onConflictDoUpdate({ target: [notes.campaign, notes.hex], set: { text } });
      return { saved: true, note: text };
    }),
});
