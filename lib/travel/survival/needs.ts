import { FEEDS_SIX } from '@/lib/terms/supplies';
import { figuresOn, type Ground } from '../movement/ground';
import { conditionsOf } from '../time/weather';
import { animalsPresent } from '../travellers/animals';
import { present } from '../travellers/travellers';
import type { Trek } from '../trek';

/** What one day asks of the stores. */
interface Needs {
  eaters: number;
  /** Gallons for each traveller. */
  waterEach: number;
  /** Travellers whom the land feeds and waters, through someone with the knack. */
  provided: number;
  /** For the animals: pounds and gallons. */
  feed: number;
  animalWater: number;
}

export function needsIn(trek: Trek, ground: Ground): Needs {
  const eaters = present(trek);
  const waterEach =
    trek.ruleset.sustenance.water * (trek.settings.edition === '2014' && conditionsOf(trek).includes('hot') ? 2 : 1);
  const needs = { eaters: eaters.length, waterEach, provided: 0, feed: 0, animalWater: 0 };
  if (figuresOn(trek, ground).dry) {
    for (const { feed, water } of animalsPresent(trek)) {
      needs.feed += feed;
      needs.animalWater += water;
    }
  } else {
    for (const { sheet } of eaters)
      if (sheet.feedsSix) needs.provided = Math.min(eaters.length, needs.provided + FEEDS_SIX);
  }
  return needs;
}

/** Days of food for one traveller. */
export const foodInStore = ({ ruleset, party: { stores } }: Trek): number =>
  (stores.food + 2 * stores.improvedFood) / ruleset.sustenance.food;
