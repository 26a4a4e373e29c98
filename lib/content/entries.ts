import type { Budget, GoodBandId } from '@/lib/terms/bands';
import type { Habitat, When } from './habitats';
import type { Boon, HazardCheck } from './parts';
import type { Tone } from '@/lib/terms/tones';

/** What every entry holds: the stages of its reveal, in the second person and the present tense. */
export interface Entry {
  /** Stored in campaigns, so never renamed. */
  id: string;
  /** The title on the shared screen, set very large: one to four words. */
  name: string;
  glyph: string;
  tone: Tone;
  /** Everywhere that all of its words hold true. */
  habitats: readonly Habitat[];
  /** What is noticed first. It gives nothing away. */
  sign: string;
  /** A glimpse: shape, movement and mood, but not the name. */
  sighting: string;
  readAloud: string;
  /** What a Scout or Tracker alone makes out, ahead of the rest. */
  clue: string;
}

export interface CreatureEntry<CreatureId extends string = string> extends Entry {
  when: When;
  /** As many of these as fit the budget, from `fewest` to `most`. The text must hold for any such number. */
  creature: CreatureId;
  fewest: number;
  most: number;
  /** One of these comes as well. */
  leader?: CreatureId;
  doing: string;
  wants: string;
  /** A way through without fighting. */
  wayThrough: string;
  liesInWait: boolean;
}

/** A hazard is met only on the move. */
export interface HazardEntry extends Entry {
  budgets: readonly Budget[];
  /** What is really going on. */
  doing: string;
  wayThrough: string;
  /** It gives no warning unless a lookout meets its DC. */
  liesInWait: boolean;
  check: HazardCheck;
}

export interface GoodTurnEntry extends Entry {
  when: When;
  band: GoodBandId;
  /** What the GM needs in order to run it: the truth of it, and where it can lead. */
  doing: string;
  boons: readonly Boon[];
}

export interface FeatureEntry extends Omit<Entry, 'clue'> {
  /** An obvious feature is known to have been there all along; a hidden one takes the search to find. */
  hidden: boolean;
  /** One for each day of exploring, from vague to plain. */
  clues: readonly [string, string, string];
  /** The truth of it, for the GM. */
  secret: string;
}
