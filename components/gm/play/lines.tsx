import { EyeOff } from 'lucide-react';
import { Glyph } from '@/components/ui/glyph';
import type { Line } from '@/lib/protocol/journal';
import { EVENTS } from '@/lib/terms/events';
import { clock } from '@/lib/terms/figures';

/** A day's events in full, with what only the GM knows. */
export function Lines({ lines }: { lines: Line[] }) {
  return (
    <ol className="grid gap-2.5">
      {lines.map(({ type, hours, text, secret }, index) => (
        <li key={index} className="flex gap-3">
          <span className="w-11 shrink-0 text-right text-muted">{clock(hours)}</span>
          <Glyph name={EVENTS[type].glyph} className="mt-0.5 size-5 text-muted" />
          <p className="min-w-0 wrap-anywhere">
            {text || EVENTS[type].title}
            {secret && (
              <span className="block text-muted">
                <EyeOff role="img" aria-label="Only you see this" className="mr-1.5 inline size-3.5" />
                {secret}
              </span>
            )}
          </p>
        </li>
      ))}
    </ol>
  );
}
