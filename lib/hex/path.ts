import TinyQueue from 'tinyqueue';
import { distance, neighbour, SIDES, type Hex, type Side } from './hex';

/** The cost of leaving `from` by `side` into `to`; Infinity bars the step. */
export type StepCost = (from: Hex, to: Hex, side: Side) => number;

/**
 * The cheapest chain of hexes after `start`, up to and including `goal`, or null if there is none.
 * `leastCost` is what no step can cost less than; the closer it is, the quicker the search.
 */
export function cheapestPath(start: Hex, goal: Hex, cost: StepCost, leastCost = 0): Hex[] | null {
  const reached = new Map<Hex, { spent: number; from: Hex }>([[start, { spent: 0, from: start }]]);
  const frontier = new TinyQueue([{ hex: start, spent: 0, guess: 0 }], (a, b) => a.guess - b.guess);

  for (let next = frontier.pop(); next; next = frontier.pop()) {
    if (next.hex === goal) {
      const path: Hex[] = [];
      for (let hex = goal; hex !== start; hex = reached.get(hex)!.from) path.push(hex);
      return path.reverse();
    }
    if (next.spent > reached.get(next.hex)!.spent) continue;
    for (const side of SIDES) {
      const hex = neighbour(next.hex, side);
      const spent = next.spent + cost(next.hex, hex, side);
      if (spent >= (reached.get(hex)?.spent ?? Infinity) - 1e-9) continue;
      reached.set(hex, { spent, from: next.hex });
      frontier.push({ hex, spent, guess: spent + leastCost * distance(hex, goal) });
    }
  }
  return null;
}
