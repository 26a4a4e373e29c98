/** What the table is told in place of a name, until the GM gives one. */
export const UNNAMED = { meeting: 'Something stirs', feature: 'A Curious Place' };

export const STAGES = ['clue', 'sign', 'sighting', 'name'] as const;
export type Stage = (typeof STAGES)[number];

export const VOTES = { avoid: 'Avoid', watch: 'Watch', approach: 'Approach', ambush: 'Ambush' } as const;
export type Vote = keyof typeof VOTES;

export const ENDINGS = {
  fought: 'Fought',
  talked: 'Talked',
  avoided: 'Went round',
  fled: 'Fled',
  passed: 'Moved on',
} as const;
export type Ending = keyof typeof ENDINGS;

/** What an encounter can leave in its hex: a lair, which exploring finds, or a meeting for the next time through. */
export const CONSEQUENCES = ['lair', 'meeting'] as const;
export type Consequence = (typeof CONSEQUENCES)[number];

interface Begun {
  first: 'party' | 'foes' | 'both';
  spotters: string[];
  alone: string | null;
  lookouts: { traveller: string; noticed: boolean }[];
  surprised: string[];
}

/** The traveller whom the table is shown with the verdict. */
export const heroOf = ({ first, spotters, alone, lookouts }: Begun): string | undefined =>
  first === 'party' ? spotters[0] : (alone ?? lookouts.find(({ noticed }) => noticed)?.traveller);

/** The table hears the verdict with the name, unless it is about nobody. */
export const toldVerdict = (opening: Begun & { verdict: string }): string | null =>
  heroOf(opening) !== undefined || opening.surprised.length > 0 ? opening.verdict : null;

export const REACTION_DICE = '2d6';

const REACTIONS = [
  { upTo: 2, words: 'Hostile: attacks at once' },
  { upTo: 5, words: 'Unfriendly: threatens, and may attack' },
  { upTo: 8, words: 'Wary: waits to see what the party does' },
  { upTo: 11, words: 'Open: will talk, or leave the party be' },
  { upTo: 12, words: 'Friendly: glad to help' },
];

export const reactionWords = (total: number): string => REACTIONS.find(({ upTo }) => total <= upTo)?.words ?? '';
