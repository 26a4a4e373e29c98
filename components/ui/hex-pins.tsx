import { Pin, X } from 'lucide-react';
import { useState } from 'react';
import { send } from '@/lib/client/connection';
import { useTable, useTableState } from '@/lib/client/store';
import type { Hex } from '@/lib/hex/hex';
import { LIMITS } from '@/lib/terms/limits';
import { Button } from './button';
import { TextField } from './field';
import { Problem } from './problem';
import { useCommand } from './use-command';

/** What is pinned on a hex, and a field to pin more: the GM's rumour, or a player's note. */
export function HexPins({ hex }: { hex: Hex }) {
  const pins = Object.entries(useTable((table) => table.pins)).filter(([, pin]) => pin.hex === hex);
  const mine = useTableState((state) => state.view!.mine);
  const [text, setText] = useState('');
  const { run, pending, refusal } = useCommand(() => setText(''));
  const mayUnpin = (by: string | null) => !mine || Object.values(mine).some(({ sheet }) => sheet.name === by);

  return (
    <div>
      {pins.map(([pin, { text, by }]) => (
        <p key={pin} className="flex min-h-11 items-center gap-2">
          <span className="min-w-0 flex-1 wrap-anywhere">
            <span className="text-muted">
              <bdi>{by ?? 'Rumour'}</bdi>:
            </span>{' '}
            <bdi>{text}</bdi>
          </span>
          {mayUnpin(by) && (
            <Button
              look="quiet"
              className="-mr-2 px-0"
              aria-label={`Unpin “${text}”`}
              onClick={() => send({ type: 'pin.remove', pin })}
            >
              <X />
            </Button>
          )}
        </p>
      ))}
      <form
        className="flex items-end gap-2"
        onSubmit={(event) => {
          event.preventDefault();
          if (!pending) void run({ type: 'pin.add', hex, text });
        }}
      >
        <TextField
          label={`A ${mine ? 'note' : 'rumour'} for the party’s map`}
          className="flex-1"
          required
          readOnly={pending}
          maxLength={LIMITS.lineLength}
          value={text}
          onChange={(event) => setText(event.target.value)}
        />
        <Button type="submit" className="px-3">
          <Pin /> Pin
        </Button>
      </form>
      <Problem className="mt-1">{refusal}</Problem>
    </div>
  );
}
