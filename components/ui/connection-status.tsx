import { useEffect, useState } from 'react';
import { useTableState } from '@/lib/client/store';
import { raise } from './raise';

const SLOW_MS = 1_000;

/** Says so when the connection is lost, or a tap is slow to be answered. */
export function ConnectionStatus() {
  const offline = useTableState((state) => state.connection === 'offline');
  const unanswered = useTableState((state) => state.pending > 0);
  const [slow, setSlow] = useState(false);
  useEffect(() => {
    if (!unanswered) return;
    const timer = setTimeout(() => setSlow(true), SLOW_MS);
    return () => {
      clearTimeout(timer);
      setSlow(false);
    };
  }, [unanswered]);

  const whileOffline = unanswered ? 'Offline. Your tap is kept, and will be sent.' : 'Offline. Reconnecting…';
  const status = offline ? whileOffline : slow && 'Sending…';
  return (
    <div role="status">
      {status && (
        <p
          key={status}
          ref={raise}
          className="rise pointer-events-none fixed inset-x-0 top-0 bottom-auto z-50 mx-auto flex w-fit items-center gap-2 rounded-b-lg bg-raised px-3 py-0.5 text-sm text-muted"
        >
          <span aria-hidden className="size-2.5 shrink-0 rounded-full border border-muted" />
          {status}
        </p>
      )}
    </div>
  );
}
