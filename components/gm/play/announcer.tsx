import { marchOf } from '@/components/journal/day-news';
import { useGm, useTable } from '@/lib/client/store';
import { STOPS } from '../day/stops';

/** Tells a screen reader what each step came to. The panels cannot: a live region is silent when it first appears. */
export function Announcer() {
  const day = useTable((table) => table.day.number);
  const news = useGm(({ encounter, stop, yesterday }) => {
    if (encounter) return `Encounter: ${encounter.name}. ${encounter.opening.verdict}`;
    if (stop) return `Stopped: ${STOPS[stop.kind].title}`;
    return yesterday && `Dawn of day ${day}, after ${marchOf(yesterday)}`;
  });
  return (
    <p aria-live="polite" aria-atomic className="sr-only">
      {news}
    </p>
  );
}
