import { setFlagsFromString } from 'node:v8';

/** The numbers that glibc's `mallopt` gives to two of its settings. */
const [M_TRIM_THRESHOLD, M_MMAP_THRESHOLD] = [-1, -3];

/** Bytes: the size from which a block goes back to the system when it is freed, and the spare room that is kept. */
const [LARGE_BLOCK, SPARE] = [2 ** 20, 4 * 2 ** 20];

/**
 * Once Linux's usual allocator has freed one large block, it keeps later ones for reuse, on each thread apart. After one
 * map image that comes to 150 MB which nothing is using. Fixing its thresholds stops that.
 */
export function giveLargeBlocksBack(): void {
  if (process.platform !== 'linux') return;
  const { emitWarning } = process;
  // Node would greet every GM with a warning that this module is experimental.
  process.emitWarning = () => {};
  try {
    const { lib, functions } = process.getBuiltinModule('node:ffi').dlopen('libc.so.6', {
      mallopt: { arguments: ['i32', 'i32'], return: 'i32' },
    });
    functions.mallopt(M_MMAP_THRESHOLD, LARGE_BLOCK);
    functions.mallopt(M_TRIM_THRESHOLD, SPARE);
    lib.close();
  } catch {
    // This Node has no such module, or the system has another allocator. The server runs just as well, in more memory.
  } finally {
    process.emitWarning = emitWarning;
  }
}

/**
 * Where memory is plentiful, V8 lets its heap grow to four times what is in use before it collects the garbage. The
 * built-in database leaves no room for that within 512 MB.
 */
export const collectGarbageEarly = (): void => setFlagsFromString('--heap-growing-percent=25');

/**
 * With hundreds of tables open, a full collection of garbage holds them all up for half a second, and V8 makes three every
 * two minutes. This lets the heap grow to four times what is in use, as far as memory allows, and puts off the collections
 * that only give memory back until the server has been quiet for ten minutes.
 */
export const collectGarbageSeldom = (): void =>
  setFlagsFromString('--heap-growing-percent=300 --memory-reducer-delay-ms=600000');
