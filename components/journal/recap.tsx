import dynamic from 'next/dynamic';
import { useEffect, useState } from 'react';
import { useTable, useTableState } from '@/lib/client/store';

const RecapCard = dynamic(async () => (await import('./recap-card')).RecapCard);

/** A device that has not shown the table for this long has been away between games. */
const BREAK_MS = 6 * 60 * 60_000;
const NOTE_EVERY_MS = 60_000;

/** "Previously…", after a break. It goes when it is dismissed or play moves on. */
export function Recap({ className }: { className?: string }) {
  const key = useTableState(({ as, campaign }) => `last-looked:${as}:${campaign}`);
  const turn = useTable((table) => table.turn);
  const hours = useTable((table) => table.day.hours);
  const [due, setDue] = useState<{ turn: string; hours: number } | null>(null);

  // A phone or a laptop may keep the page open all week, so waking counts as much as loading.
  useEffect(() => {
    function look() {
      if (document.hidden) return;
      const away = Date.now() - Number(localStorage.getItem(key));
      localStorage.setItem(key, String(Date.now()));
      const { turn, day } = useTableState.getState().view!.table;
      if (away > BREAK_MS && day.number > 1) setDue({ turn, hours: day.hours });
    }
    look();
    const timer = setInterval(look, NOTE_EVERY_MS);
    document.addEventListener('visibilitychange', look);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', look);
    };
  }, [key]);

  if (due?.turn !== turn || due.hours !== hours) return null;
  return <RecapCard className={className} onClose={() => setDue(null)} />;
}
