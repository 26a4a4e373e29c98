import { LIMITS } from '@/lib/input/limits';

/** Why a file cannot be read, in words for the person who chose it. */
export class FileRefusal extends Error {}

export const MEGABYTE = 1024 * 1024;

/** Takes a size, so that a huge file is refused before any of it is loaded. */
export function refuseSize(bytes: number): void {
  if (bytes === 0) throw new FileRefusal('This file is empty. Export or save it again.');
  if (bytes > LIMITS.importMegabytes * MEGABYTE) {
    throw new FileRefusal(`This file is too large: the limit is ${LIMITS.importMegabytes} MB.`);
  }
}
