import { LRUCache } from 'lru-cache';
import type { Campaign } from '@/lib/campaign/campaign';
import { applyChanges, type Change } from '@/lib/campaign/changes';
import { wholeKeys, withWholeKeys, type Keys } from '@/lib/campaign/outlined';
import type { Ledger } from '../store/ledger';

/** For all the tables on one server. It has room for the longest keys that a campaign can have. */
const MOST_BYTES = 128e6;

interface Kept {
  /** Those of the outlined campaign that these are the keys of. */
  summaries: Campaign['keySummaries'];
  keys: Keys;
}

/** An estimate, which allows for the copy of the text that a search makes. */
const bytesOf = ({ summaries = {} }: Kept): number =>
  Object.values(summaries).reduce((sum, { entries, characters }) => sum + 500 * entries + 2 * characters, 1);

/** The whole keys of the open tables whose entries have been read or written lately. */
export class WholeKeys {
  private readonly kept = new LRUCache<string, Kept>({
    maxSize: MOST_BYTES,
    sizeCalculation: (kept) => Math.min(bytesOf(kept), MOST_BYTES),
  });

  constructor(private readonly ledger: Ledger) {}

  /** An outlined campaign, which stands at `sequence`, made whole. */
  async filled(id: string, outlined: Campaign, sequence: number): Promise<Campaign> {
    let keys = this.keysOf(id, outlined);
    if (!keys) this.keep(id, outlined, (keys = await this.ledger.keysAt(id, sequence)));
    return withWholeKeys(outlined, keys);
  }

  /** Keeps up with the changes that made one outlined campaign into the next. */
  follow(id: string, before: Campaign, after: Campaign, changes: readonly Change[]): void {
    const keys = after.keySummaries !== before.keySummaries && this.keysOf(id, before);
    if (keys) this.keep(id, after, wholeKeys(applyChanges(withWholeKeys(before, keys), changes)));
  }

  forget(id: string): void {
    this.kept.delete(id);
  }

  private keysOf(id: string, { keySummaries }: Campaign): Keys | undefined {
    const kept = this.kept.get(id);
    return kept && kept.summaries === keySummaries ? kept.keys : undefined;
  }

  private keep(id: string, { keySummaries }: Campaign, keys: Keys): void {
    this.kept.set(id, { summaries: keySummaries, keys });
  }
}
