import { ChevronDown } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { timeOf } from '@/components/screen/situation';
import { Button } from '@/components/ui/button';
import { Countdowns, DateLine } from '@/components/ui/date';
import { WeatherIcon } from '@/components/ui/weather-icon';
import { useGm, useTable } from '@/lib/client/store';
import { WEATHERS } from '@/lib/terms/weather';
import { counted } from '@/lib/text/figures';
import { CallButton } from '../calls/call-buttons';
import { TimeDialog } from '../time/time-dialog';
import { DayMenu } from './day-menu';
import { WeatherDialog } from './weather-dialog';

export function DayHeading() {
  const day = useTable((table) => table.day);
  const { number, where, weather, daysLost } = day;
  const adrift = useGm((gm) => gm.party.believed !== null);
  const [timing, setTiming] = useState(false);
  const [choosing, setChoosing] = useState(false);

  // A new day starts at the top of the panel, wherever yesterday left it.
  const header = useRef<HTMLElement>(null);
  useEffect(() => {
    header.current!.scrollIntoView({ block: 'nearest' });
  }, [number]);

  return (
    <header ref={header} className="scroll-mt-3 grid grid-cols-[1fr_auto_auto] items-center gap-x-1.5">
      <h2 className="font-serif text-[clamp(1.75rem,10cqw,2.6rem)] leading-none font-semibold whitespace-nowrap">
        <button
          type="button"
          title="Calendar, clocks and movers"
          aria-haspopup="dialog"
          onClick={() => setTiming(true)}
          className="flex min-h-11 items-center gap-0.5 rounded-lg hover:text-ember"
        >
          Day {number}
          <ChevronDown aria-hidden className="size-4 shrink-0 text-muted" />
        </button>
      </h2>
      <Button className="px-3 leading-tight" onClick={() => setChoosing(true)}>
        <WeatherIcon weather={weather} />
        <span className="sr-only">Weather:</span> {WEATHERS[weather].name}
        <ChevronDown className="text-muted" />
      </Button>
      <DayMenu />
      <DateLine className="col-span-full -mb-2 pt-1 font-serif text-lg" />
      <div className="col-span-full flex items-start gap-2">
        <p className="min-w-0 flex-1 pt-2.5 wrap-anywhere text-muted">
          {timeOf(day)} {where}
          {daysLost !== null && (
            <b className="font-semibold text-ember"> · lost{daysLost > 0 && ` for ${counted(daysLost, 'day')}`}</b>
          )}
          {adrift && <b className="font-semibold text-ember"> · or so they think: they have drifted</b>}
        </p>
        <CallButton look="quiet" className="-mr-2 -mb-2.5 shrink-0 px-2 text-sm" />
      </div>
      <Countdowns most={2} className="col-span-full min-w-0 pt-1 text-sm text-muted" />
      {timing && <TimeDialog onClose={() => setTiming(false)} />}
      {choosing && <WeatherDialog onClose={() => setChoosing(false)} />}
    </header>
  );
}
