import { Pin, X } from 'lucide-react';
import { useState, type FormEvent } from 'react';
import { Button } from '@/components/ui/button';
import { TextField } from '@/components/ui/field';
import { send } from '@/lib/client/connection';
import { useTable } from '@/lib/client/store';
import type { Hex } from '@/lib/hex/hex';
import { LIMITS } from '@/lib/terms/limits';

export function HexPins({ hex }: { hex: Hex }) {
  const pins = Object.entries(useTable((table) => table.pins)).filter(([, pin]) => pin.hex === hex);
  const [text, setText] = useState('');

  async function pinIt(event: FormEvent) {
    event.preventDefault();
    if ((await send({ type: 'pin.add', hex, text })).ok) setText('');
  }

  return (
    <div>
      <form onSubmit={pinIt} className="flex items-end gap-2">
        <TextField
          label="A rumour for the party’s map"
          className="flex-1"
          required
          maxLength={LIMITS.lineLength}
          value={text}
          onChange={(event) => setText(event.target.value)}
        />
        <Button type="submit" className="px-3">
          <Pin /> Pin
        </Button>
      </form>
      {pins.map(([pin, { text, by }]) => (
        <p key={pin} className="flex items-center gap-2">
          <span className="min-w-0 flex-1 wrap-anywhere">
            <span className="text-muted">{by ?? 'Rumour'}:</span> {text}
          </span>
          <Button
            look="quiet"
            className="-mr-2 px-0"
            aria-label={`Unpin “${text}”`}
            onClick={() => send({ type: 'pin.remove', pin })}
          >
            <X />
          </Button>
        </p>
      ))}
    </div>
  );
}
