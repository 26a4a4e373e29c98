import { readdir, readFile as readBytes, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { isNote, readFolder, refuseUnpacked } from '@/lib/import/archives';
import { readFile } from '@/lib/import/read-file';
import type { Kind, Reading } from '@/lib/import/reading';
import { refuseSize } from '@/lib/import/refusal';

async function readNotesIn(folder: string): Promise<Reading> {
  const notes: [string, Uint8Array][] = [];
  let size = 0;
  for (const path of (await readdir(folder, { recursive: true })).filter(isNote)) {
    const found = await stat(join(folder, path));
    refuseUnpacked((size += found.size));
    if (found.isFile()) notes.push([path, await readBytes(join(folder, path))]);
  }
  return readFolder(notes);
}

/** What the readers make of the file at a path. Throws the cause if it is unreadable. */
export async function readPath(file: string, wanted?: Kind): Promise<Reading> {
  const found = await stat(file).catch((error: NodeJS.ErrnoException) => {
    throw error.code === 'ENOENT' ? new Error(`There is no file at ${file}.`) : error;
  });
  if (found.isDirectory()) return readNotesIn(file);
  if (!found.isFile()) throw new Error(`${file} is not a file.`);
  refuseSize(found.size);
  return readFile(await readBytes(file), basename(file), wanted);
}
