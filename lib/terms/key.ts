/** How an entry is found: on sight, on entering its hex, by exploring or luck, or only when the GM says. */
export const WAYS_FOUND = ['landmark', 'obvious', 'hidden', 'secret'] as const;
export type WayFound = (typeof WAYS_FOUND)[number];

/** What is written of one thing in a hex. Its texts are Markdown. */
export interface Writing {
  name: string;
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

export const ENTRY_GLYPH = 'position-marker';
