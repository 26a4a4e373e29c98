import pLimit from 'p-limit';

/** Work that holds a whole campaign or a whole decoded image in memory takes turns, since two might not fit. */
export const withMemoryToItself = pLimit(1);
