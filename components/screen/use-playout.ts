import { useEffect, useState } from 'react';
import { useTableState } from '@/lib/client/store';
import type { DaySummary } from '@/lib/protocol/journal';

/** The day plays out in five seconds, and its results stay a while longer to be read. */
const SHOWN_MS = 10_000;

/**
 * The day that has just ended, while it is playing out. That is only for show: the game is already at the next dawn,
 * and anything new that needs the screen ends it. A screen that is opened later plays nothing.
 */
export function usePlayout(): DaySummary | null {
  const [ended, setEnded] = useState<DaySummary | null>(null);
  useEffect(
    () =>
      useTableState.subscribe(({ view }, { view: before }) => {
        if (!view || !before) return;
        const { day, yesterday, reveal, call } = view.table;
        if (reveal || call || day.time !== 'dawn' || day.number < before.table.day.number) setEnded(null);
        else if (day.number > before.table.day.number) setEnded(yesterday);
      }),
    [],
  );
  useEffect(() => {
    if (!ended) return;
    const timer = setTimeout(() => setEnded(null), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [ended]);
  return ended;
}
