import { timetableOf } from '@/lib/ruleset/timetable';
import { putCallAway } from '../calls/calls';
import { nextDawn } from '../day/dawn';
import { beginDay, takeDue } from '../day/phases';
import { settlementAt } from '../movement/position';
import { knownSettlement } from '../navigation/belief';
import type { Play } from '../play';
import type { JournalPage } from '../records/day';
import { shakeOffAfflictions } from '../survival/afflictions';
import { longRest } from '../survival/exhaustion';
import { present } from '../travellers/travellers';
import type { Trek } from '../trek';
import { passTime } from './clock';
import { watchForMovers } from './sightings';

/** The party is in a settlement, and is not merely astray in the belief that it is. */
export const isInTown = (trek: Trek): boolean =>
  knownSettlement(trek) !== undefined && settlementAt(trek, trek.party.position.hex) !== undefined;

/** Lets today's hours go by until a mover comes near. If one does, the day stops at that hour and goes on as usual. */
function isDisturbed(play: Play): boolean {
  const { trek } = play;
  const { day } = trek;
  const [since, noted] = [day.hours, day.events.length];
  const { dusk } = timetableOf(trek.ruleset);
  for (let last = since; day.due.length === 0 && last < dusk; last = day.hours) {
    day.hours = Math.min(dusk, Math.floor(last) + 1);
    watchForMovers(trek, last);
  }
  const waited = day.hours - since;
  day.hours = since;
  if (day.due.length === 0) return false;
  const news = day.events.splice(noted);
  if (day.phase === 'dawn') beginDay(play);
  passTime(trek, waited);
  day.events.push(...news);
  takeDue(play);
  return true;
}

/** A day and a night in which everyone is fed and housed. */
export function restInTown(play: Play): void {
  const { trek } = play;
  for (const traveller of present(trek))
    Object.assign(traveller, { daysWithoutFood: 0, hungerLevels: 0, thirstLevels: 0 });
  trek.day.fed = present(trek).map(({ id }) => id);
  longRest(trek);
  shakeOffAfflictions(play);
}

/**
 * The party stays in its settlement for so many dawns, fed and housed without touching its stores. The stay is one
 * page of the journal. It is cut short by a clock that falls due, or by a mover that comes near.
 */
export function letDaysPass(play: Play, days: number): void {
  const { trek } = play;
  const pages: JournalPage[] = [];
  const quietly = { ...play, pages, hasPlayer: undefined };
  const before = trek.day.events.length;
  putCallAway(trek);
  trek.day.stop = null;
  do {
    if (isDisturbed(play)) break;
    restInTown(quietly);
    nextDawn(quietly);
  } while (pages.length < days && !trek.day.stop);

  const [first] = pages;
  if (!first) return;
  const events = pages.flatMap((page) => page.events);
  const hours = events[before - 1]?.hours ?? 0;
  events.splice(before, 0, { type: 'days.passed', hours, days: pages.length, where: first.where });
  trek.yesterday = { ...first, events, rolls: pages.flatMap((page) => page.rolls) };
  play.pages.push(trek.yesterday);
}
