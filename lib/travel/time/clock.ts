import { timetableOf } from '@/lib/ruleset/timetable';
import { HAIR } from '../play';
import type { Trek } from '../trek';

/** Camp is yet to be made. */
export const isDaylight = ({ day }: Trek): boolean => day.phase === 'dawn' || day.phase === 'march';

/** Supper is over. */
export const isNight = ({ day }: Trek): boolean => day.phase === 'night' || day.phase === 'rest';

/** The hours of marching that the day still holds, with any extra that are ordered. */
export function hoursLeft({ ruleset, day }: Trek): number {
  const { periods, dusk, travelHours } = timetableOf(ruleset);
  let hours = dusk + day.extraHours - day.hours;
  if (travelHours < dusk) {
    for (const { start, end, marching } of periods)
      if (!marching && end < dusk) hours -= Math.max(0, end - Math.max(start, day.hours));
  }
  return Math.max(0, hours);
}

/** The place in the timetable of the period that it is now. */
export function periodNow({ ruleset, day }: Trek): number {
  const { periods } = timetableOf(ruleset);
  let place = 0;
  while (place < periods.length - 1 && periods[place]!.end <= day.hours + HAIR) place++;
  return place;
}

/** Time passes in the party's hex. */
export function passTime({ day, party }: Trek, hours: number): void {
  const { hex } = party.position;
  const stay = day.hoursIn.find((spent) => spent.hex === hex);
  if (stay) stay.hours += hours;
  else day.hoursIn.push({ hex, hours });
  day.hours += hours;
  if (Math.abs(day.hours - Math.round(day.hours)) < HAIR) day.hours = Math.round(day.hours);
}

/** Time spent on the move: travelling, exploring or lost. */
export function toil(trek: Trek, hours: number): void {
  const { day } = trek;
  day.forcedHours += Math.max(0, day.hours + hours - Math.max(timetableOf(trek.ruleset).dusk, day.hours));
  day.toiled = true;
  passTime(trek, hours);
}

/** The miles made towards `needed` in at most `hours`. Rounding never leaves a sliver of a hex for tomorrow. */
export function makeMiles(
  trek: Trek,
  needed: number,
  milesAnHour: number,
  hours: number,
): { miles: number; hours: number; done: boolean } {
  const done = needed <= milesAnHour * hours + HAIR;
  const taken = done ? Math.min(hours, needed / milesAnHour) : hours;
  toil(trek, taken);
  return { miles: done ? needed : milesAnHour * hours, hours: taken, done };
}
