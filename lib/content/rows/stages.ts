import type { Dice } from '@/lib/dice/dice';
import type { RowMood } from '@/lib/terms/moods';
import { listed } from '@/lib/text/figures';
import { findCreature } from '../bestiary/figures';
import type { Foe, Script } from '../parts';
import { ROSTER } from '../plain/roster';
import { CREATURE_TYPES } from '../plain/types';
import { inTitleCase, withArticle } from '../plain/words';
import type { Known } from './recognise';

interface Stages {
  glyph: string;
  signs: readonly string[];
  sightings: readonly string[];
}

const UNKNOWN: Stages = {
  glyph: 'semi-closed-eye',
  signs: ['You hear something that is not one of you.', 'Something is moving, not far off.'],
  sightings: ['You catch a movement, and lose it again.', 'There is a shape ahead that was not there before.'],
};

/** A row with no creatures goes straight to its name, which says no more than its mood does. */
const BY_MOOD: Partial<Record<RowMood, Partial<Script>>> = {
  hazard: { name: 'Trouble Ahead', glyph: 'falling-rocks' },
  discovery: { name: 'Something Curious', glyph: 'stone-block' },
  luck: { name: 'A Lucky Find', glyph: 'stone-block' },
};

const BY_TYPE: Record<string, keyof typeof CREATURE_TYPES> = {
  aberration: 'horror',
  construct: 'construct',
  dragon: 'dragon',
  elemental: 'elemental',
  fey: 'fey',
  fiend: 'fiend',
  giant: 'giant',
  humanoid: 'folk',
  undead: 'undead',
};

/** The 2014 edition's types go first, since it has goblins and the like as folk. */
function stagesFor(creature: Known): Stages {
  const figures = findCreature(creature.name, '2014');
  const listing = figures && ROSTER.find((each) => findCreature(each.creature, '2014') === figures);
  const type = listing?.type ?? BY_TYPE[(figures ?? creature).type ?? ''];
  // The words for swimmers speak of open water, and a row may put one anywhere.
  return type && type !== 'swimmer' && type !== 'deep' ? CREATURE_TYPES[type] : UNKNOWN;
}

/**
 * The stages of a row's reveal. They name its creatures, but take none of its own words, which may hold a secret.
 * `first` is the creature that the row names first, unless it is in disguise.
 */
export function stagesOfRow(
  mood: RowMood,
  first: Known | undefined,
  foes: readonly Foe[],
  dice: Dice,
): Partial<Script> {
  if (foes.length === 0) return BY_MOOD[mood] ?? {};
  const stages = first ? stagesFor(first) : UNKNOWN;
  const { signs, sightings } = mood === 'peaceful' ? UNKNOWN : stages;
  const script = {
    glyph: stages.glyph,
    sign: signs[dice(signs.length, 'sign') - 1]!,
    sighting: sightings[dice(sightings.length, 'sighting') - 1]!,
  };
  if (!first) return script;
  const number = foes.reduce((sum, { count }) => sum + count, 0);
  return {
    ...script,
    name: inTitleCase(foes[0]!.name),
    clue: `The signs are fresh, and were left by ${number === 1 ? 'one creature' : number < 6 ? 'a few creatures' : 'many creatures'}.`,
    readAloud: `You see ${listed(foes.map(({ name, count }) => (count === 1 ? withArticle(name) : name)))}.`,
  };
}
