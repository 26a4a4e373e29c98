import { useEffect, useState } from 'react';
import { useTable, useTableState } from '@/lib/client/store';
import type { DaySummary } from '@/lib/protocol/journal';

/** The day plays out in five seconds. Its results then stay to be read, until the next day's first die is rolled. */
const PLAYING_MS = 5_500;
const LONGEST_MS = 10_000;

/**
 * The day that has just ended, while it is playing out. That is only for show: the game is already at the next dawn,
 * and the GM's next step ends it. A screen that is opened later plays nothing.
 */
export function usePlayout(): DaySummary | null {
  const [playing, setPlaying] = useState<{ ended: DaySummary; since: number } | null>(null);
  const rolling = useTable(({ roster }) => Object.values(roster).some(({ status }) => status === 'rolled'));
  useEffect(
    () =>
      useTableState.subscribe(({ view }, { view: before }) => {
        if (!view || !before) return;
        const { day, yesterday, reveal, call } = view.table;
        if (reveal || call || day.time !== 'dawn' || day.number < before.table.day.number) setPlaying(null);
        else if (yesterday && day.number > before.table.day.number) setPlaying({ ended: yesterday, since: Date.now() });
      }),
    [],
  );
  useEffect(() => {
    if (!playing) return;
    const timer = setTimeout(() => setPlaying(null), playing.since + (rolling ? PLAYING_MS : LONGEST_MS) - Date.now());
    return () => clearTimeout(timer);
  }, [playing, rolling]);
  return playing?.ended ?? null;
}
