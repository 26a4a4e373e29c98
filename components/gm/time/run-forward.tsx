import { useGm, useTable } from '@/lib/client/store';
import { dayWords } from '@/lib/terms/calendar';

const FURTHEST = 60;

/** Runs the GM's map forward, to show where the movers will be. It changes nothing in the campaign. */
export function RunForward({ days, onChange }: { days: number; onChange: (days: number) => void }) {
  const calendar = useGm((gm) => gm.calendar);
  const today = useTable((table) => table.day.number);
  const when = days === 0 ? 'now' : `on ${dayWords(calendar, today + days)}`;
  return (
    <label className="pointer-events-auto grid w-56 rounded-xl bg-panel px-3 pt-1.5 text-sm font-semibold shadow-lg">
      <span className="truncate">
        Movers <span className={days > 0 ? 'text-ember' : 'text-muted'}>{when}</span>
      </span>
      <input
        type="range"
        min={0}
        max={FURTHEST}
        value={days}
        aria-valuetext={when}
        onChange={({ target }) => onChange(target.valueAsNumber)}
        className="-mt-2 h-11 accent-ember"
      />
    </label>
  );
}
