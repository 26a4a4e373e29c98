import { seededRandom } from './random';

/** Gives the face of one die. `key` says which die it is: keyed dice always give one key the same face. */
export interface Dice {
  (sides: number, key: string): number;
  /** They take no notice of keys, so the rules need not spell any. */
  inTurn?: true;
}

/** Quick dice for forecasts and tests, which fall in turn whatever their keys. */
export function seededDice(seed: number): Dice {
  const random = seededRandom(seed);
  return Object.assign((sides: number) => 1 + Math.floor(random() * sides), { inTurn: true } as const);
}
