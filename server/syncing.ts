import fs from 'node:fs';
import { join } from 'node:path';

/** Makes an open file's contents, or an open folder's list of names, last through a power cut. */
export function syncOpen(file: number): void {
  // Windows refuses to sync a folder, and journals its names anyway.
  if (process.platform === 'win32' && fs.fstatSync(file).isDirectory()) return;
  fs.fsyncSync(file);
}

export function syncPath(path: string): void {
  // Windows syncs only a file that is open for writing.
  const file = fs.openSync(path, fs.statSync(path).isDirectory() ? 'r' : 'r+');
  try {
    syncOpen(file);
  } finally {
    fs.closeSync(file);
  }
}

/** Like `syncPath` for a folder, but the tables play on while the disk is busy. */
export async function syncFolder(folder: string): Promise<void> {
  if (process.platform === 'win32') return;
  await using handle = await fs.promises.open(folder, 'r');
  await handle.sync();
}

export function syncTree(folder: string): void {
  for (const name of fs.readdirSync(folder, { recursive: true, encoding: 'utf8' })) syncPath(join(folder, name));
  syncPath(folder);
}
