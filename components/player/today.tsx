import clsx from 'clsx';
import { ArrowDown, ArrowRight } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { waitingIn } from '@/components/calls/call-words';
import { useRecap } from '@/components/journal/use-recap';
import { situationOf, timeOf } from '@/components/screen/situation';
import { Button } from '@/components/ui/button';
import { Countdowns, DateLine } from '@/components/ui/date';
import { Glyph } from '@/components/ui/glyph';
import { PaperCard } from '@/components/ui/paper-card';
import { Supplies } from '@/components/ui/supplies';
import { useMine, useTable } from '@/lib/client/store';
import { slowestName, working } from '@/lib/narration/rate-working';
import type { TravellerView } from '@/lib/protocol/traveller-view';
import { counted } from '@/lib/text/figures';
import { DayLines } from './day-lines';
import { Duty } from './duty';
import { Exhaustion } from './exhaustion';
import { Ballot, Called, Later, PhoneReveal, RecapCard, StoresDialog } from './later';
import { NightWatch } from './night-watch';
import { PaceProposal } from './pace-proposal';
import { Yesterday } from './yesterday';

function Part({ title, action, children }: { title: string; action?: ReactNode; children: ReactNode }) {
  return (
    <section className="mt-1 grid grid-cols-1 gap-1.5 border-t border-line pt-3.5">
      <div className="flex items-center justify-between">
        <h2 className="capitals text-muted">{title}</h2>
        {action}
      </div>
      {children}
    </section>
  );
}

/** What this phone's travellers alone have been told. */
function Clues() {
  const today = useTable((table) => table.day.number);
  const mine = Object.values(useMine((mine) => mine));
  return mine.flatMap(({ id, sheet, clues }) =>
    clues.map(({ day, text }, place) => (
      <PaperCard
        key={`${id} ${clues.length - place}`}
        aside={
          <span className="text-sm">
            {[mine.length > 1 && sheet.name, day < today && 'Yesterday'].filter(Boolean).join(' · ')}
          </span>
        }
      >
        <p
          dir="auto"
          role={place === 0 ? 'alert' : undefined}
          className={clsx(
            'font-serif leading-snug font-medium wrap-anywhere whitespace-pre-line italic',
            day < today || place > 0 ? 'text-lg' : 'text-[23px]',
          )}
        >
          {text}
        </p>
        {place === 0 && <p className="mt-2 text-[15px] text-ink-muted">Tell the table in your own words.</p>}
      </PaperCard>
    )),
  );
}

function TheMarch({ traveller }: { traveller: string }) {
  const day = useTable((table) => table.day);
  const rate = useTable((table) => table.rate);
  const pace = useTable((table) => table.rules.paces[day.paceNow ?? '']);
  return (
    <Part title={`${timeOf(day)} ${day.where}`}>
      <DateLine />
      <Countdowns className="text-muted" />
      {rate ? (
        <p>
          {working(rate)}
          {rate.slowest && <span className="text-muted">, slowest:&nbsp;{slowestName(rate)}</span>}
        </p>
      ) : (
        <p className="text-muted">
          {day.mode === 'camp' ? 'The party stays put.' : 'Your speed depends on ground not yet seen.'}
        </p>
      )}
      {rate && pace?.effect && (
        <p className="text-muted">
          {pace.name} pace. {pace.effect}
        </p>
      )}
      <PaceProposal traveller={traveller} />
    </Part>
  );
}

export function Today({ traveller, onSwitch }: { traveller: TravellerView; onSwitch: (id: string) => void }) {
  const { day, call, reveal, yesterday, log, roster, supplies, rules } = useTable((table) => table);
  const proposals = useTable((table) => table.proposals);
  const mine = useMine((mine) => mine);
  const [storesOpen, setStoresOpen] = useState(false);
  const closeRecap = useRecap();
  const ballot = useRef<HTMLDivElement>(null);
  const situation = situationOf(day);
  const called = waitingIn(call).flatMap((asked) => mine[asked.traveller] ?? []);
  const toRoll = called.length > 0 ? called : Object.values(mine).filter(({ id }) => roster[id]?.status === 'waiting');
  const next = toRoll.includes(traveller) ? undefined : toRoll[0];
  const storesLabel = rules.roles[traveller.role ?? '']?.keepsStores ? 'Stores and rations' : 'Cast a spell';
  const outcomes = log.filter(({ about, topic }) => about === traveller.id || topic === 'entry.found');
  const nextButton = next && (
    <Button look="primary" className="min-h-13 text-[17px]" onClick={() => onSwitch(next.id)}>
      <span className="truncate">Next: {next.sheet.name}</span> <ArrowRight />
    </Button>
  );

  return (
    <div className="grid grid-cols-1 gap-3">
      <p aria-live="assertive" className="sr-only">
        {call && called.length > 0 && `Roll now: ${call.name}`}
      </p>
      <p aria-live="polite" className="sr-only">
        {proposals && `Proposals to vote on: ${proposals.length}`}
      </p>
      {call && (
        <Later>
          <Called key={call.token} call={call} traveller={traveller.id} />
        </Later>
      )}
      {called.length > 0 && nextButton}
      <div aria-live="polite" className="empty:absolute">
        {reveal && (
          <Later>
            <PhoneReveal reveal={reveal} traveller={traveller.id} />
          </Later>
        )}
      </div>
      {situation && !reveal && (
        <div role="status" className="rise flex flex-wrap items-center gap-2.5 rounded-xl border border-line px-3 py-2">
          <Glyph name={situation.glyph} className={clsx('size-8', situation.urgent && 'text-ember')} />
          <p className="flex-1 text-[15px] leading-tight text-muted">
            <b
              className={clsx(
                'block font-serif text-xl leading-tight font-semibold',
                situation.urgent ? 'text-ember' : 'text-text',
              )}
            >
              {situation.title}
            </b>{' '}
            {situation.detail}
          </p>
          {day.waiting === 'shortfall' && (
            <Button look="primary" className="w-full" onClick={() => setStoresOpen(true)}>
              {storesLabel}
            </Button>
          )}
        </div>
      )}
      {closeRecap && (
        <Later quietly>
          <RecapCard className="max-h-[max(40dvh,15rem)]" onClose={closeRecap} />
        </Later>
      )}
      <div aria-live="polite" className="empty:absolute">
        {yesterday && day.time === 'dawn' && !reveal && !closeRecap && (
          <Yesterday key={yesterday.day} summary={yesterday} traveller={traveller} />
        )}
      </div>
      {/* The dice pad or the list of roles fills a small screen, so the ballot under it needs a pointer. */}
      {proposals && (toRoll.includes(traveller) || !traveller.role) && (
        <Button className="justify-between" onClick={() => ballot.current!.scrollIntoView({ block: 'nearest' })}>
          {counted(proposals.length, 'proposal')} to vote on <ArrowDown className="text-ember" />
        </Button>
      )}
      {/* There is one Roll button at a time, and a call comes first. */}
      {called.includes(traveller) ? (
        <Clues />
      ) : (
        <Duty traveller={traveller}>
          <Clues />
        </Duty>
      )}
      {outcomes.length > 0 && <DayLines lines={outcomes} traveller={traveller.id} />}
      {called.length === 0 && nextButton}
      {proposals && (
        <div ref={ballot} className="scroll-mb-4">
          <Part title="Proposals">
            <Later>
              <Ballot proposals={proposals} traveller={traveller.id} />
            </Later>
          </Part>
        </div>
      )}
      <Part
        title="Stores"
        action={
          <Button look="quiet" className="-my-3 -mr-2 px-2 text-[15px]" onClick={() => setStoresOpen(true)}>
            {storesLabel}
          </Button>
        }
      >
        <Supplies />
        {supplies.freshFood > 0 && <p className="text-muted">Fresh food for {supplies.freshFood}, until dusk.</p>}
        {supplies.foundWater > 0 && (
          <p className="text-muted">{supplies.foundWater} gal of water, on top of the stores.</p>
        )}
      </Part>
      <Part title="My exhaustion">
        <Exhaustion traveller={traveller} />
      </Part>
      <TheMarch traveller={traveller.id} />
      {rules.nightChecks && (
        <Part title="Night watch">
          <NightWatch traveller={traveller.id} />
        </Part>
      )}
      {log.length > outcomes.length && (
        <Part title="Today so far">
          <DayLines lines={log.filter((line) => !outcomes.includes(line))} traveller={traveller.id} />
        </Part>
      )}
      {toRoll.length === 0 && traveller.role && !reveal && !proposals && !situation?.urgent && (
        <p className="pt-2 text-center font-serif text-lg text-muted italic">Nothing more to do. Eyes on the table.</p>
      )}
      {storesOpen && (
        <Later>
          <StoresDialog onClose={() => setStoresOpen(false)} />
        </Later>
      )}
    </div>
  );
}
