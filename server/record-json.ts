import { LRUCache } from 'lru-cache';
import type { Change } from '@/lib/campaign/changes';

/** A change with its records as JSON, in which `null` is a record's absence. */
export interface WrittenChange extends Change {
  beforeJson: string;
  afterJson: string;
}

/** The quota and the store both need the JSON, which is written once for the two. */
export const written = ({ key, before, after }: Change): WrittenChange => ({
  key,
  before,
  after,
  beforeJson: JSON.stringify(before),
  afterJson: JSON.stringify(after),
});

const rulesets = new LRUCache<string, object>({ max: 20, memoMethod: (json) => JSON.parse(json) });

/** Most campaigns play by one of a few rulesets. Their tables share it, and all that the rules work out from it. */
export const recordFrom = (key: string, json: string): unknown =>
  key === 'ruleset' ? rulesets.memo(json) : JSON.parse(json);
