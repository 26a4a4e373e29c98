import type { StopView } from '@/lib/protocol/gm-view';
import { TOPICS } from '@/lib/terms/topics';

/** Each kind of stop, as its card and the timeline head it. */
export const STOPS: Record<StopView['kind'], { title: string; glyph: string }> = {
  encounter: { title: 'Encounter', glyph: 'crossed-swords' },
  d100: { title: 'Roll the d100', glyph: 'rolling-dices' },
  navigation: { title: 'Which way now?', glyph: 'compass' },
  saves: { title: 'Saving throws', glyph: 'dice-twenty-faces-twenty' },
  found: { title: 'Something of note', glyph: 'position-marker' },
  mover: { title: 'On the move', glyph: 'spyglass' },
  clock: TOPICS['clock.due'],
  arrived: { title: 'End of the route', glyph: 'flying-flag' },
  blocked: { title: 'The way is barred', glyph: 'waves' },
  halted: { title: 'At a standstill', glyph: 'tired-eye' },
  corrected: { title: 'Off course', glyph: 'treasure-map' },
  shortfall: { title: 'Supper falls short', glyph: 'cooking-pot' },
  death: { title: 'At death’s door', glyph: 'tombstone' },
  ruling: { title: 'Yours to settle', glyph: 'quill-ink' },
  paused: { title: 'Paused', glyph: 'hourglass' },
};
