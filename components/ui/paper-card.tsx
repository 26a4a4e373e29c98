import clsx from 'clsx';
import { EyeOff } from 'lucide-react';
import type { ReactNode } from 'react';

/** Secrets sit on paper. */
export function PaperCard({
  aside,
  className,
  children,
}: {
  aside?: ReactNode;
  className?: string;
  children: ReactNode;
}) {
  return (
    <section className={clsx('rise overflow-hidden rounded-xl bg-paper p-4 text-ink', className)}>
      <header className="mb-2 flex flex-wrap items-center justify-between gap-x-3 text-ink-muted">
        <span className="capitals flex items-center gap-1.5">
          <EyeOff className="size-4" aria-hidden /> Only you see this
        </span>
        {aside}
      </header>
      {children}
    </section>
  );
}
