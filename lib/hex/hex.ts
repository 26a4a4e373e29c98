/**
 * A hex is its axial coordinates packed into one integer, so that hexes compare with `===`, serve as keys, and a
 * step or an offset is plain addition. Both coordinates run from -512 to 511.
 */
export type Hex = number;

/** A side of a hex, clockwise. Side 0 faces east on a pointy-top map, and south-east on a flat-top one. */
export type Side = 0 | 1 | 2 | 3 | 4 | 5;

export const SIDES: readonly Side[] = [0, 1, 2, 3, 4, 5];
export const LAST_HEX = 1024 * 1024 - 1;

const STEPS = [1024, 1, -1023, -1024, -1, 1023] as const;

export const hexAt = (q: number, r: number): Hex => (q + 512) * 1024 + r + 512;
export const qOf = (hex: Hex): number => (hex >> 10) - 512;
export const rOf = (hex: Hex): number => (hex & 1023) - 512;

export const neighbour = (hex: Hex, side: Side): Hex => hex + STEPS[side];
export const neighbours = (hex: Hex): Hex[] => STEPS.map((step) => hex + step);

/** The side so many steps clockwise (or, if negative, anticlockwise). */
export const turn = (side: Side, steps: number): Side => ((side + steps + 6) % 6) as Side;
export const opposite = (side: Side): Side => turn(side, 3);

/** The side of `from` that faces `to`, if they are neighbours. */
export function sideTowards(from: Hex, to: Hex): Side | null {
  const side = (STEPS as readonly number[]).indexOf(to - from);
  return side < 0 ? null : (side as Side);
}

export function distance(a: Hex, b: Hex): number {
  const q = qOf(a) - qOf(b);
  const r = rOf(a) - rOf(b);
  return (Math.abs(q) + Math.abs(r) + Math.abs(q + r)) / 2;
}

/** Every hex at most `radius` steps away, the centre included. */
export function within(centre: Hex, radius: number): Hex[] {
  const hexes: Hex[] = [];
  for (let q = -radius; q <= radius; q++) {
    for (let r = Math.max(-radius, -q - radius); r <= Math.min(radius, radius - q); r++) {
      hexes.push(centre + q * 1024 + r);
    }
  }
  return hexes;
}

/** The hex that holds fractional axial coordinates. */
export function nearestHex(q: number, r: number): Hex {
  const wholeQ = Math.round(q);
  const wholeR = Math.round(r);
  const restQ = q - wholeQ;
  const restR = r - wholeR;
  return Math.abs(restQ) >= Math.abs(restR)
    ? hexAt(wholeQ + Math.round(restQ + restR / 2), wholeR)
    : hexAt(wholeQ, wholeR + Math.round(restR + restQ / 2));
}

/** The straightest chain of neighbours from one hex to another, both included. */
export function line(from: Hex, to: Hex): Hex[] {
  const steps = distance(from, to);
  // The nudge keeps a line that runs along an edge on one side of it.
  const along = (a: number, b: number, step: number) => a + ((b - a) * step) / (steps || 1) + 1e-6;
  return Array.from({ length: steps + 1 }, (_, step) =>
    nearestHex(along(qOf(from), qOf(to), step), along(rOf(from), rOf(to), step)),
  );
}
