import { LRUCache } from 'lru-cache';
import { LIMITS } from '@/lib/input/limits';
import { Refused } from '@/lib/input/refusals';
import type { WrittenChange } from './record-json';
import { noSize, type Size } from './store/pieces';
import type { Store } from './store/store';

/** An account's campaigns as they were last measured, with all that this server has written to them since. */
interface Usage {
  campaigns: Map<string, Size & { deleted?: boolean }>;
  /** Nothing has been added to it since it was measured. */
  exact: boolean;
  measuredAt: number;
}

/** Milliseconds for which a measure is trusted to let something in, and to keep something out. */
const TRUSTED = { toAdmit: 5 * 60_000, toRefuse: 5_000 };

const IF_FRESH = { allowStale: false, noDeleteOnStaleGet: true };

/** Small commands may go a twentieth past a limit, so that a game in progress is not what stops at it. */
const GRACE = { bytes: 32_000, share: 1.05 };

const bytesOf = (json: string) => (json === 'null' ? 0 : Buffer.byteLength(json));
const total = ({ text, undo, images }: Size) => text + undo + images;
const megabytes = (bytes: number) => `${(bytes / 1e6).toLocaleString('en')} MB`;

/** A removal is always let in, so that there is a way to make room. So is a small change that adds nothing. */
const isHarmless = ({ text, undo, images }: Size) => text + images <= 0 && undo <= GRACE.bytes - 2 * text;

const CAMPAIGN_FULL = new Refused(
  'too-large',
  `A campaign’s hex keys, tables and journal can come to at most ${megabytes(LIMITS.campaignTextBytes)}, so that was not saved. Remove a table or some entries first.`,
);

export type Quota = ReturnType<typeof createQuota>;

/** Keeps each account within `most` bytes, and each campaign small enough for its export to be imported again. */
export function createQuota(store: Store, most: number) {
  const accounts = new LRUCache<string, Usage>({
    max: 10_000,
    ttl: TRUSTED.toAdmit,
    // The clock is read each time, which costs less than the timer that would otherwise be set.
    ttlResolution: 0,
    allowStale: true,
    ignoreFetchAbort: true,
    async fetchMethod(owner) {
      const campaigns: Usage['campaigns'] = new Map();
      for (const { id, deletedAt } of await store.campaigns.ownedBy(owner))
        campaigns.set(id, { ...(await store.sizes.of(id)), deleted: deletedAt !== null });
      return { campaigns, exact: true, measuredAt: performance.now() };
    },
  });

  function accountFault({ campaigns }: Usage, bytes: number, leeway = 1): Refused | undefined {
    let [inPlay, all] = [bytes, bytes];
    for (const size of campaigns.values()) {
      all += total(size);
      if (!size.deleted) inPlay += total(size);
    }
    const fault = (message: string) => new Refused('too-many', message);
    if (inPlay > most * leeway)
      return fault(
        `An account’s campaigns can come to at most ${megabytes(most)} on this server, so that was not saved. Export and delete a campaign first.`,
      );
    if (all > 2 * most * leeway)
      return fault('This account’s deleted campaigns take up too much room until their 30 days are over.');
  }

  /** Counts `growth` at once, or throws the fault that `faultIn` still finds when the account is measured afresh. */
  async function admit(owner: string, id: string, growth: Size, faultIn: (usage: Usage) => Refused | undefined) {
    let usage = accounts.get(owner, IF_FRESH) ?? (await accounts.forceFetch(owner));
    if (faultIn(usage) && !(usage.exact && performance.now() - usage.measuredAt < TRUSTED.toRefuse))
      usage = await accounts.forceFetch(owner, { forceRefresh: true, allowStale: false });
    const fault = faultIn(usage);
    if (fault) throw fault;
    const size = usage.campaigns.getOrInsertComputed(id, noSize);
    usage.exact = false;
    for (const kind of ['text', 'undo', 'images'] as const) size[kind] += growth[kind];
    return size;
  }

  const grow = (owner: string, id: string, growth: Size, leeway = 1) =>
    admit(owner, id, growth, (usage) => {
      if (isHarmless(growth)) return;
      const text = (usage.campaigns.get(id)?.text ?? 0) + growth.text;
      const grows = growth.text + growth.images > 0;
      return grows && text > LIMITS.campaignTextBytes * leeway
        ? CAMPAIGN_FULL
        : accountFault(usage, total(growth), leeway);
    });

  return {
    /** Call it before an image is stored. */
    admit: async (owner: string, id: string, growth: Partial<Size>): Promise<void> =>
      void (await grow(owner, id, { ...noSize(), ...growth })),

    async admitCommand(owner: string, id: string, changes: readonly WrittenChange[]): Promise<void> {
      const growth = noSize();
      for (const change of changes) {
        const [before, after] = [bytesOf(change.beforeJson), bytesOf(change.afterJson)];
        growth.text += after - before;
        growth.undo += before + after;
      }
      const size = await grow(owner, id, growth, growth.text < GRACE.bytes ? GRACE.share : 1);
      if (size.undo > LIMITS.undoBytes) size.undo = growth.undo + (await store.sizes.shortenUndo(id));
    },

    /** Call it before a campaign is added, or is replaced by one of this size. */
    async admitWhole(owner: string, id: string, size: Size): Promise<void> {
      const present = await store.sizes.of(id);
      const growth = noSize();
      for (const kind of ['text', 'undo', 'images'] as const) growth[kind] = size[kind] - present[kind];
      await admit(owner, id, growth, (usage) => (total(growth) > 0 ? accountFault(usage, total(growth)) : undefined));
    },

    /** Call it after a campaign is deleted or brought back. */
    forget: (owner: string): void => void accounts.delete(owner),
  };
}
