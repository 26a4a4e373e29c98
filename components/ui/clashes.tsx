import type { MergingDraft } from '@/lib/client/clashes';
import { Button } from './button';

export interface ClashingField {
  /** What the form calls it. */
  name: string;
  /** It is lines of text, so one version can follow the other. */
  lines?: true;
  /** The words for a value that is not words itself; null if it has none. */
  show?: (value: string) => string | null;
}

interface Props<Value> {
  draft: MergingDraft<Value>;
  fields: Record<keyof Value, ClashingField>;
}

/** Asks about each field that was saved elsewhere while it was being changed here. */
export function Clashes<Value extends Record<string, string | null>>({ draft, fields }: Props<Value>) {
  return draft.clashes.map((field) => {
    const { name, lines, show } = fields[field];
    const [mine, theirs] = [draft.value[field] ?? null, draft.saved[field] ?? null];
    const words = theirs && show ? show(theirs) : theirs;
    const both = [theirs, mine].join('\n');
    return (
      <div key={name} role="alert" className="grid grid-cols-1 gap-2 rounded-lg border border-ember p-3">
        <p className="font-semibold">
          While you were writing, “{name}” was {theirs ? 'changed' : 'emptied'} elsewhere{words ? ' to:' : '.'}
        </p>
        {words && (
          <p tabIndex={0} className="max-h-40 overflow-y-auto wrap-anywhere whitespace-pre-line">
            {words}
          </p>
        )}
        <div className="flex flex-wrap gap-2 *:flex-auto *:px-2">
          {lines && theirs && mine && <Button onClick={() => draft.settle(field, both)}>Keep both</Button>}
          <Button onClick={() => draft.settle(field, mine)}>Keep mine</Button>
          <Button onClick={() => draft.settle(field, theirs)}>Keep that</Button>
        </div>
      </div>
    );
  });
}
