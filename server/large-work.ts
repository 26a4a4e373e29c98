import pLimit from 'p-limit';

/** Work that holds a whole campaign or a whole decoded image in memory takes turns, since two might not fit. */
export const withMemoryToItself = pLimit(1);

/**
 * Gives a buffer's memory back at once, and leaves the buffer empty. The garbage collector may not come to it until the
 * next piece of large work has taken as much again. A small one that shares its memory with others is left alone.
 */
export function release({ buffer, byteLength }: Uint8Array): void {
  if (buffer instanceof ArrayBuffer && byteLength > 0 && byteLength === buffer.byteLength) buffer.transfer(0);
}
