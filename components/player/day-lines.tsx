import clsx from 'clsx';
import { Glyph } from '@/components/ui/glyph';
import type { Line } from '@/lib/protocol/journal';
import { TOPICS } from '@/lib/terms/topics';

/** A day's events, with those about one traveller picked out. */
export function DayLines({ lines, traveller }: { lines: Line[]; traveller: string }) {
  return (
    <ol className="grid grid-cols-1 gap-1.5">
      {lines.map(({ topic, text, about }, place) => (
        <li
          key={place}
          className={clsx('flex gap-2.5 leading-snug wrap-anywhere', about !== traveller && 'text-muted')}
        >
          <Glyph name={TOPICS[topic].glyph} className={clsx('size-5.5', about === traveller && 'text-ember')} />
          {text}
        </li>
      ))}
    </ol>
  );
}
