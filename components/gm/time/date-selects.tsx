import { Select } from '@/components/ui/field';
import { useTable } from '@/lib/client/store';
import { LIMITS } from '@/lib/input/limits';
import { dateOn, dayOf, daysIn, type Calendar, type CalendarDate } from '@/lib/terms/calendar';

interface Props {
  calendar: Calendar;
  /** A day's number. */
  value: number;
  onChange: (day: number) => void;
}

const YEARS_AHEAD = 10;

const run = (first: number, length: number) => Array.from({ length }, (_, place) => first + place);

/** A day, chosen by its date. */
export function DateSelects({ calendar, value, onChange }: Props) {
  const today = useTable((table) => table.day.number);
  const date = dateOn(calendar, Number.isInteger(value) && Math.abs(value) <= LIMITS.lastDay ? value : today);

  function choose(part: keyof CalendarDate, chosen: number) {
    const wanted: CalendarDate = { ...date, [part]: chosen };
    const { year, month, day } = wanted;
    onChange(dayOf(calendar, { year, month, day: Math.max(1, Math.min(day, daysIn(calendar, year, month))) }));
  }

  const select = (
    label: string,
    part: keyof CalendarDate,
    choices: number[],
    name: (choice: number) => string = String,
  ) => (
    <Select label={label} value={date[part]} onChange={({ target }) => choose(part, Number(target.value))}>
      {choices.map((choice) => (
        <option key={choice} value={choice}>
          {name(choice)}
        </option>
      ))}
    </Select>
  );
  const months = run(0, calendar.months.length).filter((month) => daysIn(calendar, date.year, month) > 0);
  return (
    <div className="grid grid-cols-[1fr_1.7fr_1.2fr] gap-2">
      {select('Or on', 'day', run(1, daysIn(calendar, date.year, date.month)))}
      {select('Month', 'month', months, (month) => calendar.months[month]!.name)}
      {select('Year', 'year', [...new Set([...run(dateOn(calendar, today).year, YEARS_AHEAD), date.year])])}
    </div>
  );
}
