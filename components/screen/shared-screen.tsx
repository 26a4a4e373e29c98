'use client';

import clsx from 'clsx';
import { ProposalList } from '@/components/proposals/proposal-list';
import { ScreenReveal } from '@/components/reveal/screen-reveal';
import { Countdowns, DateLine } from '@/components/ui/date';
import { Compass } from '@/components/sights/compass';
import { Glyph } from '@/components/ui/glyph';
import { useAtHome } from '@/components/ui/parties';
import { QrCode } from '@/components/ui/qr-code';
import { Supplies } from '@/components/ui/supplies';
import { WeatherIcon } from '@/components/ui/weather-icon';
import { useTable, useTableState } from '@/lib/client/store';
import { slowestName, working } from '@/lib/narration/rate-working';
import type { DaySummary } from '@/lib/protocol/journal';
import { WEATHERS, type WeatherId } from '@/lib/terms/weather';
import { AtHome } from './at-home';
import { CallBoard } from './call-board';
import { Caption, Previously } from './caption';
import { JourneysEnd } from './journeys-end';
import { PLATE } from './plate';
import styles from './playout.module.css';
import { Results } from './results';
import { RosterStrip } from './roster-strip';
import { ScreenMap } from './screen-map';
import { situationOf, timeOf, type Situation } from './situation';
import { Sky } from './sky';
import { usePlayout } from './use-playout';
import { useTale } from './use-tale';

function DayHeading({ number, weather }: { number: number; weather: WeatherId }) {
  return (
    <>
      <p className="font-serif type-30 leading-[1.1] font-medium whitespace-nowrap">Day {number}</p>
      <p className="flex items-center gap-3 type-11 leading-tight font-semibold whitespace-nowrap">
        <WeatherIcon weather={weather} /> {WEATHERS[weather].name}
      </p>
    </>
  );
}

function DayColumn({ ended }: { ended: DaySummary | null }) {
  const day = useTable((table) => table.day);
  const crowded = useTable(({ supplies, time }) => supplies.feedDays !== null || !!time.date || !!time.clocks);
  return (
    <>
      <div key={day.number} className="relative">
        <div className={clsx(ended && styles.dawning)}>
          <DayHeading {...day} />
          <p className="type-9 text-muted">{timeOf(day)}</p>
          <DateLine className="w-96 type-8 leading-tight" />
          <Countdowns most={2} className="mt-2 w-96 type-8 leading-tight text-muted" />
        </div>
        {ended && (
          <div aria-hidden className={clsx('absolute inset-0', styles.ended)}>
            <DayHeading number={ended.day} weather={ended.weather} />
          </div>
        )}
      </div>
      <Supplies stacked className={clsx('w-84', crowded ? 'mt-5 type-8' : 'mt-12 type-9.5')} />
    </>
  );
}

function Speed() {
  const rate = useTable((table) => table.rate);
  if (!rate) return null;
  return (
    <p className={clsx('text-right type-8 leading-tight', PLATE)}>
      {working(rate)}
      {rate.slowest && <span className="text-muted">, slowest:&nbsp;{slowestName(rate)}</span>}
    </p>
  );
}

function LastReveal() {
  const last = useTable((table) => table.lastReveal);
  if (!last) return null;
  return (
    <p className={clsx('flex max-w-[min(100%,22em)] items-center gap-3 type-8', PLATE)}>
      <Glyph name={last.glyph} className="size-11 text-ember" />
      <span className="whitespace-nowrap text-muted">Day {last.day}</span>{' '}
      <span className="truncate font-serif type-9 font-medium">{last.name}</span>
    </p>
  );
}

function Banner({ glyph, title, detail, urgent }: Situation) {
  return (
    <p className={clsx('rise flex items-center gap-4 type-8 leading-tight', PLATE)}>
      <Glyph name={glyph} className={urgent ? 'tumble size-24 text-ember' : 'size-20'} />
      <span>
        <b className={clsx('block font-serif leading-[1.1] font-semibold', urgent ? 'type-17 text-ember' : 'type-13')}>
          {title}
        </b>{' '}
        {detail}
      </span>
    </p>
  );
}

function Invitation() {
  const { code, locked } = useTable((table) => table.room);
  const address = useTableState((state) => state.address);
  if (locked) return null;
  return (
    <div className={clsx('flex shrink-0 items-center gap-5 type-8', PLATE)}>
      <QrCode text={`${address}/r/${code}`} className="size-40" />
      <p className="leading-tight text-muted">
        Join <b className="block type-12 tracking-wider text-text">{code}</b>{' '}
        <span className="block max-w-90 wrap-anywhere">{address.replace(/^https?:\/\//, '')}</span>
      </p>
    </div>
  );
}

/** What the whole table looks at. It fills its parent, of any size, and needs no input. */
export function SharedScreen({ recap }: { recap?: boolean }) {
  const reveal = useTable((table) => table.reveal);
  const situation = situationOf(useTable((table) => table.day));
  const call = useTable((table) => table.call);
  const proposals = useTable((table) => table.proposals);
  const sights = useTable((table) => table.sights);
  const atHome = useAtHome();
  const ended = usePlayout();
  const voting = !reveal && !call && proposals;
  const tale = useTale();
  const hidden = tale !== null || (reveal !== null && reveal.stage !== 'sign');
  return (
    <div className="[container-type:size] size-full overflow-hidden bg-table text-text">
      <div className="television flex size-full flex-col">
        <div className="relative min-h-0 flex-1">
          <div inert={hidden} className="isolate flex size-full flex-col">
            <div className="relative flex min-h-0 flex-1 overflow-hidden">
              {!sights && <ScreenMap headed={situation !== null} />}
              <Sky ended={ended} />
              {/* It is opaque as far as the stores reach, since a far destination's flag can fall behind them. */}
              <div className="relative w-126 shrink-0 bg-linear-to-r from-table from-82% pt-9 pl-18">
                {atHome ? <AtHome /> : <DayColumn ended={ended} />}
              </div>
              <div className="relative flex min-w-0 flex-1 flex-col justify-between pt-9 pr-12 pb-6">
                <div className="-ml-10 flex items-start justify-between gap-6">
                  <div role="status" className="shrink-0">
                    {situation && <Banner key={situation.title} {...situation} />}
                  </div>
                  <div className="grid min-w-0 grid-cols-1 justify-items-end gap-4">
                    {!atHome && <Speed />}
                    <LastReveal />
                  </div>
                </div>
                {sights && <Compass sights={sights} className="my-3 -ml-10 min-h-0 flex-1" />}
                {!reveal && !voting && (
                  <div
                    className={clsx(
                      '-ml-10 flex items-end gap-6 transition-opacity duration-150',
                      ended && 'opacity-0',
                    )}
                  >
                    {recap ? <Previously /> : <Caption />}
                    <Invitation />
                  </div>
                )}
              </div>
            </div>
            {voting && (
              <section aria-label="Proposals" className="px-12 py-4 type-8">
                <ProposalList proposals={voting} abreast />
              </section>
            )}
            {!call && !voting && <RosterStrip />}
            {ended && <Results key={ended.day} ended={ended} />}
          </div>
          <div aria-live="polite">
            {reveal && <ScreenReveal reveal={reveal} />}
            {tale && <JourneysEnd tale={tale} />}
          </div>
        </div>
        {call && <CallBoard key={call.token} call={call} />}
      </div>
    </div>
  );
}
