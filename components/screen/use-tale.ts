import { useEffect, useRef, useState } from 'react';
import { replyTo } from '@/lib/client/api';
import { useTable } from '@/lib/client/store';
import { tableApi } from '@/lib/client/table-api';
import type { Tale } from '@/lib/protocol/tale';

/** The table then needs its map back, to choose where to go next. */
const TOLD_FOR_MS = 60_000;

/**
 * The tale of the journey that has just ended. It waits for whatever the table is busy with, and is told once, until
 * play moves on. If it cannot be fetched, the map stays.
 */
export function useTale(): Tale | null {
  const arrival = useTable(({ day, party }) =>
    day.waiting === 'arrived' && party.destination === null ? `${day.number} ${party.hex}` : null,
  );
  const busy = useTable(({ reveal, call, proposals }) => !!(reveal || call || proposals));
  const [tale, setTale] = useState<Tale | null>(null);
  const told = useRef(false);
  useEffect(() => {
    told.current = false;
  }, [arrival]);
  useEffect(() => {
    if (!arrival || busy || told.current) return;
    const wanted = new AbortController();
    void replyTo(tableApi(wanted.signal).tale.$get())
      .catch(() => ({ tale: null }))
      .then(({ tale }) => {
        if (wanted.signal.aborted) return;
        told.current = tale !== null;
        setTale(tale);
      });
    const timer = setTimeout(() => setTale(null), TOLD_FOR_MS);
    return () => {
      wanted.abort();
      clearTimeout(timer);
      setTale(null);
    };
  }, [arrival, busy]);
  return arrival && !busy ? tale : null;
}
