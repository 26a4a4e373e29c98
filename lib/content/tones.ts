/** Plain is matter of fact, grim is cruel or sad, wondrous is strange and beautiful, and wry is played for a smile. */
export const TONES = ['plain', 'grim', 'wondrous', 'wry'] as const;
export type Tone = (typeof TONES)[number];
