import type { Hex } from '@/lib/hex/hex';
import { LIMITS } from '@/lib/input/limits';
import { isNote, type EntryKind } from '@/lib/terms/key';
import type { Find, KeyEntry } from '../records/key-entry';
import type { Trek } from '../trek';
import { wholeKey, type HeldEntry } from './outlines';

export type Listed = readonly [id: string, entry: HeldEntry];
type Keyed = Pick<Trek, 'key' | 'keySummary' | 'finds'>;

interface Index {
  /** In order of name. */
  listed: Listed[];
  byHex: Map<Hex, Listed[]>;
  /** Those that have a kind or are charted. Any other is on no map until it is found. */
  marked: Listed[];
  /** The longest range of a landmark. */
  furthest: number;
}
const indexes = new WeakMap<Trek['key'], Index>();
const NONE: readonly Listed[] = [];

/** Only a name and a symbol, as a generated or imported map gives its settlements and features. */
export const isBare = ({ kind, text, players, clues, picture }: KeyEntry): boolean =>
  (kind === 'settlement' || kind === 'feature') && !text && !players && !picture && clues.length === 0;

const order = (a: string, b: string) => Number(a > b) - Number(a < b);

/** Made once for each state of a key, so that a step costs the same however long the key is. */
export function indexOf(key: Trek['key']): Index {
  let index = indexes.get(key);
  if (!index) {
    const listed = Object.entries(key).sort((a, b) => order(a[1].name, b[1].name) || order(a[0], b[0]));
    const byHex = Map.groupBy(listed, ([, { hex }]) => hex);
    // A list that has been pushed to has room for many more, and a copy has none.
    for (const [hex, here] of byHex) byHex.set(hex, here.slice());
    index = {
      listed,
      byHex,
      marked: listed.filter(([, { kind, found }]) => kind || found === 'charted'),
      furthest: listed.reduce((most, [, { found, range }]) => Math.max(most, found === 'landmark' ? range : 0), 0),
    };
    indexes.set(key, index);
  }
  return index;
}

export const entriesAt = ({ key }: Pick<Trek, 'key'>, hex: Hex): readonly Listed[] =>
  indexOf(key).byHex.get(hex) ?? NONE;

export const isOver = ({ finds }: Keyed, [id]: Listed): boolean => finds[id]?.over !== undefined;

/** Whether the party's map has it, wherever that map has its hex. */
export const isKnown = (trek: Keyed, listed: Listed): boolean =>
  trek.finds[listed[0]] ? !isOver(trek, listed) && !isNote(listed[1]) : listed[1].found === 'charted';

/** A secret waits for the GM's word, and a hidden settlement gives nothing to those who have walked past it. */
function isInPlay(trek: Keyed, listed: Listed): boolean {
  const [id, { kind, found }] = listed;
  if (trek.finds[id]) return !isOver(trek, listed);
  return found !== 'secret' && !(found === 'hidden' && kind === 'settlement');
}

/** The entry of one kind that the rules act on in a hex. Of several, it is the first by name. */
export function keyedAt(trek: Keyed, hex: Hex, kind: EntryKind): Listed | undefined {
  for (const listed of entriesAt(trek, hex)) if (listed[1].kind === kind && isInPlay(trek, listed)) return listed;
}

export const knownAt = (trek: Keyed, hex: Hex, kind: EntryKind): HeldEntry | undefined =>
  entriesAt(trek, hex).find((listed) => listed[1].kind === kind && isKnown(trek, listed))?.[1];

export const isFull = (trek: Keyed): boolean => Object.keys(wholeKey(trek)).length >= LIMITS.keyEntries;

export function putEntry(trek: Keyed, id: string, entry: KeyEntry): void {
  trek.key = { ...wholeKey(trek), [id]: entry };
}

/** The id of an entry that a map or play makes, neither of which can draw a random one. */
export function idFor(key: Readonly<Record<string, KeyEntry>>, { hex, kind }: KeyEntry): string {
  let number = 1;
  while (key[`${kind}-${hex}-${number}`]) number++;
  return `${kind}-${hex}-${number}`;
}

/** Records that the party has found an entry, if it had not, along with any change to what play has made of it. */
export function putFind(trek: Trek, id: string, change: Partial<Find>): void {
  const find = trek.finds[id] ?? { day: trek.day.number, visits: [], happened: '' };
  trek.finds = { ...trek.finds, [id]: { ...find, ...change } };
}

/** Takes a hex's lair or encounter out of play. The GM can still read it. */
export function putOver(trek: Trek, hex: Hex, kind: EntryKind): void {
  const listed = keyedAt(trek, hex, kind);
  if (listed) putFind(trek, listed[0], { over: trek.day.number });
}

/** A file says nothing of what the party knows, of creatures or of the GM's notes, so importing one removes none of them. */
export function outlastsImport(trek: Keyed, id: string): boolean {
  const entry = wholeKey(trek)[id]!;
  return id in trek.finds || entry.found === 'charted' || entry.meeting !== undefined || isNote(entry);
}
