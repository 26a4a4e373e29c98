import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { DateLine } from '@/components/ui/date';
import { Dialog } from '@/components/ui/dialog';
import { Form } from '@/components/ui/form';
import { NumberField } from '@/components/ui/number-field';
import { useAtHome } from '@/components/ui/parties';
import { Problem } from '@/components/ui/problem';
import { useCommand } from '@/components/ui/use-command';
import { useGm, useTable } from '@/lib/client/store';
import { numberOf } from '@/lib/hex/numbers';
import { LIMITS } from '@/lib/input/limits';
import { countdown, nextDue } from '@/lib/terms/clocks';
import { hexOn } from '@/lib/terms/movers';
import { counted } from '@/lib/text/figures';
import type { Mover } from '@/lib/travel/records/time';
import { CalendarForm } from './calendar-form';
import { ClockForm } from './clock-form';
import { MoverForm } from './mover-form';
import { useMovers } from './use-movers';

function Part({ title, action, children }: { title: string; action?: ReactNode; children: ReactNode }) {
  return (
    <section aria-label={title} className="grid grid-cols-1 border-t border-line pt-1 pb-3">
      <div className="flex min-h-11 items-center justify-between">
        <h3 className="capitals text-muted">{title}</h3>
        {action}
      </div>
      {children}
    </section>
  );
}

const Add = ({ what, onClick }: { what: string; onClick: () => void }) => (
  <Button look="quiet" className="-mr-2 px-2" onClick={onClick}>
    <Plus /> Add a {what}
  </Button>
);

const Row = ({ name, detail, onClick }: { name: string; detail: string; onClick: () => void }) => (
  <button
    type="button"
    onClick={onClick}
    className="-mx-2 flex min-h-11 flex-wrap items-center justify-between gap-x-3 rounded-lg px-2 text-left hover:bg-raised"
  >
    <b className="font-semibold wrap-anywhere">{name}</b> <span className="text-sm text-muted">{detail}</span>
  </button>
);

function LetDaysPass({ onDone }: { onDone: () => void }) {
  const turn = useGm((gm) => gm.turn);
  const inSettlement = useTable((table) => table.day.inSettlement);
  const atHome = useAtHome();
  const [days, setDays] = useState(7);
  const { run, pending, refusal } = useCommand(onDone);
  if (!inSettlement && !atHome)
    return <p className="text-muted">In a settlement, days or weeks can go by in one step.</p>;
  return (
    <Form onSubmit={() => run({ type: 'days.pass', turn, days })}>
      <div className="flex items-end gap-2">
        <NumberField
          label="Days"
          className="flex-1"
          min={1}
          max={LIMITS.daysPassing}
          step={1}
          value={days}
          onChange={setDays}
        />
        <Button type="submit" disabled={pending}>
          Let them pass
        </Button>
      </div>
      <p className="text-sm text-muted">
        {atHome
          ? 'Everyone at home rests until the new date, and uses no stores. A clock or a mover cuts the wait short.'
          : 'The party rests, and uses no stores. A clock or a mover cuts the stay short.'}
      </p>
      <Problem>{refusal}</Problem>
    </Form>
  );
}

/** With no id, `onOpen` is for a new mover. */
function Movers({ onOpen }: { onOpen: (id?: string) => void }) {
  const { number: today, hours } = useTable((table) => table.day);
  const hexMiles = useTable((table) => table.rules.hexMiles);
  const frame = useTable((table) => table.frame);
  const first = useGm((gm) => gm.firstNumber);
  const movers = Object.entries(useMovers()).sort(([, a], [, b]) => a.name.localeCompare(b.name));

  function whereIs(mover: Mover): string {
    const hex = hexOn(mover, hexMiles, today, hours);
    if (hex !== null) return `in hex ${numberOf(frame, first, hex)}`;
    return mover.start > today ? `sets out ${countdown(mover.start - today)}` : 'has left the map';
  }

  return (
    <Part title="Movers" action={<Add what="mover" onClick={() => onOpen()} />}>
      {movers.length === 0 && <p className="text-muted">A warband, a caravan or a dragon follows its own route.</p>}
      {movers.map(([id, mover]) => (
        <Row key={id} name={mover.name} detail={whereIs(mover)} onClick={() => onOpen(id)} />
      ))}
    </Part>
  );
}

/** The movers of the map that is open on the Map tab. */
export function MoversDialog({ onClose }: { onClose: () => void }) {
  const [open, setOpen] = useState<{ id: string | undefined } | null>(null);
  if (open) return <MoverForm id={open.id} onClose={() => setOpen(null)} />;
  return (
    <Dialog title="On this map" onClose={onClose}>
      <Movers onOpen={(id) => setOpen({ id })} />
    </Dialog>
  );
}

/** The calendar, the clocks and the movers. */
export function TimeDialog({ onClose }: { onClose: () => void }) {
  const today = useTable((table) => table.day.number);
  const { season } = useTable((table) => table.rules);
  const calendar = useGm((gm) => gm.calendar);
  const clocks = Object.entries(useGm((gm) => gm.clocks))
    .map(([id, clock]) => ({ id, ...clock, due: nextDue(clock, today) }))
    .sort((a, b) => (a.due ?? Number.MAX_VALUE) - (b.due ?? Number.MAX_VALUE));
  const [open, setOpen] = useState<{ form: 'calendar' | 'clock' | 'mover'; id?: string } | null>(null);

  const back = () => setOpen(null);
  if (open?.form === 'calendar') return <CalendarForm onClose={back} />;
  if (open?.form === 'clock') return <ClockForm id={open.id} onClose={back} />;
  if (open?.form === 'mover') return <MoverForm id={open.id} onClose={back} />;

  return (
    <Dialog title="Time" onClose={onClose}>
      <div className="flex items-center justify-between gap-3 pb-3">
        <div className="min-w-0">
          <DateLine className="font-serif text-xl font-semibold" />
          <p className="text-muted">
            Day {today}, in {season}
          </p>
        </div>
        <Button className="shrink-0" onClick={() => setOpen({ form: 'calendar' })}>
          {calendar ? 'Change' : 'Choose a calendar'}
        </Button>
      </div>
      <Part title="Clocks" action={<Add what="clock" onClick={() => setOpen({ form: 'clock' })} />}>
        {clocks.length === 0 && <p className="text-muted">A clock counts down to a day, in public or in secret.</p>}
        {clocks.map(({ id, name, due, every, secret }) => (
          <Row
            key={id}
            name={name}
            detail={[
              due === null ? 'past' : countdown(due - today),
              every && `every ${counted(every, 'day')}`,
              secret && 'secret',
            ]
              .filter(Boolean)
              .join(' · ')}
            onClick={() => setOpen({ form: 'clock', id })}
          />
        ))}
      </Part>
      <Movers onOpen={(id) => setOpen({ form: 'mover', ...(id && { id }) })} />
      <Part title="Let days pass">
        <LetDaysPass onDone={onClose} />
      </Part>
    </Dialog>
  );
}
