/** The kinds of thing that a ruleset lists, which a GM can add to and remove from. */
export type ListedKind = 'role' | 'terrain' | 'pace' | 'supply' | 'affliction' | 'check';

/** The rules of which a ruleset has exactly one. */
export type SingleKind =
  | 'about'
  | 'day'
  | 'speed'
  | 'conditions'
  | 'terrains'
  | 'navigation'
  | 'bands'
  | 'lookouts'
  | 'exploring'
  | 'sustenance'
  | 'exhaustion';

/** As much of a ruleset as is changed in one form. A listed one with no id is yet to be added. */
export type Part = { kind: SingleKind; id?: undefined } | { kind: ListedKind; id?: string };
