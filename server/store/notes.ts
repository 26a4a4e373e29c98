import { and, eq } from 'drizzle-orm';
import type { Hex } from '@/lib/hex/hex';
import { touch } from './campaigns';
import type { Db } from './database';
import { notes } from './schema';

const at = (campaign: string, hex: Hex) => and(eq(notes.campaign, campaign), eq(notes.hex, hex));

/** The GM's note on each hex. Notes are outside commands and undo, and are never held in memory. */
export const createNotes = (db: Db) => ({
  async hexes(campaign: string): Promise<Hex[]> {
    const rows = await db.select({ hex: notes.hex }).from(notes).where(eq(notes.campaign, campaign)).orderBy(notes.hex);
    return rows.map(({ hex }) => hex);
  },

  read: async (campaign: string, hex: Hex): Promise<string> =>
    (await db.select({ text: notes.text }).from(notes).where(at(campaign, hex)))[0]?.text ?? '',

  /** Empty text removes the note. */
  write: (campaign: string, hex: Hex, text: string): Promise<void> =>
    db.transaction(async (tx) => {
      await touch(tx, campaign);
      if (text === '') await tx.delete(notes).where(at(campaign, hex));
      else
        await tx
          .insert(notes)
          .values({ campaign, hex, text })
          .onConflictDoUpdate({ target: [notes.campaign, notes.hex], set: { text } });
    }),
});
