import { createHash } from 'node:crypto';
import type { Hex } from '@/lib/hex/hex';
import { hexNumbered, numberOf, type FirstNumber } from '@/lib/hex/numbers';
import type { EntryView, KeyHit } from '@/lib/protocol/key';
import type { Listed } from '@/lib/travel/key/finding';
import type { Trek } from '@/lib/travel/trek';

// The key as the GM reads it. None of it is in a view: browsers fetch what they show.

export const firstNumber = ({ map }: Trek): FirstNumber => map.numbers?.first ?? 1;

/** Changes whenever the records do, so that a browser knows to fetch again. */
export const stampOf = (records: object): string =>
  Object.keys(records).length === 0
    ? ''
    : createHash('sha1').update(JSON.stringify(records)).digest('base64url').slice(0, 10);

export const entryView = ({ finds }: Trek, [id, entry]: Listed): EntryView => ({ id, entry, find: finds[id] ?? null });

/** What the GM's map shows: a name for each hex where something has been found, and the hexes with more to find. */
export function keyMarks({ key, finds }: Trek) {
  const found = new Map<Hex, { hex: Hex; name: string }>();
  const unfound = new Set<Hex>();
  for (const [id, { hex, name }] of Object.entries(key)) {
    if (!finds[id]) unfound.add(hex);
    else if (!found.has(hex)) found.set(hex, { hex, name });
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
const searchables = new WeakMap<object, Searchable>();

function searchable(record: object, hex: Hex, name: string, texts: () => string[]): Searchable {
  let made = searchables.get(record);
  if (!made)
    searchables.set(record, (made = { hex, name, title: folded(name), words: folded([name, ...texts()].join('\n')) }));
  return made;
}

const MOST_HITS = 50;

/** The entries, places and notes of what happened that hold every word. A hex's number comes first, and then names. */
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
  for (const id in trek.key) {
    const entry = trek.key[id]!;
    const happened = trek.finds[id]?.happened;
    consider(
      searchable(entry, entry.hex, entry.name, () => [entry.players, entry.text, ...entry.clues]),
      happened && folded(happened),
    );
  }
  for (const place of Object.values(trek.places))
    consider(searchable(place, place.hex, place.name, () => [place.text, place.secret, ...place.clues]));
  const all = ranks.flat();
  const hits = all.slice(0, MOST_HITS).map(({ hex, name }) => ({ hex, name, number: numberOf(frame, first, hex) }));
  return { hits, more: all.length - hits.length };
}
