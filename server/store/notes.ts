import { and, eq, ilike, sql } from 'drizzle-orm';
import type { Hex } from '@/lib/hex/hex';
import { touch } from './campaigns';
import type { Db } from './database';
import { owedTo } from './owed-notes';
import { notes } from './schema';

/** One map of one campaign. */
interface Sheet {
  campaign: string;
  map: string;
}

const on = ({ campaign, map }: Sheet) => and(eq(notes.campaign, campaign), eq(notes.map, map));
const at = (sheet: Sheet, hex: Hex) => and(on(sheet), eq(notes.hex, hex));

const read = async (db: Db, sheet: Sheet, hex: Hex): Promise<string> =>
  (await db.select({ text: notes.text }).from(notes).where(at(sheet, hex)))[0]?.text ?? '';

/** The GM's note on each hex. Notes are outside commands and undo, and are never held in memory. */
export const createNotes = (db: Db) => ({
  async hexes(sheet: Sheet): Promise<Hex[]> {
    const rows = await db.select({ hex: notes.hex }).from(notes).where(on(sheet)).orderBy(notes.hex);
    return rows.map(({ hex }) => hex);
  },

  /** The hexes whose notes hold every one of some words. */
  async holding(sheet: Sheet, words: readonly string[]): Promise<Hex[]> {
    const holds = words.map((word) => ilike(notes.text, `%${word.replace(/[\\%_]/g, '\\$&')}%`));
    const rows = await db
      .select({ hex: notes.hex })
      .from(notes)
      .where(and(on(sheet), ...holds))
      .orderBy(notes.hex);
    return rows.map(({ hex }) => hex);
  },

  read: (sheet: Sheet, hex: Hex): Promise<string> => read(db, sheet, hex),

  /** Empty text removes the note. Given what the note `was`, it leaves alone a note that has changed since. */
  write: (sheet: Sheet, hex: Hex, text: string, was?: string): Promise<{ saved: boolean; note: string }> =>
    db.transaction(async (tx) => {
      // This locks the campaign's row, so nobody else can write between the reading and the writing.
      await touch(tx, sheet.campaign);
      const note = await read(tx, sheet, hex);
      if (was !== undefined && note !== was && note !== text) return { saved: false, note };
      // A restore that is still under way must not write over it.
      await tx.delete(notes).where(and(owedTo(tx, sheet.campaign), eq(notes.map, sheet.map), eq(notes.hex, hex)));
      if (text === '') await tx.delete(notes).where(at(sheet, hex));
      else
        await tx
          .insert(notes)
          .values({ ...sheet, hex, text })
          .onConflictDoUpdate({ target: [notes.campaign, notes.map, notes.hex], set: { text } });
      return { saved: true, note: text };
    }),

  /**
   * Erases the notes of each map that has been replaced, once no undo or redo can bring that map back. A campaign
   * that is still being read in has no spotlight yet, and is left alone.
   */
  async eraseUnreachable(): Promise<void> {
    await db.execute(sql`
      with replaced as materialized (
        select distinct n.campaign, n.map from notes n
        join records s on s.campaign = n.campaign and s.key = 'spotlight'
        where not exists (select from records r where r.campaign = n.campaign and r.key = 'maps/' || n.map)
      ), lost as materialized (
        select * from replaced m where not exists (
          select from entries e where e.campaign = m.campaign and strpos(e.changes, '"key":"maps/' || m.map || '"') > 0
        )
      )
      delete from notes n using lost where n.campaign = lost.campaign and n.map = lost.map`);
  },
});
