const written = new WeakMap<object, string>();

/**
 * A record as JSON. Records are never changed in place, and what one command stores the next stores again for its undo,
 * so each is written only once.
 */
export const recordJson = (record: unknown): string =>
  typeof record === 'object' && record !== null
    ? written.getOrInsertComputed(record, () => JSON.stringify(record))
    : JSON.stringify(record);
