import { X } from 'lucide-react';
import { useEffect } from 'react';
import { createPortal } from 'react-dom';
import { dismissNotice } from '@/lib/client/connection';
import { useTableState } from '@/lib/client/store';
import { Button } from './button';
import { raise } from './raise';

const SHOWN_MS = 10_000;

/** Why the last command was refused, for a while or until the next is sent. It sits below the connection's status. */
export function Notice() {
  const notice = useTableState((state) => state.notice);
  useEffect(() => {
    if (!notice) return;
    const timer = setTimeout(dismissNotice, SHOWN_MS);
    const unsubscribe = useTableState.subscribe((now, before) => now.pending > before.pending && dismissNotice());
    return () => {
      clearTimeout(timer);
      unsubscribe();
    };
  }, [notice]);
  if (!notice) return null;

  // Whatever is outside an open dialog can be neither tapped nor heard, so the notice goes inside it.
  const home = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  return createPortal(
    <div
      ref={raise}
      role="alert"
      className="rise fixed inset-x-3 z-50 top-8 bottom-auto mx-auto flex w-fit max-w-[min(36rem,100vw-1.5rem)] items-center gap-2 rounded-xl border border-ember bg-raised py-1.5 pr-1.5 pl-4 text-text shadow-2xl shadow-black"
    >
      <p className="min-w-0 wrap-anywhere">{notice}</p>
      <Button look="quiet" className="px-0" aria-label="Dismiss" onClick={dismissNotice}>
        <X />
      </Button>
    </div>,
    home,
  );
}
