import type { Almanac, Calendar, Month } from './calendar-record';

export type { Almanac, Calendar, Month };

/** `month` is a place in the list of months, and `day` counts from 1. */
export interface CalendarDate {
  year: number;
  month: number;
  day: number;
}

/** A remainder that is never negative. */
export const wrapped = (value: number, length: number): number => ((value % length) + length) % length;

/** Since year 1, up to and including this one. */
function leapYearsTo({ leap }: Almanac, year: number): number {
  if (!leap) return 0;
  const multiples = (of: number) => Math.floor(year / of);
  return multiples(leap.every) - (leap.centuries ? multiples(100) - multiples(400) : 0);
}

export const daysIn = (almanac: Almanac, year: number, month: number): number =>
  almanac.months[month]!.days +
  (almanac.leap?.month === month ? leapYearsTo(almanac, year) - leapYearsTo(almanac, year - 1) : 0);

/** The days from the first of year 1 up to a date, in those months that count. */
export function daysBefore(almanac: Almanac, date: CalendarDate, counts = (_: Month) => true): number {
  let days = date.day - 1;
  almanac.months.forEach((month, place) => {
    if (!counts(month)) return;
    days += month.days * (date.year - 1);
    if (almanac.leap?.month === place) days += leapYearsTo(almanac, date.year - 1);
    if (place < date.month) days += daysIn(almanac, date.year, place);
  });
  return days;
}

/** The campaign's day number for a date. */
export const dayOf = (calendar: Calendar, date: CalendarDate): number => daysBefore(calendar, date) - calendar.offset;

export function dateOn(calendar: Calendar, day: number): CalendarDate {
  const count = day + calendar.offset;
  const newYear = (year: number) => daysBefore(calendar, { year, month: 0, day: 1 });
  let year = Math.floor(count / (newYear(401) / 400)) + 1;
  while (newYear(year) > count) year--;
  while (newYear(year + 1) <= count) year++;
  let [month, left] = [0, count - newYear(year)];
  while (left >= daysIn(calendar, year, month)) left -= daysIn(calendar, year, month++);
  return { year, month, day: left + 1 };
}

const isInWeek = (almanac: Almanac, month: Month) => !(month.feast && almanac.feastsSkipWeek);

/** A date's place in the week. For one outside the week, it is that of the next day inside it. */
export function weekdayFrom(calendar: Calendar, date: CalendarDate): number {
  const day = isInWeek(calendar, calendar.months[date.month]!) ? date.day : 1;
  const days = daysBefore(calendar, { ...date, day }, (month) => isInWeek(calendar, month));
  return wrapped(calendar.firstWeekday + days, calendar.weekdays.length || 1);
}

/** "3 March", or a feast's name alone. */
export function shortDate(calendar: Calendar, day: number): string {
  const date = dateOn(calendar, day);
  const { name, feast } = calendar.months[date.month]!;
  return feast && daysIn(calendar, date.year, date.month) === 1 ? name : `${date.day} ${name}`;
}

/** "Monday, 3 March 1492". */
export function longDate(calendar: Calendar, day: number): string {
  const date = dateOn(calendar, day);
  const weekday = isInWeek(calendar, calendar.months[date.month]!) && calendar.weekdays[weekdayFrom(calendar, date)];
  const words = `${shortDate(calendar, day)} ${date.year} ${calendar.era}`.trim();
  return weekday ? `${weekday}, ${words}` : words;
}

/** "3 March", or with no calendar "day 5". */
export const dayWords = (calendar: Calendar | null, day: number): string =>
  calendar ? shortDate(calendar, day) : `day ${day}`;

/** From full, round to full again. */
export const MOON_PHASES = [
  'full',
  'waning gibbous',
  'last quarter',
  'waning crescent',
  'new',
  'waxing crescent',
  'first quarter',
  'waxing gibbous',
] as const;
export type MoonPhase = (typeof MOON_PHASES)[number];

/** Full, new and the quarters each last for the one day that is nearest to them. */
export function phaseOn({ days, full }: Calendar['moons'][number], day: number): MoonPhase {
  const age = wrapped(day - full + 0.5, days);
  const quarter = Math.floor(age / (days / 4));
  return MOON_PHASES[quarter * 2 + (age - (quarter * days) / 4 < 1 ? 0 : 1)]!;
}
