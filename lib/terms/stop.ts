/** Why a day is waiting. */
export type Stop =
  /** An encounter or a discovery is on the GM's card. */
  | { kind: 'encounter' }
  /** The GM is to type the d100. */
  | { kind: 'd100' }
  | { kind: 'navigation'; traveller: string }
  /** The route has run out. */
  | { kind: 'arrived' }
  /** The next hex cannot be entered. */
  | { kind: 'blocked' }
  /** The party's speed is 0. */
  | { kind: 'halted' }
  /** The party has learnt where it really is. */
  | { kind: 'corrected' }
  /** What supper lacks: days of food, gallons of water and pounds of feed. */
  | { kind: 'shortfall'; food: number; water: number; feed: number }
  /** Someone would reach the sixth level of exhaustion. */
  | { kind: 'death'; traveller: string }
  /** The GM stopped the clock. */
  | { kind: 'paused' };
