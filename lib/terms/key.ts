import type { Hex } from '@/lib/hex/hex';

/**
 * How an entry is found: with its hex on the party's map, on sight, on entering its hex, by exploring or luck, or only
 * when the GM says.
 */
export const WAYS_FOUND = ['charted', 'landmark', 'obvious', 'hidden', 'secret'] as const;
export type WayFound = (typeof WAYS_FOUND)[number];

/**
 * The entries that the rules act on. Exploring meets a feature and a lair in place of rolling for them. An encounter is
 * met on entering, in place of the d100. An entry of no kind is only found and read.
 */
export const ENTRY_KINDS = ['settlement', 'feature', 'lair', 'encounter'] as const;
export type EntryKind = (typeof ENTRY_KINDS)[number];

/** What is written of one thing in a hex. Its texts are Markdown. */
export interface Writing {
  name: string;
  kind?: EntryKind;
  glyph?: string;
  found: WayFound;
  /** From how many hexes away a landmark is seen. */
  range: number;
  /** The percent chance that a party which passes through stumbles on something hidden. */
  chance: number;
  /** For the GM alone. */
  text: string;
  /** What the party can read once it is found. */
  players: string;
  clues: string[];
}

export const BLANK_WRITING: Writing = {
  name: '',
  found: 'obvious',
  range: 2,
  chance: 0,
  text: '',
  players: '',
  clues: [],
};

interface Marking {
  kind?: EntryKind | undefined;
  glyph?: string | undefined;
}

export const ENTRY_GLYPH = 'position-marker';

export const NOTE_GLYPH = 'quill-ink';

/** A note is the GM's alone, even if it was once a place that the party found. */
export const isNote = ({ kind, glyph, found }: Marking & Pick<Writing, 'found'>): boolean =>
  !kind && glyph === NOTE_GLYPH && found === 'secret';

const KIND_GLYPHS = {
  settlement: 'village',
  feature: 'ancient-ruins',
  lair: 'cave-entrance',
  encounter: 'crossed-swords',
};

export const glyphOf = ({ glyph, kind }: Marking): string => glyph ?? (kind ? KIND_GLYPHS[kind] : ENTRY_GLYPH);

/** Names a hex's mark of one kind in a view, where an entry's own id would tell of other entries. */
export const markKey = (hex: Hex, kind: EntryKind): string => `${hex}:${kind}`;
