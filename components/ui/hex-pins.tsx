import clsx from 'clsx';
import { Pin, X } from 'lucide-react';
import { useState } from 'react';
import type { Pin as Pinned } from '@/lib/campaign/records/pin';
import { send } from '@/lib/client/connection';
import { textOf, useDraft } from '@/lib/client/drafts';
import { useTable, useTableState } from '@/lib/client/store';
import type { Hex } from '@/lib/hex/hex';
import { LIMITS } from '@/lib/input/limits';
import { Button } from './button';
import { TextField } from './field';
import { Problem } from './problem';
import { useCommand } from './use-command';

/** A pin that was taken out here, and its place in the list, where it can be put back while the hex is open. */
interface Unpinned {
  id: string;
  pin: Pinned;
  place: number;
}

/** What is pinned on a hex, and a field to pin more: the GM's rumour, or a note from the traveller `signer`. */
export function HexPins({ hex, signer }: { hex: Hex; signer?: string }) {
  const pins = useTable((table) => table.pins);
  const roster = useTable((table) => table.roster);
  const mine = useTableState((state) => state.view!.mine);
  const draft = useDraft(`pin ${hex}`, { text: '' });
  const { text } = draft.value;
  const [unpinned, setUnpinned] = useState<Unpinned[]>([]);
  const { run, pending, refusal } = useCommand(undefined, draft);
  const mayUnpin = ({ traveller }: Pinned) => !mine || (traveller !== null && traveller in mine);

  const rows = Object.entries(pins).filter(([, pin]) => pin.hex === hex);
  for (const { id, pin, place } of unpinned) if (pin.hex === hex && !pins[id]) rows.splice(place, 0, [id, pin]);

  const list = (entry: Unpinned) =>
    setUnpinned((all) => [...all.filter(({ id }) => id !== entry.id), entry].sort((a, b) => a.place - b.place));
  const unlist = (gone: string) => setUnpinned((all) => all.filter(({ id }) => id !== gone));

  async function unpin(entry: Unpinned) {
    list(entry);
    if (!(await send({ type: 'pin.remove', pin: entry.id })).ok) unlist(entry.id);
  }

  async function putBack(entry: Unpinned) {
    const { text, traveller, by } = entry.pin;
    unlist(entry.id);
    if (!(await send({ type: 'pin.add', hex, text, traveller: traveller ?? undefined, by: by ?? undefined })).ok)
      list(entry);
  }

  return (
    <div>
      {rows.map(([id, pin], place) => (
        <p key={id} className="flex min-h-11 items-center gap-2">
          <span className={clsx('min-w-0 flex-1 wrap-anywhere', !pins[id] && 'text-muted line-through')}>
            <span className="text-muted">
              <bdi>{roster[pin.traveller ?? '']?.name ?? pin.by ?? 'Rumour'}</bdi>:
            </span>{' '}
            <bdi>{pin.text}</bdi>
          </span>
          {mayUnpin(pin) && (
            <Button
              look="quiet"
              className={clsx('-mr-2 shrink-0', pins[id] ? 'px-0' : 'px-2')}
              aria-label={`${pins[id] ? 'Unpin' : 'Put back'} “${pin.text}”`}
              onClick={() => (pins[id] ? unpin : putBack)({ id, pin, place })}
            >
              {pins[id] ? <X /> : 'Put back'}
            </Button>
          )}
        </p>
      ))}
      <form
        className="flex items-end gap-2"
        onSubmit={(event) => {
          event.preventDefault();
          if (!pending) void run({ type: 'pin.add', hex, text, traveller: signer });
        }}
      >
        <TextField
          label={`A ${mine ? 'note' : 'rumour'} for the party’s map`}
          className="flex-1"
          required
          readOnly={pending}
          maxLength={LIMITS.lineLength}
          {...textOf(draft, 'text')}
        />
        <Button type="submit" className="px-3">
          <Pin /> Pin
        </Button>
      </form>
      <Problem className="mt-1">{refusal}</Problem>
    </div>
  );
}
