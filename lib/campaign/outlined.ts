import { hash } from 'node:crypto';
import { isNote } from '@/lib/terms/key';
import { isBare } from '@/lib/travel/key/entries';
import { NEEDS_WHOLE_KEY, outlineOf, wholeKey, type KeySummary } from '@/lib/travel/key/outlines';
import type { KeyEntry } from '@/lib/travel/records/key-entry';
import type { Trek } from '@/lib/travel/trek';
import type { Campaign } from './campaign';
import { applyChanges, campaignFrom, isKeyEntry, type Change, type StoredRecord } from './changes';
import { NO_ENTRIES } from './treks';

// A campaign is whole, or else all its keys are in outline: see `lib/travel/key/outlines.ts`. Only a whole one can
// give a change to an entry, and it has no outline in it, so an outline can never be stored over a GM's text.

/** By map, and then by entry. */
export type Keys = Record<string, Record<string, KeyEntry>>;

export function wholeKeys({ key, keySummaries }: Campaign): Keys {
  if (keySummaries) throw NEEDS_WHOLE_KEY;
  return key as Keys;
}

export const withWholeKeys = (campaign: Campaign, key: Keys): Campaign => ({
  ...campaign,
  key,
  keySummaries: undefined,
});

/** Tries some work on an outlined campaign, and does it again on the whole one if it asks for that. */
export async function wholeIfNeeded<Result>(
  outlined: Campaign,
  whole: () => Promise<Campaign>,
  work: (campaign: Campaign) => Result | Promise<Result>,
): Promise<Result> {
  try {
    return await work(outlined);
  } catch (error) {
    if (error !== NEEDS_WHOLE_KEY) throw error;
    return work(await whole());
  }
}

const DIGEST_BYTES = 6;
const DIGESTS = 256 ** DIGEST_BYTES;

/** The summary with one entry added to it, or with -1 taken from it. */
function counted(summary: KeySummary, id: string, entry: KeyEntry, sign: 1 | -1): KeySummary {
  const json = JSON.stringify(entry);
  const digest = parseInt(hash('sha1', id + json).slice(0, 2 * DIGEST_BYTES), 16);
  return {
    entries: summary.entries + sign,
    written: summary.written + (isBare(entry) ? 0 : sign),
    characters: summary.characters + sign * json.length,
    digest: (summary.digest + DIGESTS + sign * digest) % DIGESTS,
  };
}

const summariesOfWhole = new WeakMap<Trek['key'], KeySummary>();

export const summaryOfKey = (trek: Trek): KeySummary =>
  trek.keySummary ??
  summariesOfWhole.getOrInsertComputed(trek.key, () =>
    Object.entries(wholeKey(trek)).reduce((sum, [id, entry]) => counted(sum, id, entry, 1), NO_ENTRIES),
  );

/** No rule and no view has any use for a note, even if it was once a place that the party found. */
const isHeld = (entry: KeyEntry | null): entry is KeyEntry => entry !== null && !isNote(entry);

/** What a change does to an outlined campaign's records. It brings the `summaries` up to date as well. */
function inOutline(change: Change, summaries: Record<string, KeySummary>): Pick<Change, 'key' | 'after'>[] {
  if (!isKeyEntry(change)) return [change];
  const [, map, id] = change.key.split('/') as [string, string, string];
  const [before, after] = [change.before, change.after] as [KeyEntry | null, KeyEntry | null];
  if (before) summaries[map] = counted(summaries[map]!, id, before, -1);
  if (after) summaries[map] = counted(summaries[map] ?? NO_ENTRIES, id, after, 1);
  if (isHeld(after)) return [{ key: change.key, after: outlineOf(after) }];
  return isHeld(before) ? [{ key: change.key, after: null }] : [];
}

/** The text of each piece is let go before the next is read. */
export async function outlinedFrom(pieces: AsyncIterable<StoredRecord[]>): Promise<Campaign> {
  const keySummaries = {};
  const held: StoredRecord[] = [];
  for await (const records of pieces)
    for (const { key, value } of records)
      for (const { after } of inOutline({ key, before: null, after: value }, keySummaries))
        held.push({ key, value: after });
  return { ...campaignFrom(held), keySummaries };
}

/** As `applyChanges`, for an outlined campaign. Its `keySummaries` stay the same object unless an entry changes. */
export function outlinedAfter(campaign: Campaign, changes: readonly Change[]): Campaign {
  if (!changes.some(isKeyEntry)) return applyChanges(campaign, changes);
  const keySummaries = { ...campaign.keySummaries };
  const held = changes.flatMap((change) => inOutline(change, keySummaries));
  return { ...applyChanges(campaign, held), keySummaries };
}
