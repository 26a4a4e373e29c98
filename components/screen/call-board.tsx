import clsx from 'clsx';
import { Check, Hourglass, X } from 'lucide-react';
import { useEffect, useState } from 'react';
import { markOf } from '@/components/calls/call-words';
import { Glyph } from '@/components/ui/glyph';
import { useTable } from '@/lib/client/store';
import { keptFace, sumOf } from '@/lib/dice/d20';
import type { AskedView, CallView } from '@/lib/protocol/call-view';
import { signed } from '@/lib/text/figures';
import { ordinal } from '@/lib/text/ordinal';
import { LandingDie } from './landing-die';
import { inRows } from './rows';

const MOST_IN_ONE_ROW = 7;
const NAME = 'truncate text-left font-serif text-[1.3em] leading-[1.2] font-medium';
const PLACE = 'flex min-w-0 items-center gap-[0.4em] leading-[1.15]';
const HOLLOW = 'hexagon grid shrink-0 place-items-center bg-line';

function Asked({ asked, die }: { asked: AskedView; die: string }) {
  const { traveller, check, roll } = asked;
  const { name, portrait, colour } = useTable((table) => table.roster[traveller]!);
  const [earlier] = useState(roll);
  const seen = roll === 'blind' ? null : roll;
  const mark = markOf(asked);
  const [Icon, words, tone] = !roll
    ? [Hourglass, signed(sumOf(check.parts)), 'text-ember']
    : mark === 'Failure'
      ? [X, mark, 'text-ember']
      : [Check, mark ?? 'Rolled', mark && 'text-live'];
  return (
    <li className={PLACE}>
      {roll ? (
        <LandingDie
          key={seen?.total}
          total={seen?.total ?? null}
          face={seen?.faces.length ? keptFace(check, seen.faces) : null}
          colour={colour}
          lands={roll !== earlier}
          className={die}
        />
      ) : (
        <span className={clsx(HOLLOW, die)}>
          <Glyph name={portrait} className="size-[54%]" />
        </span>
      )}
      <div className="min-w-0">
        <p dir="auto" className={NAME}>
          {name}
        </p>
        <p key={words} className={clsx('flex items-center gap-[0.2em] font-semibold', roll && 'after-tumble', tone)}>
          <Icon aria-hidden className="size-[0.9em] shrink-0" /> {!roll && <span className="sr-only">Waiting,</span>}{' '}
          {words}
        </p>
      </div>
    </li>
  );
}

function Placed({ entry, place, die }: { entry: NonNullable<CallView['order']>[number]; place: number; die: string }) {
  const colour = useTable((table) => table.roster[entry.traveller ?? '']?.colour);
  return (
    <li className={clsx(PLACE, 'rise')} style={{ animationDelay: `${place * 90}ms` }}>
      {colour === undefined ? (
        <span className={clsx(HOLLOW, 'text-ember', die)}>
          <Glyph name="crossed-swords" className="size-[54%]" />
        </span>
      ) : (
        <LandingDie total={entry.total} colour={colour} className={die} />
      )}
      <div className="min-w-0">
        <p dir="auto" className={NAME}>
          {entry.name}
        </p>
        <p aria-hidden className="text-muted">
          {ordinal(place + 1)}
        </p>
      </div>
    </li>
  );
}

/** The last die of initiative has time to land before everyone changes places. */
const LANDING_MS = 2_400;

function useOnceLanded(order: CallView['order']): CallView['order'] {
  const complete = order !== null;
  const [landed, setLanded] = useState(complete);
  useEffect(() => {
    const timer = setTimeout(() => setLanded(complete), complete ? LANDING_MS : 0);
    return () => clearTimeout(timer);
  }, [complete]);
  return landed ? order : null;
}

/** The roll that has been called for, in the roster's place. */
export function CallBoard({ call }: { call: CallView }) {
  const { name, hardship, group, blind, asked, outcome } = call;
  const order = useOnceLanded(call.order);
  const count = (order ?? asked).length;
  const { rows, style } = inRows(count, MOST_IN_ONE_ROW);
  const die = count > 5 ? 'size-[2.4em]' : 'size-[3.4em]';
  const terms = [hardship, group && 'As a group', blind && 'Only the GM sees these dice'].filter(Boolean).join(' · ');
  const list = clsx('mt-3 grid justify-around gap-x-5 gap-y-1', rows === 1 && 'min-h-28');
  return (
    <section aria-label="Called roll" className="rise border-t-2 border-ember bg-panel px-12 pt-4 pb-6 type-8">
      <header aria-live="polite" className="flex items-baseline gap-6 px-6">
        <h2 className="font-serif type-16 leading-tight font-semibold whitespace-nowrap">{name}</h2>
        <p className="truncate type-9.5 text-muted">{terms}</p>
        {outcome && <p className="after-tumble ml-auto truncate font-serif type-13 italic">{outcome}</p>}
      </header>
      {order ? (
        <ol aria-label="Order of initiative" className={list} style={style}>
          {order.map((entry, place) => (
            <Placed key={place} entry={entry} place={place} die={die} />
          ))}
        </ol>
      ) : (
        <ul className={list} style={style}>
          {asked.map((each) => (
            <Asked key={each.traveller} asked={each} die={die} />
          ))}
        </ul>
      )}
    </section>
  );
}
