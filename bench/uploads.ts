import { openAsBlob } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { newId } from '@/server/ids';

/**
 * An upload that is read from a file a little at a time. One from memory is first copied whole, which would hold up the
 * table that the bench is timing, since that plays in the same process.
 */
export async function uploadOf(folder: string, bytes: Buffer): Promise<Blob> {
  const file = join(folder, newId());
  await writeFile(file, bytes, { flush: true });
  return openAsBlob(file);
}
