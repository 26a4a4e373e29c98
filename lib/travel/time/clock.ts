import type { Ruleset } from '@/lib/ruleset/schema/ruleset';
import type { VesselRule } from '@/lib/ruleset/schema/vessels';
import { timetableOf } from '@/lib/ruleset/timetable';
import { DAY_AND_NIGHT } from '@/lib/ruleset/vessels';
import { HAIR } from '../play';
import type { Trek } from '../trek';
import { voyageAhead } from '../vessels/aboard';

/** Camp is yet to be made. */
export const isDaylight = ({ day }: Trek): boolean => day.phase === 'dawn' || day.phase === 'march';

/** Supper is over. */
export const isNight = ({ day }: Trek): boolean => day.phase === 'night' || day.phase === 'rest';

/** The clock at nightfall, counted from setting out. */
const NIGHTFALL = 12;

/** Supper is over, or a ship is sailing on in the dark. */
export const isAfterDark = (trek: Trek): boolean =>
  isNight(trek) || (trek.day.hours >= NIGHTFALL && isDaylight(trek) && neverStops(voyageAhead(trek)));

export const neverStops = (aboard: VesselRule | undefined): boolean => aboard?.hours === DAY_AND_NIGHT;

/** The hours that a vessel adds to the day's marching. One that makes a short day takes some away. */
const overtime = (ruleset: Ruleset, aboard: VesselRule | undefined): number =>
  aboard ? aboard.hours - timetableOf(ruleset).travelHours : 0;

/** The hours of travel that a day still holds at some hour, on foot or aboard a vessel. */
export function hoursLeftAt(ruleset: Ruleset, now: number, extraHours: number, aboard: VesselRule | undefined): number {
  if (neverStops(aboard)) return Math.max(0, DAY_AND_NIGHT - now);
  const { periods, dusk, travelHours } = timetableOf(ruleset);
  let hours = Math.min(DAY_AND_NIGHT, dusk + extraHours + overtime(ruleset, aboard)) - now;
  if (travelHours < dusk) {
    for (const { start, end, marching } of periods)
      if (!marching && end < dusk) hours -= Math.max(0, end - Math.max(start, now));
  }
  return Math.max(0, hours);
}

/** The hours of travel that today still holds, with any extra that are ordered. */
export const hoursLeft = (trek: Trek): number =>
  hoursLeftAt(trek.ruleset, trek.day.hours, trek.day.extraHours, voyageAhead(trek));

/** The hour at which so many more hours of travel end, with any rests that fall among them. */
export function hourAfter(ruleset: Ruleset, now: number, hours: number, aboard: VesselRule | undefined): number {
  const { periods, dusk } = timetableOf(ruleset);
  let then = now + hours;
  for (const { start, end, marching } of neverStops(aboard) ? [] : periods)
    if (!marching && end < dusk && end > now && start < then - HAIR) then += end - Math.max(start, now);
  return then;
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
  const { ruleset, party, day } = trek;
  const aboard = voyageAhead(trek);
  const unforced = timetableOf(ruleset).dusk + Math.max(0, overtime(ruleset, aboard));
  day.forcedHours += Math.max(0, day.hours + hours - Math.max(unforced, day.hours));
  if (party.vessels && hours > 0)
    day.borne = aboard !== undefined && !aboard.portable && (day.borne ?? day.miles === 0);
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
