import { NumberField } from '@/components/ui/number-field';
import { useGm, useTable } from '@/lib/client/store';
import { LIMITS } from '@/lib/input/limits';
import { longDate } from '@/lib/terms/calendar';

interface Props {
  label: string;
  /** A day's number, or NaN while the box is blank. */
  value: number;
  onChange: (day: number) => void;
}

/** A day, typed as so many days from today. Its date is shown beneath. */
export function DayField({ label, value, onChange }: Props) {
  const calendar = useGm((gm) => gm.calendar);
  const today = useTable((table) => table.day.number);
  const known = Number.isInteger(value) && Math.abs(value) <= LIMITS.lastDay;
  return (
    <NumberField
      label={label}
      hint={known && (calendar ? longDate(calendar, value) : `Day ${value}`)}
      min={1 - today}
      max={LIMITS.lastDay - today}
      step={1}
      value={value - today}
      onChange={(days) => onChange(today + days)}
    />
  );
}
