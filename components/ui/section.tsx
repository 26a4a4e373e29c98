import { useId, type ReactNode } from 'react';

interface Props {
  title: string;
  id?: string;
  /** Sits opposite the title. */
  action?: ReactNode;
  children: ReactNode;
}

/** A titled part of a page. */
export function Section({ title, id, action, children }: Props) {
  const titleId = useId();
  return (
    <section id={id} aria-labelledby={titleId} className="flex min-w-0 scroll-mt-4 flex-col gap-3">
      <header className="flex min-h-13 flex-wrap items-center justify-between gap-x-3 gap-y-1 border-b border-line pb-2">
        <h2 id={titleId} className="font-serif text-2xl font-semibold">
          {title}
        </h2>
        {action}
      </header>
      {children}
    </section>
  );
}
