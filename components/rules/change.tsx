import { Pencil, Plus } from 'lucide-react';
import { createContext, use } from 'react';
import { Button } from '@/components/ui/button';
import type { ListedKind, Part } from '@/lib/ruleset/parts';

/** Opens a part's form. It is null, and these buttons are not there, unless the GM is changing the rules. */
export const OpenPart = createContext<((part: Part) => void) | null>(null);

/** `what` finishes "Change…". A `small` one is only a pencil, for a row of a table. */
export function Change({ what, small, ...part }: Part & { what: string; small?: boolean }) {
  const open = use(OpenPart);
  if (!open) return null;
  return (
    <Button
      look={small ? 'quiet' : 'outline'}
      className={small ? '-my-2 px-0 align-middle text-ember!' : 'self-start'}
      aria-label={`Change ${what}`}
      onClick={() => open(part)}
    >
      <Pencil aria-hidden /> {!small && `Change ${what}`}
    </Button>
  );
}

/** `what` finishes "Add…". */
export function Add({ kind, what }: { kind: ListedKind; what: string }) {
  const open = use(OpenPart);
  if (!open) return null;
  return (
    <Button className="self-start" onClick={() => open({ kind })}>
      <Plus aria-hidden /> Add {what}
    </Button>
  );
}
