import { beginDay } from '../day/phases';
import { campHere } from '../day/resolve';
import { driftOf } from '../navigation/belief';
import { correctDriftAtOnce } from '../navigation/drift';
import { stopDay, type Play } from '../play';
import type { Party } from '../records/party';
import { passTime } from '../time/clock';
import { isInTown, letDaysPass } from '../time/staying';
import type { Trek } from '../trek';

export const shareHex = (a: Party, b: Party): boolean => a.map === b.map && a.position.hex === b.position.hex;

/**
 * Waits for the dawn of a day, or until a clock falls due or something else needs the GM. Outside a settlement, those
 * are days in camp, with their meals and their risks.
 */
export function waitUntil(play: Play, day: number): void {
  const { trek } = play;
  if (isInTown(trek)) return letDaysPass(play, day - trek.day.number);
  while (trek.day.number < day) {
    const { number } = trek.day;
    campHere({ ...play, hasPlayer: undefined });
    if (trek.day.number === number || trek.day.stop) return;
  }
}

/** On one day, the joined party goes on from the later of the two hours, with whatever either has found to eat. */
export function catchUp(play: Play, { day: other }: Trek): void {
  const { trek } = play;
  const { day } = trek;
  if (other.phase !== 'dawn' && day.phase === 'dawn') {
    beginDay(play);
    stopDay(trek, { kind: 'paused' });
  }
  if (other.hours > day.hours) passTime(trek, other.hours - day.hours);
  day.toiled ||= other.toiled;
  day.forcedHours = Math.max(day.forcedHours, other.forcedHours);
  day.freshFood += other.freshFood;
  day.foundWater += other.foundWater;
}

/** Two parties that have made the same mistake go on making it. Any others put each other right. */
export function compareBearings(kept: Trek, joining: Trek): void {
  const [ours, theirs] = [driftOf(kept.party), driftOf(joining.party)];
  if (ours && ours.offset === theirs?.offset) {
    const drawn = new Set(ours.sketches.map(({ hex }) => hex));
    ours.sketches.push(...theirs.sketches.filter(({ hex }) => !drawn.has(hex)));
    return;
  }
  if (joining.party.course.kind === 'sure' && kept.party.course.kind === 'lost') kept.party.course = { kind: 'sure' };
  correctDriftAtOnce(joining);
  kept.chunks = joining.chunks;
  correctDriftAtOnce(kept);
}
