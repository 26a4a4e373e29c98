import { ChevronDown, Footprints, Package, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { Trips } from '@/components/trips/trips';
import { Button } from '@/components/ui/button';
import { DateLine } from '@/components/ui/date';
import { isLiving, useRoster } from '@/components/ui/roster';
import { send } from '@/lib/client/connection';
import { useGm, useTable } from '@/lib/client/store';
import { counted, listed } from '@/lib/text/figures';
import { StopCard } from '../day/stop-card';
import { Panel } from '../play/panel';
import { TimeDialog } from '../time/time-dialog';
import { NewPartyDialog } from './new-party-dialog';
import { SetOutButton } from './party-menu';
import { PartySwitcher } from './party-switcher';

/** Takes the place of the day while the GM is looking at home. */
export function HomePanel() {
  const where = useTable((table) => table.day.where);
  const today = useTable((table) => table.day.number);
  const trips = useTable((table) => table.parties!.trips);
  const posted = trips.length > 0;
  const stop = useGm((gm) => gm.stop);
  const turn = useGm((gm) => gm.turn);
  const [timing, setTiming] = useState(false);
  const [packing, setPacking] = useState<string | null>(null);
  const packed = trips.find(({ id }) => id === packing);
  const names = useRoster()
    .filter(isLiving)
    .map(({ name }) => name);
  return (
    <Panel label="Home" pinned={null} footer={<SetOutButton look={posted ? undefined : 'primary'} />}>
      <div className="grid grid-cols-1 gap-2.5">
        <PartySwitcher />
        <h2 className="font-serif text-3xl font-semibold wrap-anywhere">Home {where}</h2>
        <div className="flex flex-wrap items-center gap-x-3">
          <Button aria-haspopup="dialog" title="Calendar, clocks and movers" onClick={() => setTiming(true)}>
            Day {today} <ChevronDown className="text-muted" />
          </Button>
          <DateLine className="font-serif text-lg" />
        </div>
        {stop && (
          <>
            <StopCard stop={stop} />
            <Button onClick={() => send({ type: 'day.resolve', turn })}>Go on</Button>
          </>
        )}
        <p className="wrap-anywhere text-muted">
          {names.length > 0 ? `${counted(names.length, 'character')} at home: ${listed(names)}.` : 'Nobody is at home.'}
        </p>
        <Trips none="Players at home can post trips from the map on their phones. None is posted now.">
          {({ id: trip, name }) => (
            <>
              <Button look="primary" className="flex-auto" onClick={() => send({ type: 'trip.set-out', trip })}>
                <Footprints /> Set out
              </Button>
              <Button
                look="quiet"
                className="order-last"
                title="Choose who goes and what they take"
                aria-label={`Pack for ${name}`}
                onClick={() => setPacking(trip)}
              >
                <Package />
              </Button>
              <Button
                look="quiet"
                className="order-last"
                aria-label={`Take down ${name}`}
                onClick={() => send({ type: 'trip.remove', trip })}
              >
                <Trash2 />
              </Button>
            </>
          )}
        </Trips>
      </div>
      {timing && <TimeDialog onClose={() => setTiming(false)} />}
      {packed && <NewPartyDialog trip={packed} onClose={() => setPacking(null)} />}
    </Panel>
  );
}
