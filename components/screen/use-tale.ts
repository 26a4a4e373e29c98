import { useEffect, useState } from 'react';
import { replyTo } from '@/lib/client/api';
import { useTable } from '@/lib/client/store';
import { tableApi } from '@/lib/client/table-api';
import type { Tale } from '@/lib/protocol/tale';

/** The table then needs its map back, to choose where to go next. */
const TOLD_FOR_MS = 60_000;

/** The tale of the journey that has just ended, until play moves on. If it cannot be fetched, the map stays. */
export function useTale(): Tale | null {
  const arrival = useTable(({ day, party, reveal, call, proposals }) =>
    day.waiting === 'arrived' && party.destination === null && !reveal && !call && !proposals
      ? `${day.number} ${party.hex}`
      : null,
  );
  const [told, setTold] = useState<{ arrival: string; tale: Tale | null } | null>(null);
  useEffect(() => {
    if (!arrival) return;
    const wanted = new AbortController();
    void replyTo(tableApi(wanted.signal).tale.$get())
      .catch(() => ({ tale: null }))
      .then(({ tale }) => wanted.signal.aborted || setTold({ arrival, tale }));
    const timer = setTimeout(() => setTold(null), TOLD_FOR_MS);
    return () => {
      wanted.abort();
      clearTimeout(timer);
    };
  }, [arrival]);
  return told?.arrival === arrival ? told.tale : null;
}
