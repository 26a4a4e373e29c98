import clsx from 'clsx';
import { gistOf, headlineOf, marchOf } from '@/components/journal/day-news';
import { lastDays } from '@/components/journal/recap-words';
import { useJournal } from '@/components/journal/use-journal';
import { QueryProvider } from '@/components/ui/query-provider';
import { useTable } from '@/lib/client/store';
import { PLATE } from './plate';

/** What just happened: the day's latest line or, at dawn, the pick of yesterday. */
export function Caption() {
  const latest = useTable(({ log }) => log.length > 0 && gistOf(log.at(-1)!));
  const yesterday = useTable((table) => table.yesterday);
  const news = latest || (yesterday && `Yesterday: ${marchOf(yesterday)}. ${headlineOf(yesterday.lines)?.text ?? ''}`);
  return (
    <div role="status" className="grid min-w-0 flex-1 justify-items-start">
      {news && (
        <p key={news} className={clsx('rise font-serif type-9.5 leading-[1.15] text-pretty italic', PLATE)}>
          <span className="line-clamp-2">{news}</span>
        </p>
      )}
    </div>
  );
}

function LastDays() {
  const table = useTable((table) => table);
  const { data: past } = useJournal();
  if (!past) return <Caption />;
  return (
    <div className="min-w-0 flex-1">
      <section aria-label="Previously" className={clsx('rise w-fit font-serif type-8.5 leading-[1.2]', PLATE)}>
        <h2 className="type-12 font-medium text-ember italic">Previously…</h2>
        {lastDays(past, table).map(({ day, told }) => (
          <p key={day} className="mt-2 line-clamp-2">
            <span className="mr-2 font-sans type-8 text-muted">Day {day}</span> {told}
          </p>
        ))}
      </section>
    </div>
  );
}

/** The last few days, in the caption's place. */
export const Previously = () => (
  <QueryProvider>
    <LastDays />
  </QueryProvider>
);
