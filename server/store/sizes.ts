import { LIMITS } from '@/lib/terms/limits';
import type { Db } from './database';
import { betweenTurns, COUNTED_AS, inBatches, noSize, PARTS, type Size } from './pieces';
import { bytesOfRows, forgetChanges, listRows } from './rows';

export const createSizes = (db: Db) => ({
  async of(campaign: string): Promise<Size> {
    const size = noSize();
    for (const part of PARTS) size[COUNTED_AS[part]] += await bytesOfRows(db, campaign, part);
    return size;
  },

  /** Lets the oldest steps go until about as much is left as a file holds, and gives the bytes that are left. */
  async shortenUndo(campaign: string): Promise<number> {
    const old = await listRows(db, campaign, 'entries');
    let kept = 0;
    while (old.length > 0 && kept < LIMITS.savedUndoBytes) kept += old.pop()!.bytes;
    for (const batch of inBatches(old, ({ bytes }) => bytes))
      await betweenTurns(() => forgetChanges(db, campaign, batch.map(({ key }) => key)));
    return kept;
  },
});
