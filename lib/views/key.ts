import { hash } from 'node:crypto';
import { summaryOfKey } from '@/lib/campaign/outlined';
import type { Hex } from '@/lib/hex/hex';
import { hexNumbered, numberOf, type FirstNumber } from '@/lib/hex/numbers';
import type { GmView } from '@/lib/protocol/gm-view';
import type { EntryView, KeyHit } from '@/lib/protocol/key';
import { glyphOf } from '@/lib/terms/key';
import { entriesAt, indexOf, isKnown, isOver } from '@/lib/travel/key/entries';
import { wholeEntry, wholeKey } from '@/lib/travel/key/outlines';
import type { KeyEntry } from '@/lib/travel/records/key-entry';
import type { Trek } from '@/lib/travel/trek';
import { keyedMarks } from './country';

// The key as the GM reads it. None of its text is in a view: browsers fetch what they show.

export const firstNumber = ({ map }: Pick<Trek, 'map'>): FirstNumber => map.numbers?.first ?? 1;

const digests = new WeakMap<object, string>();
const digestOf = (text: string) => hash('sha1', text, 'base64url').slice(0, 10);

/** Changes whenever the records do, whatever their order, so that a browser knows to fetch again. */
export function stampOf(records: Record<string, object> | readonly object[]): string {
  // Each record is read once, so that changing one of a long list does not read all the others again.
  const parts = Object.entries(records).map(
    ([id, record]) => id + digests.getOrInsertComputed(record, () => digestOf(JSON.stringify(record))),
  );
  return parts.length === 0 ? '' : digestOf(parts.sort().join());
}

/** As `stampOf`, for a map's key. */
export function keyStamp(trek: Trek): string {
  const { entries, digest } = summaryOfKey(trek);
  return entries === 0 ? '' : digest.toString(36);
}

/** Those of one hex, or with none, those that the day has stopped for. */
export function entryViews(trek: Trek, hex?: Hex): EntryView[] {
  const { stop } = trek.day;
  const stoppedFor = stop?.kind === 'found' ? stop.entries : [];
  const ids = hex === undefined ? stoppedFor : entriesAt({ key: wholeKey(trek) }, hex).map(([id]) => id);
  return ids.flatMap((id) => {
    const entry = wholeKey(trek)[id];
    return entry ? [{ id, entry, find: trek.finds[id] ?? null }] : [];
  });
}

/** The entries that the rules act on, as the GM's map marks them. */
export function allPlaces(trek: Trek): GmView['places'] {
  const marks = indexOf(trek.key).marked.flatMap((listed) => {
    const [, entry] = listed;
    const { hex, kind, name } = entry;
    return kind && !isOver(trek, listed)
      ? [{ hex, kind, name, glyph: glyphOf(entry), hidden: !isKnown(trek, listed) }]
      : [];
  });
  return Object.fromEntries(keyedMarks(marks));
}

/** The other entries, which may be too many for a view: one that is known in each hex, and the hexes with more to find. */
export function keyMarks(trek: Trek) {
  const found = new Map<Hex, { hex: Hex; name: string; glyph: string }>();
  const unfound = new Set<Hex>();
  for (const each of Object.entries(wholeKey(trek))) {
    const [, entry] = each;
    const { hex, kind, name } = entry;
    if (kind || isOver(trek, each)) continue;
    if (!isKnown(trek, each)) unfound.add(hex);
    else if (!found.has(hex)) found.set(hex, { hex, name, glyph: glyphOf(entry) });
  }
  return { found: [...found.values()], unfound: [...unfound] };
}

const folded = (text: string) => text.normalize('NFD').replace(/\p{M}/gu, '').replaceAll('’', "'").toLowerCase();

interface Searchable {
  hex: Hex;
  name: string;
  title: string;
  words: string;
}
const searchables = new WeakMap<KeyEntry, Searchable>();

const searchable = (entry: KeyEntry): Searchable =>
  searchables.getOrInsertComputed(entry, ({ hex, name, kind = '', players, text, clues }) => {
    return { hex, name, title: folded(name), words: folded([name, kind, players, text, ...clues].join('\n')) };
  });

/** Readies a key for `searchKey`, which takes long only the first time. It pauses after each `characters` or so. */
export function* readyingSearch(trek: Trek, characters: number): Generator<void> {
  let done = 0;
  for (const [, held] of indexOf(wholeKey(trek)).listed) {
    const entry = wholeEntry(held);
    if (searchables.has(entry) || (done += searchable(entry).words.length) < characters) continue;
    done = 0;
    yield;
  }
}

const MOST_HITS = 50;

/** The entries that hold every word. A hex's number comes first, and then names. */
export function searchKey(trek: Trek, search: string): { hits: KeyHit[]; more: number } {
  const { frame } = trek.map;
  const first = firstNumber(trek);
  const phrase = folded(search);
  const terms = phrase.split(/\s+/);
  const numbered = hexNumbered(frame, first, search.replace(/^(\d{4}) .*/, '$1'));
  const ranks: Searchable[][] = [[], [], [], []];
  const consider = (each: Searchable, happened = '') => {
    if (each.hex === numbered) ranks[0]!.push(each);
    else if (terms.every((term) => each.words.includes(term) || happened.includes(term)))
      ranks[each.title === phrase ? 1 : each.title.includes(phrase) ? 2 : 3]!.push(each);
  };
  for (const [id, entry] of indexOf(wholeKey(trek)).listed) {
    const happened = trek.finds[id]?.happened;
    consider(searchable(wholeEntry(entry)), happened && folded(happened));
  }
  const all = ranks.flat();
  const hits = all.slice(0, MOST_HITS).map(({ hex, name }) => ({ hex, name, number: numberOf(frame, first, hex) }));
  return { hits, more: all.length - hits.length };
}
