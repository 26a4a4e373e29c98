import { expect, it } from 'vitest';
import { ALMANACS } from './almanacs';
import { dateOn, dayOf, longDate, phaseOn } from './calendar';

it('agrees with the Gregorian calendar, over centuries with and without a leap day', () => {
  // 1 January of year 1 was a Monday, and 719,162 days before 1 January 1970.
  const calendar = { ...ALMANACS.ours.almanac, offset: 719_162, firstWeekday: 0, moons: [] };
  const written = new Intl.DateTimeFormat('en-GB', { dateStyle: 'full', timeZone: 'UTC' });
  for (let day = -140_000; day < 60_000; day += 13) {
    expect(longDate(calendar, day).replace(',', '')).toBe(written.format(day * 86_400_000).replace(',', ''));
    expect(dayOf(calendar, dateOn(calendar, day))).toBe(day);
  }
});

it('keeps feast days outside the months and the week, and has a leap feast only in its years', () => {
  const month = (name, days, feast = false) => ({ name, days, feast, season: 'spring' });
  const calendar = {
    months: [month('Thaw', 2), month('Yule', 1, true), month('Leaping', 0, true), month('Frost', 1)],
    weekdays: ['Sun', 'Moon'],
    feastsSkipWeek: true,
    leap: { month: 2, every: 2, centuries: false },
    ...{ era: 'AF', offset: 0, firstWeekday: 0, moons: [] },
  };
  expect([-1, 0, 1, 2, 3, 4, 5, 6, 7, 8].map((day) => longDate(calendar, day))).toEqual([
    'Moon, 1 Frost 0 AF',
    'Sun, 1 Thaw 1 AF',
    'Moon, 2 Thaw 1 AF',
    'Yule 1 AF',
    'Sun, 1 Frost 1 AF',
    'Moon, 1 Thaw 2 AF',
    'Sun, 2 Thaw 2 AF',
    'Yule 2 AF',
    'Leaping 2 AF',
    'Moon, 1 Frost 2 AF',
  ]);
});

it('makes a moon full on one day of each cycle, and new half-way round', () => {
  const phases = [9, 10, 11, 17, 24, 31, 38].map((day) => phaseOn({ name: '', days: 28, full: 10 }, day));
  expect(phases).toEqual(['waxing gibbous', 'full', 'waning gibbous', 'last quarter', 'new', 'first quarter', 'full']);
});
