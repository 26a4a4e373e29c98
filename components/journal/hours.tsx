import { EyeOff } from 'lucide-react';
import { Glyph } from '@/components/ui/glyph';
import type { Line } from '@/lib/protocol/journal';
import { TOPICS } from '@/lib/terms/topics';
import { clock } from '@/lib/text/figures';
import { Marked } from './marked';

/** A day's events in order. Only the GM's lines carry secrets, and those sit on paper. */
export function Hours({ lines, search = '' }: { lines: Line[]; search?: string }) {
  return (
    <ol className="flex flex-col gap-2 empty:hidden">
      {lines
        .filter(({ text, secret }) => text || secret)
        .map(({ topic, hours, text, secret }, place) => (
          <li key={place} className="grid grid-cols-[2.5rem_auto_minmax(0,1fr)] gap-x-2.5">
            <span className="text-right text-muted">{clock(hours)}</span>
            <Glyph name={TOPICS[topic].glyph} className="mt-0.5 size-[1.2em] text-muted" />
            <div className="flex flex-wrap items-baseline gap-x-2 gap-y-1">
              {text && (
                <p className="min-w-0">
                  <Marked text={text} search={search} />
                </p>
              )}
              {secret && (
                <p className="min-w-0 rounded-md bg-paper px-2 py-0.5 text-[0.95em] text-ink">
                  <EyeOff
                    role="img"
                    aria-label="Only you see this:"
                    className="mr-1.5 inline size-3.5 text-ink-muted"
                  />
                  {!text && <b className="font-semibold">{TOPICS[topic].title}: </b>}
                  <Marked text={secret} search={search} />
                </p>
              )}
            </div>
          </li>
        ))}
    </ol>
  );
}
