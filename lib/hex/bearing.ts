import type { Hex } from './hex';
import { centreOf, type Layout } from './layout';

/** Clockwise from the top of the map. */
export const BEARINGS = [
  'north',
  'north-east',
  'east',
  'south-east',
  'south',
  'south-west',
  'west',
  'north-west',
] as const;
export type Bearing = (typeof BEARINGS)[number];

export function bearingOf(layout: Layout, start: Hex, end: Hex): Bearing {
  const [from, to] = [centreOf(layout, start, 1), centreOf(layout, end, 1)];
  return BEARINGS.at((Math.round(Math.atan2(to.y - from.y, to.x - from.x) / (Math.PI / 4)) + 2) % 8)!;
}
