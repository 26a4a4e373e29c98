import * as z from 'zod';
import { between, glyph, hex, id, keysOf, label, name, text, whole } from '@/lib/input/fields';
import { LIMITS } from '@/lib/input/limits';
import { refuse } from '@/lib/input/refusals';
import { daysBefore, daysIn, weekdayFrom, wrapped, type Calendar } from '@/lib/terms/calendar';
import { nextDue } from '@/lib/terms/clocks';
import { ROUTE_ENDS } from '@/lib/terms/movers';
import { HOME } from '@/lib/terms/parties';
import { SEASONS } from '@/lib/terms/weather';
import { counted } from '@/lib/text/figures';
import { letDaysPassAtHome } from '@/lib/travel/parties/at-home';
import { moverRoute } from '@/lib/travel/time/mover-route';
import { seasonOn } from '@/lib/travel/time/seasons';
import { isInTown, letDaysPass } from '@/lib/travel/time/staying';
import { checkedCreatures, typedCreatures } from '../creature-uses';
import { command, limit, PREPARATION, readyToGoOn, turnToken } from '../handler';

const { calendar: most } = LIMITS;
const dayNumber = whole(1, LIMITS.lastDay);

const typedCalendar = z.strictObject({
  months: z
    .array(z.strictObject({ name, days: whole(0, most.monthDays), season: z.enum(SEASONS), feast: z.boolean() }))
    .max(most.months),
  weekdays: z.array(name).max(most.weekdays),
  feastsSkipWeek: z.boolean(),
  leap: z.strictObject({ month: whole(0, most.months), every: whole(1, 1_000), centuries: z.boolean() }).nullable(),
  era: label,
  moons: z.array(z.strictObject({ name, days: between(4, 10_000), fullIn: between(0, 10_000) })).max(most.moons),
  today: z.strictObject({
    year: whole(-most.year, most.year),
    month: whole(0, most.months),
    day: whole(1, most.monthDays + 1),
    weekday: whole(0, most.weekdays),
  }),
});

/** The calendar in which a day of the campaign has the date that was typed as today's. */
function calendarFrom({ today, moons, ...almanac }: z.infer<typeof typedCalendar>, number: number): Calendar {
  const { months, leap, weekdays } = almanac;
  if (!months.some(({ days }) => days > 0)) refuse('malformed', 'A calendar needs at least one month with days in it.');
  if (!months[today.month] || (leap && !months[leap.month])) refuse('malformed', 'The calendar has no such month.');
  if (leap?.centuries && leap.every !== 4)
    refuse('malformed', 'Only a leap day that comes every 4 years can skip centuries.');
  const days = daysIn(almanac, today.year, today.month);
  if (today.day > days)
    refuse('malformed', `${months[today.month]!.name} has ${counted(days, 'day')} in the year ${today.year}.`);
  const calendar = {
    ...almanac,
    offset: daysBefore(almanac, today) - number,
    firstWeekday: 0,
    moons: moons.map(({ name, days, fullIn }) => ({ name, days, full: number + fullIn })),
  };
  return { ...calendar, firstWeekday: wrapped(today.weekday - weekdayFrom(calendar, today), weekdays.length || 1) };
}

function without<Value>(records: Readonly<Record<string, Value>>, id: string): Record<string, Value> {
  const { [id]: _, ...others } = records;
  return others;
}

export const TIME = {
  /** Null goes back to counting days, in the season that it is now. */
  'calendar.set': command({
    ...PREPARATION,
    fields: z.strictObject({ calendar: typedCalendar.nullable() }),
    step: 'Set the calendar',
    play({ trek }, { calendar }) {
      if (!calendar) trek.settings = { ...trek.settings, season: seasonOn(trek, trek.day.number) };
      trek.calendar = calendar && calendarFrom(calendar, trek.day.number);
    },
  }),
  /** With no id, adds a clock. */
  'clock.set': command({
    ...PREPARATION,
    fields: z.strictObject({
      id: id.optional(),
      clock: z.strictObject({ name, words: text, day: dayNumber, every: dayNumber.nullable(), secret: z.boolean() }),
    }),
    step: 'Set a clock',
    play({ trek, newId }, { id, clock }) {
      const was = id ? (trek.clocks[id] ?? refuse('missing', 'That clock has been removed.')) : null;
      if (clock.day !== was?.day && nextDue(clock, trek.day.number + 1) === null)
        refuse('not-now', 'A clock falls due at dawn, so choose a day after today.');
      trek.clocks = { ...trek.clocks, [id ?? newId()]: clock };
      limit(Object.keys(trek.clocks).length, LIMITS.clocks, 'clocks');
    },
  }),
  'clock.remove': command({
    ...PREPARATION,
    fields: z.strictObject({ id }),
    step: 'Remove a clock',
    play: ({ trek }, { id }) => (trek.clocks = without(trek.clocks, id)),
  }),
  /** With no id, adds a mover. */
  'mover.set': command({
    ...PREPARATION,
    fields: z.strictObject({
      id: id.optional(),
      mover: z.strictObject({
        name,
        glyph,
        words: text,
        stops: z.array(hex).min(1, 'needs at least one hex').max(LIMITS.moverStops),
        straight: z.boolean(),
        milesADay: between(0.1, 500),
        start: dayNumber,
        atEnd: keysOf(ROUTE_ENDS),
        seenFrom: whole(0, LIMITS.landmarkRange),
        trailDays: whole(0, LIMITS.trailDays),
        creatures: typedCreatures.optional(),
        peaceful: z.boolean().optional(),
      }),
    }),
    step: 'Set a mover',
    play({ trek, newId }, { id, mover }) {
      if (id && !trek.movers[id]) refuse('missing', 'That mover has been removed.');
      const creatures = checkedCreatures(trek, mover.creatures ?? []);
      trek.movers = { ...trek.movers, [id ?? newId()]: { ...mover, creatures, route: moverRoute(trek, mover) } };
      limit(Object.keys(trek.movers).length, LIMITS.movers, 'movers on a map');
    },
  }),
  'mover.remove': command({
    ...PREPARATION,
    fields: z.strictObject({ id }),
    step: 'Remove a mover',
    play: ({ trek }, { id }) => (trek.movers = without(trek.movers, id)),
  }),
  'days.pass': command({
    fields: z.strictObject({ turn: turnToken, days: whole(1, LIMITS.daysPassing) }),
    who: 'gm',
    step: 'Let days pass',
    play(playing, { days }) {
      const { trek } = readyToGoOn(playing);
      if (playing.partyId === HOME) return letDaysPassAtHome(playing, days);
      const { stop, due } = trek.day;
      if (!isInTown(trek)) refuse('not-now', 'Days can pass like this only in a settlement. Anywhere else, camp.');
      if (due.length > 0 || stop?.kind === 'death' || stop?.kind === 'saves')
        refuse('not-now', 'Something is still to be settled today. Go on with the day first.');
      letDaysPass(playing, days);
    },
  }),
};
