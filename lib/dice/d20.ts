/** One named part of a bonus, kept all the way to the journal. */
export interface Part {
  name: string;
  value: number;
}

export type Edge = 'advantage' | 'disadvantage' | null;

/** A d20 test before its die is cast. */
export interface Check {
  /** The skill or save, such as "Perception". */
  name: string;
  parts: Part[];
  /** What gives advantage, and what gives disadvantage. Any of each cancel out. */
  advantages: string[];
  disadvantages: string[];
}

/** Dice that say how much a success finds. */
export interface YieldDice {
  id: 'food' | 'water' | 'goods';
  name: string;
  count: number;
  sides: number;
}

export function sumOf(parts: readonly Part[]): number {
  let sum = 0;
  for (const { value } of parts) sum += value;
  return sum;
}

export function edgeOf({ advantages, disadvantages }: Check): Edge {
  if (advantages.length > 0 === disadvantages.length > 0) return null;
  return advantages.length > 0 ? 'advantage' : 'disadvantage';
}

export const keptFace = (check: Check, faces: readonly number[]): number =>
  faces.length === 1 ? faces[0]! : edgeOf(check) === 'disadvantage' ? Math.min(...faces) : Math.max(...faces);

export const totalOf = (check: Check, faces: readonly number[]): number => keptFace(check, faces) + sumOf(check.parts);

/** The chance that a check meets a DC. A 1 or a 20 on the die counts only as its number. */
export function chanceOf(check: Check, dc: number): number {
  const once = Math.min(1, Math.max(0, (21 - dc + sumOf(check.parts)) / 20));
  const edge = edgeOf(check);
  return edge === 'advantage' ? 1 - (1 - once) ** 2 : edge === 'disadvantage' ? once ** 2 : once;
}
