import { PenLine } from 'lucide-react';
import type { Draft } from '@/lib/client/drafts';
import { Button } from './button';

export type Resumable = Pick<Draft<object>, 'resumed' | 'rivalled' | 'discard'>;

/** Says that a form has opened with earlier typing in it, which could be mistaken for what is saved. */
export function Resumed({ draft }: { draft: Resumable }) {
  if (!draft.resumed) return null;
  return (
    <p className="mb-3 flex items-center gap-2 rounded-lg bg-raised pl-3 leading-tight">
      <PenLine aria-hidden className="size-4 shrink-0 text-ember" />
      <span className="flex-1 py-1">
        What you typed earlier is here, and is not saved yet.
        {draft.rivalled && ' What you typed in another tab will show once you save or discard this.'}
      </span>
      <Button look="quiet" onClick={draft.discard}>
        Discard it
      </Button>
    </p>
  );
}
