import { onceForEach } from './once-for-each';
import type { Ruleset } from './schema/ruleset';

/** A period of the day, in hours since setting out. */
interface TimedPeriod {
  id: string;
  name: string;
  start: number;
  end: number;
  marching: boolean;
}

export interface Timetable {
  periods: TimedPeriod[];
  /** When the last marching period ends. */
  dusk: number;
  /** The hours of marching in a day that is not forced. */
  travelHours: number;
}

const timetableFor = onceForEach((day: Ruleset['day']) => {
  const timetable: Timetable = { periods: [], dusk: 0, travelHours: 0 };
  for (const [id, { name, hours, marching = false }] of Object.entries(day.periods)) {
    const start = timetable.periods.at(-1)?.end ?? 0;
    timetable.periods.push({ id, name, start, end: start + hours, marching });
    if (marching) Object.assign(timetable, { dusk: start + hours, travelHours: timetable.travelHours + hours });
  }
  return timetable;
});

export const timetableOf = ({ day }: Pick<Ruleset, 'day'>): Timetable => timetableFor(day);
