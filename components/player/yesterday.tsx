import { ChevronDown } from 'lucide-react';
import { headlineOf, marchOf } from '@/components/journal/day-news';
import type { DaySummary } from '@/lib/protocol/journal';
import { worthRetelling } from '@/lib/terms/topics';
import { DayLines } from './day-lines';

/** What came of yesterday for this traveller, in no more than three lines until it is opened. */
export function Yesterday({ summary, traveller }: { summary: DaySummary; traveller: string }) {
  const own = worthRetelling(summary.lines).filter(({ about }) => about === traveller);
  const news = [...new Set([...own, headlineOf(summary.lines)])].map((line) => line?.text ?? '').join(' ');
  return (
    <details className="group rise rounded-xl bg-raised px-3 text-[15px] open:pb-3">
      <summary className="flex min-h-11 list-none items-center gap-2 rounded-lg py-1.5 leading-tight [&::-webkit-details-marker]:hidden">
        <span className="min-w-0 flex-1 wrap-anywhere">
          <span className="line-clamp-1 text-muted group-open:line-clamp-none">
            <b className="font-semibold">Yesterday:</b> {marchOf(summary)}
          </span>{' '}
          <span className="line-clamp-2 group-open:hidden">{news}</span>
        </span>
        <ChevronDown aria-hidden className="size-5 shrink-0 text-muted transition duration-120 group-open:rotate-180" />
      </summary>
      <DayLines lines={summary.lines} traveller={traveller} />
    </details>
  );
}
