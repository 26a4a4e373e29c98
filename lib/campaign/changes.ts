import { deepEqual } from 'fast-equals';
import { NEEDS_WHOLE_KEY } from '@/lib/travel/key/outlines';
import { KINDS, type Campaign, type KindName } from './campaign';

/** One record before and after a command. Its key is such as `room` or `travellers/ID`, and null is its absence. */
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

/** The start of the keys of the records that an open campaign leaves in the store. */
export const JOURNAL_PREFIX = 'journal/';

type Loose = Record<string, unknown>;

export const kindOf = (key: string): KindName => key.split('/', 1)[0] as KindName;

export const isKeyEntry = ({ key }: { key: string }): boolean => key.startsWith('key/');

/** The record under a key, or null. */
export function recordAt(campaign: Campaign, key: string): unknown {
  if (campaign.keySummaries && isKeyEntry({ key })) throw NEEDS_WHOLE_KEY;
  return key.split('/').reduce<unknown>((holder, id) => (holder as Loose | undefined)?.[id], campaign) ?? null;
}

/** A campaign with no records at all. */
const BLANK = Object.fromEntries(
  Object.entries(KINDS).map(([kind, { ids }]) => [kind, ids.length > 0 ? {} : null]),
) as unknown as Campaign;

const RULESET_KEY = /^\w*ruleset/i;
const writtenAlike = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

function collect(key: string, depth: number, was: unknown, is: unknown, changes: Change[]): void {
  if (depth === 0) {
    // The order of a ruleset's periods, paces and roles is part of its rules.
    const same = RULESET_KEY.test(key) ? writtenAlike : deepEqual;
    if (!same(was ?? null, is ?? null)) changes.push({ key, before: was ?? null, after: is ?? null });
    return;
  }
  const [before, after] = [(was ?? {}) as Loose, (is ?? {}) as Loose];
  // With `for…in`, V8 compiles this function and throws the result away again every few commands.
  for (const id of Object.keys(after))
    if (before[id] !== after[id]) collect(`${key}/${id}`, depth - 1, before[id], after[id], changes);
  for (const id of Object.keys(before))
    if (!(id in after)) collect(`${key}/${id}`, depth - 1, before[id], undefined, changes);
}

const KIND_NAMES = Object.keys(KINDS) as KindName[];

/** The records that differ. A record that is the same object in both campaigns is taken to be unchanged. */
export function changesBetween(before: Campaign, after: Campaign): Change[] {
  const changes: Change[] = [];
  for (const kind of KIND_NAMES)
    if (before[kind] !== after[kind]) collect(kind, KINDS[kind].ids.length, before[kind], after[kind], changes);
  // A change holds the whole of its record, before and after.
  if (before.keySummaries && before.key !== after.key && changes.some(isKeyEntry)) throw NEEDS_WHOLE_KEY;
  return changes;
}

/** A new campaign with the changes made. It shares every record that they leave alone with the old one. */
export function applyChanges(campaign: Campaign, changes: readonly Pick<Change, 'key' | 'after'>[]): Campaign {
  const next = { ...campaign } as Loose;
  const copies = new Set<unknown>();
  for (const { key, after } of changes) {
    if (key.startsWith(JOURNAL_PREFIX)) continue;
    const path = key.split('/');
    const last = path.pop()!;
    let holder = next;
    for (const id of path) {
      if (!copies.has(holder[id])) copies.add((holder[id] = { ...(holder[id] as Loose | undefined) }));
      holder = holder[id] as Loose;
    }
    if (after === null && path.length > 0) delete holder[last];
    else holder[last] = after;
  }
  return next as Campaign;
}

export interface StoredRecord {
  key: string;
  value: unknown;
}

export const campaignFrom = (records: readonly StoredRecord[]): Campaign =>
  applyChanges(
    BLANK,
    records.map(({ key, value }) => ({ key, after: value })),
  );

export const recordsOf = (campaign: Campaign): StoredRecord[] =>
  changesBetween(BLANK, campaign).map(({ key, after }) => ({ key, value: after }));
