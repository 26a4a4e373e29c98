import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';

/** What a reader guessed, left out or found amiss. None of it stops the file being used. */
export function ThingsToCheck({ sentences, children }: { sentences: readonly string[]; children?: ReactNode }) {
  if (sentences.length === 0) return null;
  return (
    <div className="flex flex-wrap items-center justify-between gap-x-4 gap-y-2 rounded-lg border border-ember/50 bg-ember/8 px-3 py-2">
      <ul aria-label="Things to check" className="grid min-w-0 flex-1 basis-60 gap-1">
        {sentences.map((sentence) => (
          <li key={sentence} className="flex gap-2 wrap-anywhere">
            <TriangleAlert aria-hidden className="mt-[0.25em] size-[1em] shrink-0 text-ember" />
            {sentence}
          </li>
        ))}
      </ul>
      {children}
    </div>
  );
}
