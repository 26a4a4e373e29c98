import type { Campaign } from '@/lib/campaign/records';
import { animalsPresent } from '../animals';
import { conditionsOf } from '../pace';
import { FEEDS_SIX } from '../tables/supplies';
import { TERRAINS, type TerrainId } from '../tables/terrain';
import { present } from '../travellers';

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

export function needsIn(campaign: Campaign, terrain: TerrainId): Needs {
  const eaters = present(campaign);
  const { dry } = TERRAINS[terrain];
  const animals = dry ? animalsPresent(campaign) : [];
  const providers = dry ? 0 : eaters.filter(({ sheet }) => sheet.feedsSix).length;
  return {
    eaters: eaters.length,
    waterEach: campaign.settings.edition === '2014' && conditionsOf(campaign).includes('hot') ? 2 : 1,
    provided: Math.min(eaters.length, providers * FEEDS_SIX),
    feed: animals.reduce((pounds, { feed }) => pounds + feed, 0),
    animalWater: animals.reduce((gallons, { water }) => gallons + water, 0),
  };
}

/** Days of food for one traveller. */
export const foodInStore = ({ party: { stores } }: Campaign): number => stores.food + 2 * stores.improvedFood;
