import { createHash } from 'node:crypto';
import type { Hex } from '@/lib/hex/hex';
import { hexNumbered, numberOf, type FirstNumber } from '@/lib/hex/numbers';
import type { EntryView, KeyHit } from '@/lib/protocol/key';
import type { Listed } from '@/lib/travel/key/finding';
import type { Trek } from '@/lib/travel/trek';

// The key as the GM reads it. None of it is in a view: browsers fetch what they show.

export const firstNumber = ({ map }: Pick<Trek, 'map'>): FirstNumber => map.numbers?.first ?? 1;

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
  id: string;
  hex: Hex;
  name: string;
  title: string;
  words: string;
}
const searchables = new WeakMap<object, Searchable[]>();

/** Made once for each state of the records. */
function searchable<Each extends { hex: Hex; name: string }>(
  records: Readonly<Record<string, Each>>,
  textsOf: (record: Each) => string[],
): Searchable[] {
  let made = searchables.get(records);
  if (!made) {
    made = Object.entries(records).map(([id, record]) => {
      const { hex, name } = record;
      return { id, hex, name, title: folded(name), words: folded([name, ...textsOf(record)].join('\n')) };
    });
    searchables.set(records, made);
  }
  return made;
}

const MOST_HITS = 50;

/** The entries and places that hold every word, and then the hexes whose notes do. A hex's number comes first, and then names. */
export function searchKey(trek: Trek, search: string, noted: readonly Hex[] = []): { hits: KeyHit[]; more: number } {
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
  for (const entry of searchable(trek.key, ({ players, text, clues }) => [players, text, ...clues])) {
    const happened = trek.finds[entry.id]?.happened;
    consider(entry, happened && folded(happened));
  }
  for (const place of searchable(trek.places, ({ text, secret, clues }) => [text, secret, ...clues])) consider(place);
  const all = [...ranks.flat(), ...noted.map((hex) => ({ hex, name: 'Your note' }))];
  const hits = all.slice(0, MOST_HITS).map(({ hex, name }) => ({ hex, name, number: numberOf(frame, first, hex) }));
  return { hits, more: all.length - hits.length };
}
