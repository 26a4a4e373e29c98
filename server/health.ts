import { statfs } from 'node:fs/promises';
import { refuse } from '@/lib/input/refusals';
import type { Services } from './services';

/** In bytes. The built-in database's log grows 4 MB at a time, so writes fail before the last byte has gone. */
const LEAST_ROOM = 16_000_000;

/** Throws unless a command could be saved and a backup written. */
export async function checkHealth({ config, store }: Pick<Services, 'config' | 'store'>): Promise<void> {
  // On PostgreSQL, there is no data folder until the first backup.
  const disk = await statfs(config.dataDir).catch(() => null);
  // Some network disks report no size at all.
  if (disk?.blocks && disk.bavail * disk.bsize < LEAST_ROOM)
    refuse('unavailable', 'The disk that holds the data folder is full.');
  await store.database.check();
}
