import { useState } from 'react';
import { useRoster } from '@/components/ui/roster';
import { Supplies } from '@/components/ui/supplies';
import { useGm, useTable } from '@/lib/client/store';
import { CallCard } from '../calls/call-card';
import { PartySwitcher } from '../parties/party-switcher';
import { RegroupButtons } from '../parties/regroup-buttons';
import { Panel } from '../play/panel';
import { InviteDialog } from '../shell/invite-dialog';
import { useDaylight } from '../use-daylight';
import { Animals } from './animals';
import { DayHeading } from './day-heading';
import { DaySteps } from './day-steps';
import { FirstSteps } from './first-steps';
import { ModeControls } from './mode-controls';
import { WaitingDice } from './real-dice';
import { Roster } from './roster';
import { BoundFor, TakeEntrance } from '../maps/entrances';
import { Speed } from './speed';
import { StopCard } from './stop-card';
import { Vessels } from './vessels';
import { Warnings } from './warnings';

/** With feed there are three stores, and a second row of them would cover the speed. */
const THREE_ABREAST = 'grid-cols-3! gap-x-3! text-sm [&>li>:first-child]:hidden';

export function DayPanel() {
  const stop = useGm((gm) => gm.stop);
  const daylight = useDaylight();
  // Held here, so that the code stays up after the first player has joined.
  const [inviting, setInviting] = useState(false);
  const nobody = useRoster().length === 0;
  const feed = useTable((table) => table.supplies.feedDays !== null);
  return (
    <Panel
      label="The day"
      pinned={<Supplies className={`border-t border-line pt-2 ${feed ? THREE_ABREAST : ''}`} />}
      footer={nobody && !stop ? <FirstSteps onInvite={() => setInviting(true)} /> : <DaySteps />}
    >
      <div className="grid grid-cols-1 gap-x-6 @2xl:grid-cols-2 @2xl:grid-rows-[auto_1fr]">
        <div className="grid grid-cols-1 content-start gap-2.5">
          <PartySwitcher />
          <DayHeading />
          <div aria-live="polite" className="empty:absolute">
            {stop && stop.kind !== 'saves' && <StopCard key={stop.kind} stop={stop} />}
          </div>
          <RegroupButtons />
          <TakeEntrance />
          <BoundFor />
          <CallCard />
          <ModeControls />
          {!stop && <Warnings />}
          <WaitingDice />
        </div>
        <div className="@2xl:row-span-2">
          <Vessels />
          <Roster />
          <Animals />
        </div>
        <div className="pb-2">
          {daylight && <Speed />}
          {/* At a stop, the card and the travellers come first. */}
          {stop && <Warnings />}
        </div>
      </div>
      {inviting && <InviteDialog onClose={() => setInviting(false)} />}
    </Panel>
  );
}
