import clsx from 'clsx';
import { ChevronDown } from 'lucide-react';
import { headlineOf, marchOf } from '@/components/journal/day-news';
import type { DaySummary } from '@/lib/protocol/journal';
import type { TravellerView } from '@/lib/protocol/traveller-view';
import { worthRetelling, type Topic } from '@/lib/terms/topics';
import { DayLines } from './day-lines';

const BEFALLS: readonly Topic[] = ['exhaustion.gained', 'exhaustion.rested', 'affliction.changed', 'traveller.died'];

/** What came of yesterday for this traveller, in a few lines until it is opened. */
export function Yesterday({ summary, traveller: { id, result } }: { summary: DaySummary; traveller: TravellerView }) {
  // The result speaks for their role, and so leaves only what befell them.
  const own = worthRetelling(summary.lines).filter(
    ({ about, topic }) => about === id && (!result || BEFALLS.includes(topic)),
  );
  const headline = headlineOf(summary.lines);
  const news = [...own, headline?.about === id ? undefined : headline].map((line) => line?.text ?? '').join(' ');
  return (
    <details className="group rise rounded-xl bg-raised px-3 text-[15px] open:pb-3">
      <summary className="flex min-h-11 list-none items-center gap-2 rounded-lg py-1.5 leading-tight [&::-webkit-details-marker]:hidden">
        <span className="min-w-0 flex-1 wrap-anywhere">
          <span className="line-clamp-1 text-muted group-open:line-clamp-none">
            <b className="font-semibold">Yesterday:</b> {marchOf(summary)}
          </span>{' '}
          {result && (
            <span className="line-clamp-3 py-0.5 font-serif text-lg leading-[1.15] font-medium italic group-open:line-clamp-none">
              {result}
            </span>
          )}{' '}
          <span className={clsx('group-open:hidden', result ? 'line-clamp-1 text-muted' : 'line-clamp-2')}>{news}</span>
        </span>
        <ChevronDown aria-hidden className="size-5 shrink-0 text-muted transition duration-120 group-open:rotate-180" />
      </summary>
      <DayLines lines={summary.lines} traveller={id} />
    </details>
  );
}
