import { closeSync, mkdirSync, openSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { reasonOf } from '../failure';
import { Fatal } from '../fatal';

const { tryLock } = createRequire(import.meta.url)('fs-native-extensions') as { tryLock(file: number): boolean };

/** False if another process holds it. */
function takeLock(file: number): boolean {
  try {
    return tryLock(file);
  } catch (error) {
    // The package knows only the code that Linux and macOS give for a lock that is taken, and this is Windows'.
    if ((error as NodeJS.ErrnoException).code === 'EBUSY') return false;
    throw error;
  }
}

/**
 * Takes the data folder for this process alone, and returns the way to give it back. The lock is the operating
 * system's, so it ends with the process however that ends, and outlasts a laptop's sleep.
 */
export function lockFolder(folder: string): () => void {
  let file: number;
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    // Windows locks only a file that is open to read or to overwrite, so 'a' would not do.
    file = openSync(join(folder, 'lock'), 'a+');
  } catch (error) {
    throw new Fatal(`The data folder cannot be written (${reasonOf(error)}), so set DATA_DIR to one that can.`);
  }
  if (takeLock(file)) return () => closeSync(file);
  closeSync(file);
  throw new Fatal(`Another Hexmarch is using the data folder ${folder}, so stop that one first.`);
}
