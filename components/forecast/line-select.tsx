import type { ComponentProps } from 'react';
import { CONTROL } from '@/components/ui/field';

/** One line of the forecast's question: a short word, and the list that finishes it. */
export function LineSelect({ word, ...select }: ComponentProps<'select'> & { word: string }) {
  return (
    <label className="flex items-center gap-3">
      <span className="capitals w-6 shrink-0 text-muted">{word}</span>
      <select {...select} className={`${CONTROL} min-w-0`} />
    </label>
  );
}
