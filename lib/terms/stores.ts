import type { Gait } from '@/lib/rules/tables/animals';
import type { GoodsId } from '@/lib/rules/tables/roles';

export interface Stores {
  /** Pounds. One feeds a traveller for a day. */
  food: number;
  /** Pounds. One feeds a traveller for two days, and is eaten first. */
  improvedFood: number;
  /** Gallons. */
  water: number;
  waterCapacity: number;
  /** Pounds. */
  feed: number;
  parchment: number;
  /** The makings of so many gallons of liquor. */
  brew: number;
  /** These three are in silver. */
  purse: number;
  mapValue: number;
  goods: Record<GoodsId, number>;
}

/** The share of a day's need that each traveller is given. */
export type Rations = Record<'food' | 'water', 1 | 0.5>;

/** An animal or a vehicle. */
export interface Animal {
  name: string;
  gait: Gait;
  /** Feet. */
  speed: number;
  /** Pounds: what it can bear, and what it is loaded with besides riders. */
  capacity: number;
  load: number;
  /** Its daily need in dry land: pounds and gallons. */
  feed: number;
  water: number;
  /** Stabled or moored somewhere else. */
  away: boolean;
}
