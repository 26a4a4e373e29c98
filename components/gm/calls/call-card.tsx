import clsx from 'clsx';
import { Check, Dices, EyeOff } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { CallPad } from '@/components/calls/call-pad';
import { markOf, waitingIn } from '@/components/calls/call-words';
import { Order } from '@/components/calls/order';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { Portrait } from '@/components/ui/portrait';
import { send } from '@/lib/client/connection';
import { useGm, useTable } from '@/lib/client/store';
import { edgeOf, sumOf } from '@/lib/dice/d20';
import type { AskedView, CallView } from '@/lib/protocol/call-view';
import { minused, signed } from '@/lib/text/figures';

function AskedRow({ call, asked }: { call: CallView; asked: AskedView }) {
  const { traveller, check, roll } = asked;
  const { name, portrait, colour, seated, online } = useTable((table) => table.roster[traveller]!);
  const [open, setOpen] = useState(false);
  const mark = markOf(asked);
  const edge = edgeOf(check);
  return (
    <li className="flex items-center gap-2">
      <button
        type="button"
        aria-haspopup="dialog"
        title="Type a real die"
        onClick={() => setOpen(true)}
        className="-mx-1.5 flex min-h-11 min-w-0 flex-1 items-center gap-2 rounded-lg px-1.5 text-left -outline-offset-2! transition duration-120 hover:bg-line"
      >
        <span className="truncate font-serif text-lg font-semibold">{name}</span>{' '}
        <Portrait
          glyph={portrait}
          colour={colour}
          online={seated ? online : undefined}
          className="order-first size-8"
        />
        <span className="flex-1 text-sm whitespace-nowrap text-muted">
          {signed(sumOf(check.parts))}{' '}
          {edge && (
            <abbr title={edge} className="no-underline">
              {edge === 'advantage' ? 'adv.' : 'disadv.'}
            </abbr>
          )}
        </span>{' '}
        {mark && (
          <span className={clsx('text-sm font-semibold', mark === 'Success' ? 'text-live' : 'text-ember')}>{mark}</span>
        )}{' '}
        {roll && roll !== 'blind' && (
          <b className="rise hexagon grid size-10 shrink-0 place-items-center bg-table text-lg">
            {minused(roll.total)}
          </b>
        )}
      </button>
      {!roll && (
        <Button
          className="my-0.5 ml-1 shrink-0 px-3 text-sm"
          aria-label={`Roll ${name}’s ${call.name}`}
          onClick={() => send({ type: 'call.roll', call: call.token, traveller })}
        >
          <Dices /> Roll
        </Button>
      )}
      {open && (
        <Dialog title={name} onClose={() => setOpen(false)}>
          <CallPad call={call} asked={asked} onDone={() => setOpen(false)} />
        </Dialog>
      )}
    </li>
  );
}

function Card({ call }: { call: CallView }) {
  const { token, name, hardship, dc, group, blind, asked, outcome, order } = call;
  const waiting = waitingIn(call).length > 0;
  const [correcting, setCorrecting] = useState(false);
  const card = useRef<HTMLElement>(null);
  useEffect(() => void card.current!.scrollIntoView({ block: 'nearest' }), []);
  // The button that called for the roll, or that rolled a die, may have gone, so the card takes the focus.
  useEffect(() => {
    if (document.activeElement === document.body) card.current!.focus({ preventScroll: true });
  }, [call, correcting]);
  const terms = [hardship, dc !== null && `DC ${dc}`, group && 'as a group', blind && 'blind'].filter(Boolean);
  return (
    <section
      ref={card}
      tabIndex={-1}
      aria-label="Called roll"
      className="rise grid scroll-my-3 grid-cols-1 gap-1.5 rounded-xl border border-ember/60 bg-raised p-3.5 outline-none!"
    >
      <header className="flex flex-wrap items-baseline justify-between gap-x-3">
        <h3 className="font-serif text-2xl leading-tight font-semibold">{name}</h3>
        <p className="wrap-anywhere text-muted">
          {blind && <EyeOff aria-hidden className="inline size-4 align-[-0.15em]" />} {terms.join(' · ')}
        </p>
      </header>
      {(!order || correcting) && (
        <ul>
          {asked.map((each) => (
            <AskedRow key={each.traveller} call={call} asked={each} />
          ))}
        </ul>
      )}
      <div aria-live="polite" className="empty:absolute">
        {outcome && <p className="font-serif text-xl font-semibold wrap-anywhere">{outcome}</p>}
        {order && <Order order={order} />}
      </div>
      <div className="flex gap-2 *:flex-1 *:px-2 empty:hidden">
        {waiting && (
          <Button onClick={() => send({ type: 'call.roll-rest', call: token })}>
            <Dices /> Roll for the rest
          </Button>
        )}
        {order && !correcting && (
          <Button look="quiet" onClick={() => setCorrecting(true)}>
            Correct a roll
          </Button>
        )}
        {hardship === null && (
          <Button look={waiting ? 'quiet' : 'outline'} onClick={() => send({ type: 'call.put-away', call: token })}>
            {!waiting && <Check />} {waiting ? 'Stop asking' : 'Done'}
          </Button>
        )}
      </div>
    </section>
  );
}

/** The roll that has been called for, with each traveller's die as it comes in. */
export function CallCard() {
  const call = useGm((gm) => gm.call);
  return call && <Card key={call.token} call={call} />;
}
