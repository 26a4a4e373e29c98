import { Ellipsis, Smartphone, UserX } from 'lucide-react';
import { useState } from 'react';
import { Button } from '@/components/ui/button';
import { ConfirmCommand } from '@/components/ui/confirm-command';
import { useOthers } from '@/components/ui/parties';
import { Portrait } from '@/components/ui/portrait';
import { QrCode } from '@/components/ui/qr-code';
import { useRoster } from '@/components/ui/roster';
import { send } from '@/lib/client/connection';
import { useGm, useTable } from '@/lib/client/store';
import { LIMITS } from '@/lib/input/limits';
import type { Member } from '@/lib/protocol/parties-view';

function Seat({ entry, link }: { entry: Member; link: string }) {
  const { id: traveller, name, portrait, colour, seated, online } = entry;
  const key = useGm((gm) => gm.seatKeys[traveller]);
  const [open, setOpen] = useState(false);
  const standing = key ? 'Kept for a new phone' : seated ? (online ? 'Connected' : 'Offline') : 'No phone';

  return (
    <li>
      <div className="flex items-center gap-2.5">
        <Portrait glyph={portrait} colour={colour} online={seated ? online : undefined} className="size-9" />
        <span className="min-w-0 flex-1 truncate font-serif text-lg font-semibold">{name}</span>
        <span className="shrink-0 text-sm text-muted">{standing}</span>
        <Button
          look="quiet"
          className="px-0"
          aria-label={`${name}’s seat`}
          aria-expanded={open}
          onClick={() => setOpen(!open)}
        >
          <Ellipsis />
        </Button>
      </div>
      {open && (
        <div className="rise mb-2 flex flex-wrap items-center gap-2 rounded-xl bg-raised p-3">
          {key ? (
            <>
              <QrCode text={`${link}?key=${key}`} className="size-44" />
              <p className="min-w-40 flex-1 text-sm wrap-anywhere text-muted">
                Scan this with {name}’s new phone. It works once.
                <span className="mt-1 block text-text select-all">{`${link}?key=${key}`}</span>
              </p>
            </>
          ) : (
            <Button onClick={() => send({ type: 'seat.offer', traveller })}>
              <Smartphone /> Hand to a new phone
            </Button>
          )}
          {seated && !key && (
            <>
              <Button onClick={() => send({ type: 'player.remove', traveller })}>
                <UserX /> Remove the player
              </Button>
              <p className="w-full text-sm text-muted">Either takes the seat from its phone. The character stays.</p>
            </>
          )}
        </div>
      )}
    </li>
  );
}

function FreeEverySeat() {
  const locked = useTable((table) => table.room.locked);
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button look="quiet" className="mt-1" onClick={() => setAsking(true)}>
        <UserX /> Free every seat
      </Button>
      {asking && (
        <ConfirmCommand
          title="Free every seat?"
          action="Free them"
          command={{ type: 'room.clear' }}
          onClose={() => setAsking(false)}
        >
          <p>
            Every phone is put out and the room gets a new code, so a stranger cannot return. The characters stay. Your
            players scan the new code and pick theirs again. A shared screen that is not signed in as you needs the new
            code too.{locked && ' The room will be unlocked to let them in.'}
          </p>
        </ConfirmCommand>
      )}
    </>
  );
}

/** Which characters have a phone. `link` is the room's. */
export function Seats({ link }: { link: string }) {
  const roster = [...useRoster(), ...useOthers()];
  return (
    <section>
      <h3 className="capitals text-muted">Seats</h3>
      {roster.length === 0 && <p className="mt-1 text-muted">Nobody yet. Players can make a character as they join.</p>}
      <ul>
        {roster.map((entry) => (
          <Seat key={entry.id} entry={entry} link={link} />
        ))}
      </ul>
      {/* Removing one player is enough to free as many seats as one phone can take. */}
      {roster.filter(({ seated }) => seated).length > LIMITS.seatsAPhone && <FreeEverySeat />}
    </section>
  );
}
