import type { Hex } from '@/lib/hex/hex';

/** What a mover does at the end of its route. */
export const ROUTE_ENDS = {
  stay: 'Stays there',
  leave: 'Leaves the map',
  back: 'Goes back and forth',
  round: 'Goes round again',
} as const;

/** The ways of coming upon a mover, from the most distant to the closest. */
export const CONTACTS = ['trail', 'seen', 'met'] as const;
export type Contact = (typeof CONTACTS)[number];

/** All that a mover's place is worked out from. */
export interface Course {
  /** Every hex, from the first. A round's last hex is next to its first. */
  route: readonly Hex[];
  milesADay: number;
  /** The day at whose dawn it appears, and sets out. */
  start: number;
  atEnd: keyof typeof ROUTE_ENDS;
}

/** Movers make their miles in the first so many hours of each day. */
const MARCH_HOURS = 8;

/** A moment as movers count it: the day's number, and the share of their march that is done. */
export const momentOf = (day: number, hours: number): number => day + Math.min(1, Math.max(0, hours) / MARCH_HOURS);

/** The hexes that it has gone by a moment, which is less than 0 before it sets out. */
export const stepsBy = ({ start, milesADay }: Course, hexMiles: number, moment: number): number =>
  moment < start ? -1 : Math.floor(((moment - start) * milesADay) / hexMiles + 1e-9);

/** The moment at which it has gone so many hexes. */
export const momentAfter = ({ start, milesADay }: Course, hexMiles: number, steps: number): number =>
  start + (steps * hexMiles) / milesADay;

/** Null before it sets out, and after it has left. */
export function hexAfter({ route, atEnd }: Course, steps: number): Hex | null {
  const last = route.length - 1;
  if (steps < 0) return null;
  if (steps <= last) return route[steps]!;
  if (atEnd === 'leave') return null;
  if (atEnd === 'stay' || last === 0) return route[last]!;
  return atEnd === 'round' ? route[steps % route.length]! : route[last - Math.abs((steps % (2 * last)) - last)]!;
}

/** Where it is on a day, so many hours after dawn. */
export const hexOn = (course: Course, hexMiles: number, day: number, hours = 0): Hex | null =>
  day < course.start ? null : hexAfter(course, stepsBy(course, hexMiles, momentOf(day, hours)));
