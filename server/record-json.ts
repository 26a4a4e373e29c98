import { LRUCache } from 'lru-cache';

const written = new WeakMap<object, string>();

/**
 * A record as JSON. Records are never changed in place, and what one command stores the next stores again for its undo,
 * so each is written only once.
 */
export const recordJson = (record: unknown): string =>
  typeof record === 'object' && record !== null
    ? written.getOrInsertComputed(record, () => JSON.stringify(record))
    : JSON.stringify(record);

const rulesets = new LRUCache<string, object>({ max: 20, memoMethod: (json) => JSON.parse(json) });

/** Most campaigns play by one of a few rulesets. Their tables share it, and all that the rules work out from it. */
export const recordFrom = (key: string, json: string): unknown =>
  key === 'ruleset' ? rulesets.memo(json) : JSON.parse(json);
