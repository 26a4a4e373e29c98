import type { Campaign } from '@/lib/campaign/records';
import { HAIR } from './play';
import { HOURS_A_DAY } from './tables/rulesets';

/** Camp is yet to be made. */
export const isDaylight = ({ day }: Campaign): boolean => day.phase === 'dawn' || day.phase === 'march';

export const hoursLeft = ({ day }: Campaign): number => Math.max(0, HOURS_A_DAY + day.extraHours - day.hours);

/** Time passes in the party's hex. */
export function passTime({ day, party }: Campaign, hours: number): void {
  const { hex } = party.position;
  const stay = day.hoursIn.find((spent) => spent.hex === hex);
  if (stay) stay.hours += hours;
  else day.hoursIn.push({ hex, hours });
  day.hours += hours;
  if (Math.abs(day.hours - Math.round(day.hours)) < HAIR) day.hours = Math.round(day.hours);
}

/** Time spent on the move: travelling, exploring or lost. */
export function toil(campaign: Campaign, hours: number): void {
  const { day } = campaign;
  day.forcedHours += Math.max(0, day.hours + hours - Math.max(HOURS_A_DAY, day.hours));
  day.toiled = true;
  passTime(campaign, hours);
}

/** The miles made towards `needed` in at most `hours`. Rounding never leaves a sliver of a hex for tomorrow. */
export function makeMiles(
  campaign: Campaign,
  needed: number,
  milesAnHour: number,
  hours: number,
): { miles: number; hours: number; done: boolean } {
  const done = needed <= milesAnHour * hours + HAIR;
  const taken = done ? Math.min(hours, needed / milesAnHour) : hours;
  toil(campaign, taken);
  return { miles: done ? needed : milesAnHour * hours, hours: taken, done };
}
