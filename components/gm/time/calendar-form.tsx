import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { Select, TextArea, TextField, Tick } from '@/components/ui/field';
import { Fold } from '@/components/ui/fold';
import { Form } from '@/components/ui/form';
import { NumberField } from '@/components/ui/number-field';
import { Problem } from '@/components/ui/problem';
import { useCommand } from '@/components/ui/use-command';
import { textOf, useDraft } from '@/lib/client/drafts';
import { useGm, useTable } from '@/lib/client/store';
import { LIMITS } from '@/lib/input/limits';
import { ALMANACS } from '@/lib/terms/almanacs';
import { dateOn, weekdayFrom, wrapped, type Almanac, type Calendar } from '@/lib/terms/calendar';
import type { Season } from '@/lib/terms/weather';
import { readMonths, readMoons, readWeekdays, writeMonths, writeMoons } from './calendar-text';

const NO_LEAP = -1;

const almanacFields = ({ months, weekdays, feastsSkipWeek, leap, era }: Almanac) => ({
  months: writeMonths(months),
  weekdays: weekdays.join(', '),
  feastsSkipWeek,
  leapMonth: leap?.month ?? NO_LEAP,
  leapEvery: leap?.every ?? 4,
  centuries: leap?.centuries ?? false,
  era,
});

/** A ready-made calendar, on the first day of the season that it is now. */
function readyMade(id: keyof typeof ALMANACS, now: Season) {
  const { almanac, moon } = ALMANACS[id];
  const month = almanac.months.findIndex(
    ({ season }, place) => season === now && almanac.months.at(place - 1)!.season !== now,
  );
  const moons = writeMoons([{ name: 'The moon', days: moon, fullIn: 14 }]);
  return { ...almanacFields(almanac), moons, month, day: 1, weekday: 0 };
}

function fieldsOf(calendar: Calendar, today: number) {
  const date = dateOn(calendar, today);
  const moons = calendar.moons.map(({ name, days, full }) => ({ name, days, fullIn: wrapped(full - today, days) }));
  // On a feast day outside the week, it is the weekday that comes next.
  const weekday = weekdayFrom(calendar, date);
  return { ...almanacFields(calendar), ...date, moons: writeMoons(moons), weekday };
}

const options = (names: readonly string[]) =>
  names.map((name, place) => (
    <option key={place} value={place}>
      {name}
    </option>
  ));

export function CalendarForm({ onClose }: { onClose: () => void }) {
  const calendar = useGm((gm) => gm.calendar);
  const today = useTable((table) => table.day.number);
  const season = useTable((table) => table.rules.season);
  const draft = useDraft(
    'calendar',
    calendar ? fieldsOf(calendar, today) : { ...readyMade('plain', season), year: 1000 },
  );
  const { value, change } = draft;
  const { run, pending, refusal } = useCommand(onClose, draft);
  const { months, fault: monthsFault } = readMonths(value.months);
  const { moons, fault: moonsFault } = readMoons(value.moons);
  const weekdays = readWeekdays(value.weekdays);
  const monthOptions = options(months.map(({ name }) => name));
  const month = value.month < months.length ? value.month : 0;
  const weekday = value.weekday < weekdays.length ? value.weekday : 0;
  const leaps = value.leapMonth !== NO_LEAP && value.leapMonth < months.length;
  const fault = monthsFault ?? moonsFault;

  function save() {
    const { feastsSkipWeek, era, year, day, leapMonth, leapEvery, centuries } = value;
    const leap = leaps ? { month: leapMonth, every: leapEvery, centuries: centuries && leapEvery === 4 } : null;
    const today = { year, month, day, weekday };
    void run({ type: 'calendar.set', calendar: { months, weekdays, feastsSkipWeek, leap, era, moons, today } });
  }

  return (
    <Dialog title="Calendar" onClose={onClose} draft={draft}>
      <Form onSubmit={save}>
        <div role="group" aria-label="Start from" className="flex flex-wrap gap-2">
          {(['plain', 'ours'] as const).map((id) => (
            <Button
              key={id}
              aria-pressed={value.months === writeMonths(ALMANACS[id].almanac.months)}
              className="flex-auto aria-pressed:bg-paper aria-pressed:text-ink"
              onClick={() => change(readyMade(id, season))}
            >
              {ALMANACS[id].name}
            </Button>
          ))}
        </div>
        <div className="grid grid-cols-[1fr_1.7fr_1.2fr] gap-2">
          <NumberField label="Today is" min={1} step={1} value={value.day} onChange={(day) => change({ day })} />
          <Select label="Month" value={month} onChange={({ target }) => change({ month: Number(target.value) })}>
            {monthOptions}
          </Select>
          <NumberField label="Year" min={undefined} step={1} value={value.year} onChange={(year) => change({ year })} />
        </div>
        {weekdays.length > 0 && (
          <Select label="Weekday" value={weekday} onChange={({ target }) => change({ weekday: Number(target.value) })}>
            {options(weekdays)}
          </Select>
        )}
        <Fold title="Your own months, week and moons">
          <TextArea
            label="Months"
            rows={8}
            hint="One to a line: its name, its days, and its season. For a day outside the months, write “Midsummer, feast”."
            {...textOf(draft, 'months')}
          />
          <TextField label="Weekdays" hint="With commas between, or none at all." {...textOf(draft, 'weekdays')} />
          {weekdays.length > 0 && months.some(({ feast }) => feast) && (
            <Tick
              label="Feast days are outside the week too"
              checked={value.feastsSkipWeek}
              onChange={({ target }) => change({ feastsSkipWeek: target.checked })}
            />
          )}
          <TextArea
            label="Moons"
            rows={2}
            hint="One to a line: its name, the days from full to full, and the days until it is next full."
            {...textOf(draft, 'moons')}
          />
          <div className="grid grid-cols-2 gap-2">
            <Select
              label="A leap day is added to"
              value={leaps ? value.leapMonth : NO_LEAP}
              onChange={({ target }) => change({ leapMonth: Number(target.value) })}
            >
              <option value={NO_LEAP}>No month</option>
              {monthOptions}
            </Select>
            {leaps && (
              <NumberField
                label="Years between"
                min={1}
                step={1}
                value={value.leapEvery}
                onChange={(leapEvery) => change({ leapEvery })}
              />
            )}
          </div>
          {leaps && value.leapEvery === 4 && (
            <Tick
              label="Skip it in three centuries out of four"
              checked={value.centuries}
              onChange={({ target }) => change({ centuries: target.checked })}
            />
          )}
          <TextField label="Written after the year" maxLength={LIMITS.nameLength} {...textOf(draft, 'era')} />
        </Fold>
        <Problem>{fault ?? refusal}</Problem>
        <div className="flex justify-end gap-2">
          {calendar && (
            <Button look="quiet" onClick={() => run({ type: 'calendar.set', calendar: null })}>
              Only count days
            </Button>
          )}
          <Button type="submit" look="primary" disabled={pending || !!fault}>
            Use this calendar
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}
