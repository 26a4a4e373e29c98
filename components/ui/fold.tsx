import clsx from 'clsx';
import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';

/** Rarer things, out of the way until asked for. */
export function Fold({ title, className, children }: { title: ReactNode; className?: string; children: ReactNode }) {
  return (
    <details className={clsx('group/fold min-w-0', className)}>
      <summary className="flex min-h-11 list-none items-center justify-between gap-3 rounded-lg font-semibold text-muted hover:text-text [&::-webkit-details-marker]:hidden">
        {title}
        <ChevronDown aria-hidden className="size-5 shrink-0 transition duration-120 group-open/fold:rotate-180" />
      </summary>
      <div className="grid grid-cols-1 gap-4 pt-1 pb-2">{children}</div>
    </details>
  );
}
