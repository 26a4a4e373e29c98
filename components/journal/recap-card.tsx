import clsx from 'clsx';
import { ChevronDown, X } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { replyTo } from '@/lib/client/api';
import { useTable } from '@/lib/client/store';
import { tableApi } from '@/lib/client/table-api';
import type { JournalDay } from '@/lib/protocol/journal';
import { howThingsStand, lastDays } from './recap-words';

interface Props {
  className?: string;
  onClose: () => void;
}

/**
 * The latest finished days: null until they come, and none if they cannot be fetched. A phone shows the recap before
 * its first roll, so this does without React Query, which would add 10 kB to its script.
 */
function useLatestDays(): JournalDay[] | null {
  const [days, setDays] = useState<JournalDay[] | null>(null);
  // The past changes only when a day ends, is undone or is restored, and each of those changes yesterday.
  const yesterday = useTable((table) => table.yesterday);
  useEffect(() => {
    const wanted = new AbortController();
    void replyTo(tableApi(wanted.signal).journal.$get({ query: {} }))
      .catch(() => ({ days: [] }))
      .then(({ days }) => wanted.signal.aborted || setDays(days));
    return () => wanted.abort();
  }, [yesterday]);
  return days;
}

/** Scrolls, and shows that it does, since a phone draws no scroll bar. */
function Story({ children }: { children: ReactNode }) {
  const [more, setMore] = useState(false);
  const measure = (box: Element) => setMore(box.scrollTop + box.clientHeight < box.scrollHeight - 2);

  function watch(box: HTMLDivElement) {
    const resizes = new ResizeObserver(() => measure(box));
    resizes.observe(box);
    return () => resizes.disconnect();
  }

  return (
    <div className="relative flex min-h-0 flex-col">
      <div
        ref={watch}
        tabIndex={0}
        onScroll={({ currentTarget }) => measure(currentTarget)}
        className="flex min-h-0 flex-col gap-2 overflow-y-auto font-serif text-[17px] break-words"
      >
        {children}
      </div>
      {more && (
        <div className="pointer-events-none absolute inset-x-0 -bottom-2 flex h-12 items-end justify-center bg-linear-to-t from-panel from-35%">
          <ChevronDown aria-hidden className="size-5 text-ember" />
        </div>
      )}
    </div>
  );
}

export function RecapCard({ className, onClose }: Props) {
  const table = useTable((table) => table);
  const past = useLatestDays();
  if (!past) return null;

  return (
    <section
      aria-label="Previously"
      className={clsx('rise flex flex-col rounded-xl border border-line bg-panel px-4 pt-1 pb-4', className)}
    >
      <header className="flex items-center justify-between">
        <h2 className="font-serif text-2xl font-medium italic">Previously…</h2>
        <Button look="quiet" className="-mr-3 px-0" aria-label="Close the recap" onClick={onClose}>
          <X />
        </Button>
      </header>
      <Story>
        {lastDays(past, table).map(({ day, told }) => (
          <p key={day}>
            <span className="capitals mr-1 font-sans text-muted">Day {day}</span> {told}
          </p>
        ))}
      </Story>
      <p className="mt-3 border-t border-line pt-3 font-semibold break-words">{howThingsStand(table)}</p>
    </section>
  );
}
