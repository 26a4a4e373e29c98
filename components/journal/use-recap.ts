import { useEffect, useState } from 'react';
import { recall, remember } from '@/lib/client/storage';
import { useTableState } from '@/lib/client/store';
import type { View } from '@/lib/protocol/views';
import { noteNightBegun } from './game-nights';

/** A device that has not shown the table for this long has been away between games. */
const BREAK_MS = 6 * 60 * 60_000;
const NOTE_EVERY_MS = 60_000;

/** Changes when play moves on: at a step of the day or of a reveal, or a roll. A phone heeds only its own rolls. */
function momentOf({ table, gm, mine }: View): string {
  const rolled = Object.keys(mine ?? table.roster).filter((id) => table.roster[id]?.status === 'rolled');
  return [gm?.turn ?? table.turn, table.day.hours, table.reveal?.stage, rolled].join();
}

/** After a break, and until play moves on, the way to put the recap away. Otherwise null. */
export function useRecap(): (() => void) | null {
  const key = useTableState(({ as, campaign }) => `last-looked:${as}:${campaign}`);
  const moment = useTableState(({ view }) => momentOf(view!));
  const [dueAt, setDueAt] = useState<string | null>(null);
  if (dueAt !== null && dueAt !== moment) setDueAt(null);

  // A phone or a laptop may keep the page open all week, so waking counts as much as loading.
  useEffect(() => {
    function look() {
      if (document.hidden) return;
      const away = Date.now() - Number(recall(key));
      remember(key, String(Date.now()));
      const view = useTableState.getState().view!;
      if (away > BREAK_MS) noteNightBegun(view.table.day.number);
      if (away > BREAK_MS && view.table.day.number > 1) setDueAt(momentOf(view));
    }
    look();
    const timer = setInterval(look, NOTE_EVERY_MS);
    document.addEventListener('visibilitychange', look);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', look);
    };
  }, [key]);

  return dueAt === moment ? () => setDueAt(null) : null;
}
