import type { Hex } from '@/lib/hex/hex';
import type { Point } from '@/lib/hex/layout';
import { between, clamp, middleOf } from '../geometry';
import type { Scene } from '../scene';

const MS_A_HEX = 600;
/** Many days travelled at once are hurried, so that the table does not wait for the token. */
const LONGEST_WALK_MS = 4200;

/** The token's way from where it stood to where it stands. */
export interface Walk {
  points: Point[];
  start: number;
  ms: number;
}

/** The token stands part-way in from the side it entered by, and reaches the centre as the hex is crossed. */
export function standingPoint({ frame, party }: Scene): Point | null {
  if (!party) return null;
  const centre = middleOf(frame, party.hex);
  return party.from === null ? centre : between(centre, middleOf(frame, party.from), 0.3 * (1 - party.progress));
}

/** The hexes before the one that the party is in. */
export function hexesBehind({ footsteps = [], party }: Scene): readonly Hex[] {
  return footsteps.at(-1) === party?.hex ? footsteps.slice(0, -1) : footsteps;
}

/** The party has been put where it is, as by an entrance, and did not walk there. */
export const hasJumped = (before: Scene, after: Scene): boolean =>
  before.party?.hex !== after.party?.hex &&
  (after.footsteps?.length === 1 || JSON.stringify(before.frame) !== JSON.stringify(after.frame));

export function walkBetween(before: Scene, after: Scene, from: Point, start: number): Walk | null {
  const [old, to] = [standingPoint(before), standingPoint(after)];
  if (!old || !to || (old.x === to.x && old.y === to.y)) return null;
  const behind = hexesBehind(after);
  const left = before.party!.hex === after.party!.hex ? -1 : behind.lastIndexOf(before.party!.hex);
  const passed = left < 0 ? [] : behind.slice(left + 1).map((hex) => middleOf(after.frame, hex));
  return { points: [from, ...passed, to], start, ms: Math.min(LONGEST_WALK_MS, (passed.length + 1) * MS_A_HEX) };
}

/** Where the token is, and how many hexes of its trail it has yet to pass. */
export function alongWalk({ points, start, ms }: Walk, now: number): { at: Point; ahead: number } {
  const share = clamp((now - start) / ms, 0, 1);
  const steps = ((1 - Math.cos(share * Math.PI)) / 2) * (points.length - 1);
  const step = Math.min(points.length - 2, Math.floor(steps));
  return { at: between(points[step]!, points[step + 1]!, steps - step), ahead: points.length - 2 - step };
}
