import type { ReactNode } from 'react';

interface Props {
  title: string;
  intro: ReactNode;
  /** The sections' titles, by their ids. */
  contents: Record<string, string>;
  children: ReactNode;
}

/** A long page with a list of its sections: beside it where there is room, and above it otherwise. */
export function ContentsPage({ title, intro, contents, children }: Props) {
  return (
    <div className="mx-auto grid w-full max-w-5xl grid-cols-1 items-start gap-x-10 gap-y-5 p-4 sm:p-8 lg:grid-cols-[11rem_minmax(0,1fr)]">
      <div className="flex flex-col gap-2 lg:col-start-2">
        <h2 className="font-serif text-4xl font-semibold break-words">{title}</h2>
        {intro}
      </div>
      <nav
        aria-label={`${title}: contents`}
        className="top-6 flex flex-wrap max-lg:gap-2 lg:sticky lg:row-span-2 lg:row-start-1 lg:flex-col"
      >
        {Object.entries(contents).map(([id, name]) => (
          <button
            key={id}
            type="button"
            onClick={() => {
              const section = document.getElementById(id)!;
              section.tabIndex = -1;
              section.focus({ preventScroll: true, focusVisible: false });
              section.scrollIntoView();
            }}
            className="min-h-11 rounded-lg px-3 text-left font-semibold text-muted hover:bg-raised hover:text-text max-lg:bg-panel"
          >
            {name}
          </button>
        ))}
      </nav>
      <div className="flex flex-col gap-10 pb-10">{children}</div>
    </div>
  );
}
