import { open, rm } from 'node:fs/promises';

/** Bytes. A disk that is told of a large file's space all at once keeps every commit waiting while it takes it back. */
const FREED_AT_ONCE = 4_000_000;

/** Removes a file that nothing else is reading, if it is there. */
export async function removeInSteps(file: string): Promise<void> {
  try {
    await using handle = await open(file, 'r+');
    for (let { size } = await handle.stat(); (size -= FREED_AT_ONCE) > 0;) {
      await handle.truncate(size);
      await handle.sync();
    }
  } catch {
    // The steps are only a courtesy to other tables. What matters is that the file goes.
  }
  await rm(file, { force: true });
}
