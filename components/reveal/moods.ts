import type { Reveal } from '@/lib/protocol/views';
import { PALETTE } from '@/lib/terms/palette';

export type Named = NonNullable<Reveal['named']>;
export type Mood = Named['mood'];

interface Look {
  /** Opens the line above the name. */
  herald: string | null;
  /** How the sky is engraved. */
  strokes: 'waves' | 'slashes' | 'zigzags' | 'rings' | 'rays';
  /** From the edge of the glow to its heart. */
  inks: readonly [string, string, string];
  /** How far clouds break up the glow. */
  turmoil: number;
  /** How sharp the ridges are. */
  crags: number;
}

export const MOODS: Record<Mood, Look> = {
  encounter: { herald: null, strokes: 'waves', inks: ['#8a3c1e', PALETTE.ember, '#f3ddb0'], turmoil: 1, crags: 1 },
  ambush: { herald: 'Ambush', strokes: 'slashes', inks: ['#701410', '#e8402c', '#ffc59a'], turmoil: 1.15, crags: 1.7 },
  hazard: { herald: 'Danger', strokes: 'zigzags', inks: ['#565a1c', '#c3c544', '#f5f1c0'], turmoil: 1.2, crags: 1.3 },
  discovery: {
    herald: 'A discovery',
    strokes: 'rings',
    inks: ['#24525e', '#72b7bd', '#e6f3ea'],
    turmoil: 0.45,
    crags: 0.7,
  },
  luck: { herald: 'Good fortune', strokes: 'rays', inks: ['#8c641c', '#f0bd4c', '#fff4cc'], turmoil: 0.4, crags: 0.15 },
};
