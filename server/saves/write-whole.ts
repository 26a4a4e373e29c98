import { open, readdir, rm, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { newId } from '../ids';
import { renameWhenFree } from '../renaming';
import { syncFolder } from '../syncing';

export const DRAFT = '.draft';
/** Milliseconds after which a draft is taken to be a dead server's. */
const ABANDONED_AFTER = 3_600_000;

/** Bytes. A commit waits for the same disk, so a large file that reached it all at once would hold up every table. */
const SYNC_EVERY = 2_000_000;

export async function writeSynced(file: string, chunks: AsyncIterable<Uint8Array> | Uint8Array[]): Promise<void> {
  await using handle = await open(file, 'w');
  let unsynced = 0;
  for await (const chunk of chunks) {
    await handle.writeFile(chunk);
    if ((unsynced += chunk.length) < SYNC_EVERY) continue;
    await handle.datasync();
    unsynced = 0;
  }
  await handle.sync();
}

/**
 * The file is left as it was, or holds all of `bytes` and will through a power cut. `write-file-atomic` promises
 * neither: it takes the short write of a disk that fills for a whole one, and does not sync the folder.
 */
export async function writeWhole(file: string, bytes: AsyncIterable<Buffer> | string): Promise<void> {
  const draft = `${file}.${newId()}${DRAFT}`;
  try {
    await writeSynced(draft, typeof bytes === 'string' ? [Buffer.from(bytes)] : bytes);
    await renameWhenFree(draft, file);
  } finally {
    await rm(draft, { force: true });
  }
  await syncFolder(dirname(file));
}

export async function clearAbandonedDrafts(folder: string): Promise<void> {
  for (const name of (await readdir(folder)).filter((name) => name.endsWith(DRAFT))) {
    const draft = await stat(join(folder, name)).catch(() => null);
    if (draft && Date.now() - draft.mtimeMs > ABANDONED_AFTER) await rm(join(folder, name), { force: true });
  }
}
