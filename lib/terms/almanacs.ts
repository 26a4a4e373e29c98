import type { Almanac, Month } from './calendar';
import { SEASONS } from './weather';

const words = (list: string) => list.split(' ');

/** Twelve months, of which the one at `spring` is the first of spring. */
const monthsOf = (names: string, days: (place: number) => number, spring: number): Month[] =>
  words(names).map((name, place) => ({
    name,
    days: days(place),
    season: SEASONS[Math.floor(((place + 12 - spring) % 12) / 3)]!,
    feast: false,
  }));

/** The calendars that come ready-made, each with the days from one full moon to the next. */
export const ALMANACS = {
  plain: {
    name: 'Twelve months of 30 days',
    moon: 30,
    almanac: {
      months: monthsOf(
        'Thaw Sowing Blossom Haying Highsun Reaping Vintage Leaffall Mist Frost Deepsnow Lastcold',
        () => 30,
        0,
      ),
      weekdays: [],
      feastsSkipWeek: false,
      leap: null,
      era: '',
    },
  },
  ours: {
    name: 'January to December',
    moon: 29.53,
    almanac: {
      months: monthsOf(
        'January February March April May June July August September October November December',
        (place) => [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][place]!,
        2,
      ),
      weekdays: words('Monday Tuesday Wednesday Thursday Friday Saturday Sunday'),
      feastsSkipWeek: false,
      leap: { month: 1, every: 4, centuries: true },
      era: '',
    },
  },
} satisfies Record<string, { name: string; moon: number; almanac: Almanac }>;
