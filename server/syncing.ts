import fs from 'node:fs';
import { join } from 'node:path';

/** Makes a file's contents, or a folder's list of names, last through a power cut. */
export function syncPath(path: string): void {
  const isFolder = fs.statSync(path).isDirectory();
  // Windows cannot open a folder, and journals its names anyway.
  if (isFolder && process.platform === 'win32') return;
  const file = fs.openSync(path, isFolder ? 'r' : 'r+');
  try {
    fs.fsyncSync(file);
  } finally {
    fs.closeSync(file);
  }
}

export function syncTree(folder: string): void {
  for (const name of fs.readdirSync(folder, { recursive: true, encoding: 'utf8' })) syncPath(join(folder, name));
  syncPath(folder);
}
