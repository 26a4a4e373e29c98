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
  const { dry } = figuresOn(trek, ground);
  const animals = dry ? animalsPresent(trek) : [];
  const providers = dry ? 0 : eaters.filter(({ sheet }) => sheet.feedsSix).length;
  return {
    eaters: eaters.length,
    waterEach:
      trek.ruleset.sustenance.water * (trek.settings.edition === '2014' && conditionsOf(trek).includes('hot') ? 2 : 1),
    provided: Math.min(eaters.length, providers * FEEDS_SIX),
    feed: animals.reduce((pounds, { feed }) => pounds + feed, 0),
    animalWater: animals.reduce((gallons, { water }) => gallons + water, 0),
  };
}

/** Days of food for one traveller. */
export const foodInStore = ({ ruleset, party: { stores } }: Trek): number =>
  (stores.food + 2 * stores.improvedFood) / ruleset.sustenance.food;
