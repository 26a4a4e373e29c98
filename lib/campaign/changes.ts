import { deepEqual } from 'fast-equals';
import type { Campaign, Collections, Singles } from './records';

/** One record before and after a command. Its key is `party` or `travellers/ID`, and null is its absence. */
export interface Change {
  key: string;
  before: unknown;
  after: unknown;
}

/** What a command left behind: the changes, in the place in the campaign's sequence where they were made. */
export interface Entry {
  sequence: number;
  changes: Change[];
}

const noCollections = (): Collections => ({
  chunks: {},
  regions: {},
  places: {},
  surveys: {},
  travellers: {},
  seats: {},
  rolls: {},
  throws: {},
  animals: {},
  pins: {},
  tables: {},
  tableUses: {},
  journal: {},
});

const COLLECTIONS = new Set(Object.keys(noCollections()));

/** The start of the keys of the records that an open campaign leaves in the store. */
export const JOURNAL_PREFIX = 'journal/';

type Loose = Record<string, unknown>;

export const kindOf = (key: string): keyof Campaign => key.split('/', 1)[0] as keyof Campaign;

/** The record under a key, or null. */
export function recordAt(campaign: Campaign, key: string): unknown {
  const kind = kindOf(key);
  return (COLLECTIONS.has(kind) ? (campaign[kind] as Loose)[key.slice(kind.length + 1)] : campaign[kind]) ?? null;
}

export const emptyCampaign = (singles: Singles): Campaign => ({ ...noCollections(), ...singles });

/** Records that keep their identity are taken to be unchanged. */
export function changesBetween(before: Campaign, after: Campaign): Change[] {
  const changes: Change[] = [];
  const compare = (key: string, was: unknown = null, is: unknown = null) => {
    if (was !== is && !deepEqual(was, is)) changes.push({ key, before: was, after: is });
  };
  for (const kind of Object.keys(after) as (keyof Campaign)[]) {
    if (before[kind] === after[kind]) continue;
    if (!COLLECTIONS.has(kind)) {
      compare(kind, before[kind], after[kind]);
      continue;
    }
    const was = before[kind] as Loose;
    const is = after[kind] as Loose;
    for (const id in is) if (was[id] !== is[id]) compare(`${kind}/${id}`, was[id], is[id]);
    for (const id in was) if (!(id in is)) compare(`${kind}/${id}`, was[id]);
  }
  return changes;
}

/** A new campaign with the changes made. Whatever they leave alone keeps its identity. */
export function applyChanges(campaign: Campaign, changes: readonly Pick<Change, 'key' | 'after'>[]): Campaign {
  const next = { ...campaign } as Loose;
  for (const { key, after } of changes) {
    const kind = kindOf(key);
    if (kind === 'journal') continue;
    if (!COLLECTIONS.has(kind)) {
      next[kind] = after;
      continue;
    }
    if (next[kind] === campaign[kind]) next[kind] = { ...(campaign[kind] as Loose) };
    const collection = next[kind] as Loose;
    const id = key.slice(kind.length + 1);
    if (after === null) delete collection[id];
    else collection[id] = after;
  }
  return next as unknown as Campaign;
}

export interface StoredRecord {
  key: string;
  value: unknown;
}

export const campaignFrom = (records: readonly StoredRecord[]): Campaign =>
  applyChanges(
    { ...noCollections(), yesterday: null } as Campaign,
    records.map(({ key, value }) => ({ key, after: value })),
  );

export const recordsOf = (campaign: Campaign): StoredRecord[] =>
  changesBetween(noCollections() as Campaign, campaign).map(({ key, after }) => ({ key, value: after }));
