import { ScrollText } from 'lucide-react';
import { useState } from 'react';
import { Button } from '@/components/ui/button';
import { Confirm } from '@/components/ui/confirm';
import { TextField } from '@/components/ui/field';
import { useCommand } from '@/components/ui/use-command';
import { textOf, useDraft } from '@/lib/client/drafts';
import { useTable } from '@/lib/client/store';
import type { Hex } from '@/lib/hex/hex';
import { LIMITS } from '@/lib/input/limits';

interface Props {
  traveller: string;
  via: Hex[];
  onDone: () => void;
}

function TripDialog({ traveller, via, onDone, onClose }: Props & { onClose: () => void }) {
  const end = via.at(-1);
  const goal = useTable(({ places }) => Object.values(places).find(({ hex }) => hex === end)?.name);
  const draft = useDraft('trip', { name: goal ? `To ${goal}`.slice(0, LIMITS.nameLength) : '', note: '' }, String(end));
  const { run, pending, refusal } = useCommand(onDone, draft);
  return (
    <Confirm
      title="Post a trip"
      action="Post it"
      draft={draft}
      pending={pending}
      problem={refusal}
      onConfirm={() => run({ type: 'trip.post', traveller, via, ...draft.value })}
      onClose={onClose}
    >
      <TextField label="The trip’s name" required maxLength={LIMITS.nameLength} {...textOf(draft, 'name')} />
      <TextField
        label="A note for the others"
        hint="Such as when you can play, and whom you need."
        maxLength={LIMITS.lineLength}
        {...textOf(draft, 'note')}
      />
    </Confirm>
  );
}

/** For a player at home: puts a route up for the others to sign up to. */
export function PostTrip({ disabled, ...props }: Props & { disabled?: boolean }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button look="primary" disabled={disabled} onClick={() => setOpen(true)}>
        <ScrollText /> Post a trip here
      </Button>
      {open && <TripDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
