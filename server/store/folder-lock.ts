import { closeSync, mkdirSync, openSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { Fatal, reasonOf } from '../failure';

// Pinned exactly: its later releases crash Node 20 as they load.
const { tryLock } = createRequire(import.meta.url)('fs-native-extensions') as { tryLock(file: number): boolean };

/**
 * Takes the data folder for this process alone, and returns the way to give it back. The lock is the operating
 * system's, so it ends with the process however that ends, and outlasts a laptop's sleep.
 */
export function lockFolder(folder: string): () => void {
  let file: number;
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    file = openSync(join(folder, 'lock'), 'a');
  } catch (error) {
    throw new Fatal(`The data folder cannot be written (${reasonOf(error)}), so set DATA_DIR to one that can.`);
  }
  if (tryLock(file)) return () => closeSync(file);
  closeSync(file);
  throw new Fatal(`Another Hexmarch is using the data folder ${folder}, so stop that one first.`);
}
