import { Supplies } from '@/components/ui/supplies';
import { useGm, useTable } from '@/lib/client/store';
import { Panel } from '../play/panel';
import { useDaylight } from '../use-daylight';
import { Animals } from './animals';
import { DayHeading } from './day-heading';
import { DaySteps } from './day-steps';
import { ModeControls } from './mode-controls';
import { Roster } from './roster';
import { Speed } from './speed';
import { StopCard } from './stop-card';
import { Warnings } from './warnings';

/** With feed there are three stores, and a second row of them would cover the speed. */
const THREE_ABREAST = 'grid-cols-3! gap-x-3! text-sm [&_li]:gap-x-0 [&_svg]:hidden [&_li]:grid-cols-1';

export function DayPanel() {
  const stop = useGm((gm) => gm.stop);
  const daylight = useDaylight();
  const feed = useTable((table) => table.supplies.feedDays !== null);
  return (
    <Panel
      label="The day"
      pinned={<Supplies className={`border-t border-line pt-2 ${feed ? THREE_ABREAST : ''}`} />}
      footer={<DaySteps />}
    >
      <div className="grid grid-cols-1 gap-x-6 @2xl:grid-cols-2 @2xl:grid-rows-[auto_1fr]">
        <div className="grid grid-cols-1 content-start gap-2.5">
          <DayHeading />
          <div aria-live="polite" className="empty:hidden">
            {stop && <StopCard key={stop.kind} stop={stop} />}
          </div>
          <ModeControls />
          <Warnings />
        </div>
        <div className="@2xl:row-span-2">
          <Roster />
          <Animals />
        </div>
        {daylight && <Speed />}
      </div>
    </Panel>
  );
}
