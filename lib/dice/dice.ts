import { seededRandom } from './random';

/** Gives the face of one die. `key` says which die it is: keyed dice always give one key the same face. */
export type Dice = (sides: number, key: string) => number;

/** Quick dice for forecasts and tests, which fall in turn whatever their keys. */
export function seededDice(seed: number): Dice {
  const random = seededRandom(seed);
  return (sides) => 1 + Math.floor(random() * sides);
}
