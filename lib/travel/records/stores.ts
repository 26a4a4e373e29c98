import * as z from 'zod';
import { stored } from '@/lib/input/stored';
import { GOODS_IDS } from '@/lib/terms/crafts';

export const Stores = z.object({
  /** Pounds. */
  food: stored.figure,
  /** Pounds. Each goes as far as two of plain food, and is eaten first. */
  improvedFood: stored.figure,
  /** Gallons. */
  water: stored.figure,
  waterCapacity: stored.figure,
  /** Pounds. */
  feed: stored.figure,
  parchment: stored.figure,
  /** The makings of so many gallons of liquor. */
  brew: stored.figure,
  /** These three are in silver. */
  purse: stored.figure,
  mapValue: stored.figure,
  goods: z.record(z.enum(GOODS_IDS), stored.figure),
  /** The ruleset's own supplies, by id. */
  own: z.record(stored.id, stored.figure),
});
export type Stores = z.infer<typeof Stores>;

export const firstStores = (): Stores => ({
  food: 40,
  improvedFood: 0,
  water: 20,
  waterCapacity: 20,
  feed: 0,
  parchment: 20,
  brew: 0,
  purse: 1000,
  mapValue: 0,
  goods: { alchemist: 0, woodcarver: 0, herbalism: 0, poisoner: 0, components: 0 },
  own: {},
});

/** The share of a day's need that each traveller is given. */
export const Rations = z.object({ food: z.literal([1, 0.5]), water: z.literal([1, 0.5]) });
export type Rations = z.infer<typeof Rations>;
