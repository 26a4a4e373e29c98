/** Plain is matter of fact, grim is cruel or sad, wondrous is strange and beautiful, and wry is played for a smile. */
export const TONES = ['plain', 'grim', 'wondrous', 'wry'] as const;
export type Tone = (typeof TONES)[number];

/** How many chances each entry of a tone has in a draw, as a whole number. A tone with none is never drawn. */
export type ToneMix = Record<Tone, number>;

/** The chances that a campaign can give a tone. */
export const TONE_CHANCES = { Never: 0, Seldom: 1, Usual: 2, Often: 4 } as const;

export const DEFAULT_TONES: ToneMix = { plain: 2, grim: 2, wondrous: 2, wry: 1 };
