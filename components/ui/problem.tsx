import clsx from 'clsx';
import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';

/** What went wrong, beside where it did. With nothing to say it takes no room. */
export function Problem({ className, children }: { className?: string; children?: ReactNode }) {
  if (!children) return null;
  return (
    <p role="alert" className={clsx('flex items-start gap-2 font-semibold text-ember', className)}>
      <TriangleAlert aria-hidden className="mt-[0.2em] size-[1.1em] shrink-0" />
      <span className="min-w-0 break-words">{children}</span>
    </p>
  );
}
