import type { Edition } from './characters';

/** Food is in days for one traveller and keeps only until dusk; water is in gallons. */
export const SPELLS = {
  goodberry: { name: 'Goodberry', food: 10, water: 0 },
  'create-water': { name: 'Create water', food: 0, water: 10 },
  'create-food-and-water': { name: 'Create food and water', food: 45, water: 30 },
} as const;
export type SpellId = keyof typeof SPELLS;
export const SPELL_IDS = Object.keys(SPELLS) as SpellId[];

/** In the 2014 edition, the 45 pounds of *create food and water* feed only this many. */
const CREATED_FOOD_2014 = 15;

export const foodFrom = (spell: SpellId, edition: Edition): number =>
  spell === 'create-food-and-water' && edition === '2014' ? CREATED_FOOD_2014 : SPELLS[spell].food;

export const SILVER_A_GOLD = 10;

/** What a settlement sells, in silver for each unit. */
export const WARES = {
  food: { name: 'Food', unit: 'lb', silver: 5 },
  feed: { name: 'Animal feed', unit: 'lb', silver: 0.05 },
  waterCapacity: { name: 'Waterskins', unit: 'gal', silver: 4 },
  parchment: { name: 'Parchment', unit: 'sheets', silver: 1 },
} as const;

/** The stores that every ruleset has, which its roles and supplies can add to and take from. */
export const STAPLES = {
  food: { name: 'Food', unit: 'lb' },
  water: { name: 'Water', unit: 'gal' },
  feed: { name: 'Animal feed', unit: 'lb' },
  parchment: { name: 'Parchment', unit: 'sheets' },
  purse: { name: 'Money', unit: 'sp' },
} as const;
export type StapleId = keyof typeof STAPLES;
export const isStaple = (supply: string): supply is StapleId => Object.hasOwn(STAPLES, supply);

export const FEEDS_SIX = 6;
/** Days without food that do no harm, before the Constitution modifier. */
export const FASTING_DAYS_2014 = 3;
/** The first day without food that ends in exhaustion. */
export const STARVING_DAY_2024 = 5;
export const THIRST_DC = 15;
export const HUNGER_DC = 10;
/** Stores that last this many days or fewer are shown as low. */
export const LOW_DAYS = 2;
