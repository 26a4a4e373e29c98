import type { PlaceKind } from '@/lib/terms/places';
import { THREAT_GLYPHS } from '../glyph-picker';

export const PLACE_WORDING: Record<PlaceKind, { name: string; hint: string; glyphs: readonly string[] }> = {
  settlement: {
    name: 'Settlement',
    hint: 'Refills water and sells supplies.',
    glyphs: ['village', 'castle', 'medieval-gate', 'hut', 'church', 'anchor', 'lighthouse', 'windmill'],
  },
  feature: {
    name: 'Feature',
    hint: 'Found by exploring, in place of a rolled one.',
    glyphs: [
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
    ],
  },
  lair: { name: 'Lair', hint: 'Met by exploring, in place of rolled inhabitants.', glyphs: THREAT_GLYPHS },
  encounter: { name: 'Encounter', hint: 'Met on entering, in place of the d100.', glyphs: THREAT_GLYPHS },
};
