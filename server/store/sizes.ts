import type { Change } from '@/lib/campaign/changes';
import type { History } from '@/lib/campaign/records/history';
import { LIMITS } from '@/lib/input/limits';
import type { Db } from './database';
import { betweenTurns, COUNTED_AS, inBatches, noSize, PARTS, type Key, type Size } from './pieces';
import { finishReplacing } from './replacing';
import { bytesOfRows, forgetChanges, listRows, readRows } from './rows';

/** The entries that undo and redo can still reach, the nearest first. An undo that has been redone is not among them. */
async function* reachableEntries(db: Db, campaign: string): AsyncGenerator<Key> {
  async function read<Value>(part: 'records' | 'entries', key: Key): Promise<Value | undefined> {
    const [row] = await readRows(db, campaign, part, [key]);
    return row && JSON.parse(row.value as string);
  }
  // A set goes on to the members that are added while it is being walked.
  const found = new Set<number>();
  const redos = new Set<number>();
  function follow(history: History | undefined, withRedo: boolean): void {
    if (history?.undo) found.add(history.undo.sequence);
    if (history?.redo && withRedo) for (const set of [found, redos]) set.add(history.redo.sequence);
  }
  follow(await read<History>('records', 'history'), true);
  for (const sequence of found) {
    yield sequence;
    const changes = await read<Change[]>('entries', sequence);
    follow(changes?.find(({ key }) => key === 'history')?.before as History | undefined, redos.has(sequence));
  }
}

export const createSizes = (db: Db) => ({
  async of(campaign: string): Promise<Size> {
    const size = noSize();
    for (const part of PARTS) size[COUNTED_AS[part]] += await bytesOfRows(db, campaign, part);
    return size;
  },

  /** Keeps about as much of the undo history as a file holds, and gives the bytes that are left. */
  async shortenUndo(campaign: string): Promise<number> {
    await finishReplacing(db, campaign);
    const going = new Map((await listRows(db, campaign, 'entries')).map(({ key, bytes }) => [key, bytes]));
    let kept = 0;
    for await (const sequence of reachableEntries(db, campaign)) {
      kept += going.get(sequence) ?? 0;
      going.delete(sequence);
      if (kept >= LIMITS.savedUndoBytes) break;
    }
    for (const batch of inBatches(going.keys(), (sequence) => going.get(sequence)!))
      await betweenTurns(() => forgetChanges(db, campaign, batch));
    return kept;
  },
});
