import { rename } from 'node:fs/promises';
import { setTimeout } from 'node:timers/promises';

/** Milliseconds between tries, which come to about ten seconds. */
const PAUSES = [10, 50, 200, 500, 1000, 1000, 2000, 2000, 3000];

const isHeld = (error: unknown) =>
  process.platform === 'win32' && ['EPERM', 'EACCES', 'EBUSY'].includes((error as NodeJS.ErrnoException).code!);

/** Windows will not rename what another program has open, and its virus scanner opens every new file for a moment. */
export async function renameWhenFree(from: string, to: string): Promise<void> {
  for (const pause of PAUSES) {
    try {
      return await rename(from, to);
    } catch (error) {
      if (!isHeld(error)) throw error;
      await setTimeout(pause);
    }
  }
  await rename(from, to);
}
