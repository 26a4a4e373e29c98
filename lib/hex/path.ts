import TinyQueue from 'tinyqueue';
import { distance, neighbour, SIDES, type Hex, type Side } from './hex';

/** The cost of leaving `from` by `side` into `to`; Infinity bars the step. */
export type StepCost = (from: Hex, to: Hex, side: Side, stage: number) => number;

/** For a search in which a step's cost depends on the way so far, as it does once a ship has been left behind. */
export interface Stages {
  first: number;
  /** The stage in which a step is made, given that of the step before. */
  next(stage: number, from: Hex, to: Hex): number;
}

/** A hex that the search has reached, by the cheapest way found so far. */
interface Reached {
  hex: Hex;
  stage: number;
  from: Reached | null;
  spent: number;
  /** What is spent, and the least that the rest of the way can cost. */
  guess: number;
  /** Its neighbours have been tried, so it is never looked at again. */
  done: boolean;
}

/** A value for each of many hexes that lie together. It is several times quicker than a `Map`. */
class HexTable<Value> {
  private readonly runs = new Array<Value[] | undefined>(1024);

  get(hex: Hex): Value | undefined {
    return this.runs[hex >> 10]?.[hex & 1023];
  }

  set(hex: Hex, value: Value): void {
    (this.runs[hex >> 10] ??= new Array<Value>(1024))[hex & 1023] = value;
  }
}

/**
 * The cheapest chain of hexes after `start`, up to and including `goal`, or null if there is none.
 * `leastCost` is what no step can cost less than; the closer it is, the quicker the search.
 * It asks the cost of each step at most once.
 */
export function cheapestPath(start: Hex, goal: Hex, cost: StepCost, leastCost = 0, stages?: Stages): Hex[] | null {
  const first: Reached = { hex: start, stage: stages?.first ?? 0, from: null, spent: 0, guess: 0, done: false };
  const byStage: HexTable<Reached>[] = [];
  const reachedIn = (stage: number) => (byStage[stage] ??= new HexTable());
  reachedIn(first.stage).set(start, first);
  const frontier = new TinyQueue([first], (a, b) => a.guess - b.guess);

  for (let next = frontier.pop(); next; next = frontier.pop()) {
    if (next.done) continue;
    if (next.hex === goal) {
      const path: Hex[] = [];
      for (let step = next; step.from; step = step.from) path.push(step.hex);
      return path.reverse();
    }
    next.done = true;
    for (const side of SIDES) {
      const hex = neighbour(next.hex, side);
      const stage = stages ? stages.next(next.stage, next.hex, hex) : 0;
      const before = reachedIn(stage).get(hex);
      if (before?.done) continue;
      const spent = next.spent + cost(next.hex, hex, side, stage);
      if (spent >= (before?.spent ?? Infinity) - 1e-9) continue;
      // The dearer way stays in the queue, and is passed over when its turn comes.
      if (before) before.done = true;
      const now = { hex, stage, from: next, spent, guess: spent + leastCost * distance(hex, goal), done: false };
      reachedIn(stage).set(hex, now);
      frontier.push(now);
    }
  }
  return null;
}
