import { readFile as readBytes, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { readFile } from '@/lib/import/read-file';
import type { Kind, Reading } from '@/lib/import/reading';
import { refuseSize } from '@/lib/import/refusal';

/** What the readers make of the file at a path. Throws the cause if it is unreadable. */
export async function readPath(file: string, wanted?: Kind): Promise<Reading> {
  const found = await stat(file).catch((error: NodeJS.ErrnoException) => {
    throw error.code === 'ENOENT' ? new Error(`There is no file at ${file}.`) : error;
  });
  if (!found.isFile()) throw new Error(`${file} is not a file.`);
  refuseSize(found.size);
  return readFile(await readBytes(file), basename(file), wanted);
}
