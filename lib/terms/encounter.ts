import type { Hex } from '@/lib/hex/hex';
import type { BandId } from '@/lib/rules/tables/bands';

/** Creatures of one kind, with their figures in the campaign's edition. */
export interface Foe {
  /** With the number in mind: "griffon" or "griffons". */
  name: string;
  count: number;
  challenge: string;
  /** Each. */
  xp: number;
  ac: number;
  hp: number;
  stealth: number;
  passivePerception: number;
  initiative: number;
}

export interface HazardCheck {
  /** Who rolls what, such as "Each traveller makes a Dexterity save". */
  roll: string;
  dc: number;
  /** What a failure costs. `{damage}` stands for dice that suit the party's level. */
  cost: string;
  /** What the hazard usually takes from the day. */
  hours: number;
}

/** A gift that one tap applies. Food is in pounds, water in gallons, money in gold and a shortcut in miles. */
export type Boon =
  | { kind: 'food' | 'water' | 'money' | 'shortcut'; amount: number }
  /** Every hex within `amount` of the party is seen. */
  | { kind: 'reveal'; amount: number }
  /** Everyone loses `amount` levels of exhaustion. */
  | { kind: 'rest'; amount: number };

/** The words of an encounter, all of which the GM can edit. */
export interface Script {
  name: string;
  glyph: string;
  clue: string;
  sign: string;
  sighting: string;
  readAloud: string;
  doing: string;
  wants: string;
  wayThrough: string;
}

/** What the table is told in place of a name, until the GM gives one. */
export const UNNAMED = { meeting: 'Something stirs', feature: 'A Curious Place' };

/** Something to meet, before anyone has met it. */
export interface Meeting extends Script {
  kind: 'creatures' | 'hazard' | 'good-turn' | 'feature' | 'written';
  /** The built-in entry that it came from. */
  entryId: string | null;
  d100: number | null;
  d100Typed: boolean;
  band: BandId | null;
  foes: Foe[];
  /** The party's XP budget for the band. */
  budget: number | null;
  hazard: HazardCheck | null;
  boons: Boon[];
  stealthy: boolean;
}

/** How a meeting begins, given the day's lookouts. */
export interface Opening {
  /** Feet. */
  distance: number;
  /** The total to beat, if it lies in wait. */
  stealth: number | null;
  lookouts: { traveller: string; role: string; total: number; against: string; noticed: boolean }[];
  first: 'party' | 'foes' | 'both';
  /** Those whose phones get the clue. */
  spotters: string[];
  surprised: string[];
  /** A Scout who blundered into it ahead of the party. */
  alone: string | null;
  initiativeBonus: number;
  /** The outcome in a few words, such as "Pip sees them first". */
  verdict: string;
}

/** The traveller whom the table is shown with the verdict. */
export const heroOf = ({ first, spotters, alone, lookouts }: Opening): string | undefined =>
  first === 'party' ? spotters[0] : (alone ?? lookouts.find(({ noticed }) => noticed)?.traveller);

/** The table hears the verdict with the name, unless it is about nobody. */
export const toldVerdict = (opening: Opening): string | null =>
  heroOf(opening) !== undefined || opening.surprised.length > 0 ? opening.verdict : null;

/** An encounter that the GM has put off, and can call for at any time. */
export type Postponed = Meeting & Pick<Encounter, 'picture'>;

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

/** The meeting that has stopped the day. */
export interface Encounter extends Meeting {
  hex: Hex;
  occasion: 'entering' | 'exploring' | 'night' | 'called';
  opening: Opening;
  /** The stage that is showing, if any. */
  stage: Stage | null;
  /** Every stage that has been shown. Going back a stage does not make the table forget a later one. */
  shown: Stage[];
  /** By traveller. */
  votes: Record<string, Vote>;
  /** What the GM took the party to choose. */
  choice: Vote | null;
  boonsGiven: boolean;
  /** The id of the GM's own picture, shown with the name. */
  picture: string | null;
  /** What keys its dice, with the number of times that the GM has rerolled it. */
  key: string;
  rerolls: number;
}
