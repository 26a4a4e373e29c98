import type { KeyEntry } from '../records/key-entry';
import type { Trek } from '../trek';

// A key can be far larger than all the rest of a campaign, so an open table holds it only in outline: the GM's notes
// are left out, and the other entries have no text. That is enough for every view and for most of play. Whatever needs
// more asks for it here, which throws `NEEDS_WHOLE_KEY`, and is then done again from the start with the whole key.

/** What and where an entry is, and how it is found. */
export interface Outline {
  hex: KeyEntry['hex'];
  name: string;
  kind: KeyEntry['kind'];
  glyph: string | undefined;
  picture: string | undefined;
  found: KeyEntry['found'];
  range: number;
  chance: number;
  /** It has something to read, for the GM or for the party. */
  hasWords: boolean;
}

/** An entry as a trek has it. One key never has some of each. */
export type HeldEntry = KeyEntry | Outline;

/** Figures about the whole of a key, its notes included. Each is a sum over the entries. */
export interface KeySummary {
  entries: number;
  /** Those that are more than a name which came with the map. */
  written: number;
  characters: number;
  /** Changes whenever an entry does. */
  digest: number;
}

export const NEEDS_WHOLE_KEY = new Error('This needs the whole key, and was given its outline.');

const isOutline = (entry: HeldEntry): entry is Outline => !('text' in entry);

export const hasWords = (entry: HeldEntry): boolean =>
  isOutline(entry) ? entry.hasWords : entry.text !== '' || entry.players !== '';

export function outlineOf(entry: KeyEntry): Outline {
  const { hex, name, kind, glyph, picture, found, range, chance } = entry;
  return { hex, name, kind, glyph, picture, found, range, chance, hasWords: hasWords(entry) };
}

export function wholeEntry(entry: HeldEntry): KeyEntry {
  if (isOutline(entry)) throw NEEDS_WHOLE_KEY;
  return entry;
}

/** Every entry of a map, with all its text. */
export function wholeKey({ key, keySummary }: Pick<Trek, 'key' | 'keySummary'>): Readonly<Record<string, KeyEntry>> {
  if (keySummary) throw NEEDS_WHOLE_KEY;
  return key as Record<string, KeyEntry>;
}
