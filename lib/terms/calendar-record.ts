// The schema is kept apart from `calendar.ts`, so that a phone can work out a date without loading zod.
import * as z from 'zod';
import { between, whole } from '@/lib/input/fields';
import { stored } from '@/lib/input/stored';
import { SEASONS } from './weather';

const { count, flag, words } = stored;

const Month = z.object({
  name: words,
  /** Its length in a common year. A month of 0 days comes only in leap years. */
  days: count,
  season: z.enum(SEASONS),
  /** It lies outside the months, as a feast day does. */
  feast: flag,
});
export type Month = z.infer<typeof Month>;

/** How a world counts its days. */
const Almanac = z.object({
  months: z.array(Month),
  weekdays: z.array(words),
  /** Feast days lie outside the week too. */
  feastsSkipWeek: flag,
  /** A month, by its place, gains a day every so many years. With `centuries`, only every fourth hundredth year does. */
  leap: z.object({ month: count, every: whole(1, 1e9), centuries: flag }).nullable(),
  /** It is written after the year. */
  era: words,
});
export type Almanac = z.infer<typeof Almanac>;

/** An almanac, tied to a campaign's day numbers. */
export const Calendar = Almanac.extend({
  /** How many days after the first day of year 1 the campaign's day 0 falls. */
  offset: whole(-1e12, 1e12),
  /** The place in the week of the first day of year 1. */
  firstWeekday: count,
  /** Each is full on the campaign's day `full`, and every so many `days` before and after. */
  moons: z.array(z.object({ name: words, days: between(1, 1e9), full: stored.figure })),
})
  .refine(({ months }) => months.some(({ days }) => days > 0))
  .refine(({ leap }) => !leap?.centuries || leap.every === 4);
export type Calendar = z.infer<typeof Calendar>;
