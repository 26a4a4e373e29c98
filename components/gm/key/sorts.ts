import { ENTRY_GLYPH, isNote, NOTE_GLYPH, type EntryKind, type WayFound, type Writing } from '@/lib/terms/key';
import { THREAT_GLYPHS } from '../glyph-picker';

/** What the form offers. A place and a note are both entries of no kind, which the rules only find. */
export type Sort = EntryKind | 'place' | 'note';

const SITE_GLYPHS = [
  'ancient-ruins',
  'castle-ruins',
  'stone-tower',
  'dolmen',
  'obelisk',
  'cave-entrance',
  'crypt-entrance',
  'gold-mine',
  'tombstone',
  'waterfall',
  'holy-oak',
  'stone-bridge',
  'well',
];

/** A new entry begins with its sort's first glyph, and is found in its sort's way. */
export const SORTS: Record<Sort, { name: string; hint: string; found: WayFound; glyphs: readonly string[] }> = {
  place: {
    name: 'Place',
    hint: 'Finding it stops the day with your text.',
    found: 'obvious',
    glyphs: [ENTRY_GLYPH, ...SITE_GLYPHS],
  },
  settlement: {
    name: 'Settlement',
    hint: 'It refills water and sells supplies.',
    found: 'charted',
    glyphs: ['village', 'castle', 'medieval-gate', 'hut', 'church', 'anchor', 'lighthouse', 'windmill'],
  },
  feature: {
    name: 'Feature',
    hint: 'Exploring reveals it to the table, in place of a rolled one.',
    found: 'hidden',
    glyphs: SITE_GLYPHS,
  },
  lair: {
    name: 'Lair',
    hint: 'It is met by exploring, in place of rolled inhabitants.',
    found: 'hidden',
    glyphs: THREAT_GLYPHS,
  },
  encounter: {
    name: 'Encounter',
    hint: 'It is met once, on entering, in place of the d100.',
    found: 'obvious',
    glyphs: THREAT_GLYPHS,
  },
  note: { name: 'Note', hint: 'Only you see it.', found: 'secret', glyphs: [NOTE_GLYPH] },
};

export const sortOf = (entry: Writing): Sort => entry.kind ?? (isNote(entry) ? 'note' : 'place');
