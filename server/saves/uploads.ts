import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { newId } from '../ids';
import { removeInSteps } from './removing';
import { clearAbandonedDrafts, DRAFT, writeSynced } from './write-whole';

/** An upload waits on the disk, so that many at once, or slow ones, take up no memory. */
export async function withUpload<Result>(
  dataDir: string,
  bytes: AsyncIterable<Uint8Array>,
  use: (file: string) => Promise<Result>,
): Promise<Result> {
  const folder = join(dataDir, 'uploads');
  await mkdir(folder, { recursive: true, mode: 0o700 });
  await clearAbandonedDrafts(folder);
  const file = join(folder, newId() + DRAFT);
  try {
    await writeSynced(file, bytes);
    return await use(file);
  } finally {
    await removeInSteps(file);
  }
}
