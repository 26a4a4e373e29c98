import { Footprints, Trash2 } from 'lucide-react';
import { Trips } from '@/components/trips/trips';
import { Button } from '@/components/ui/button';
import { isLiving, useRoster } from '@/components/ui/roster';
import { send } from '@/lib/client/connection';
import { useTable } from '@/lib/client/store';
import { counted, listed } from '@/lib/text/figures';
import { Panel } from '../play/panel';
import { SetOutButton } from './party-menu';
import { PartySwitcher } from './party-switcher';

/** Takes the place of the day while the GM is looking at home. */
export function HomePanel() {
  const where = useTable((table) => table.day.where);
  const posted = useTable((table) => table.parties!.trips.length > 0);
  const names = useRoster()
    .filter(isLiving)
    .map(({ name }) => name);
  return (
    <Panel label="Home" pinned={null} footer={<SetOutButton look={posted ? undefined : 'primary'} />}>
      <div className="grid grid-cols-1 gap-2.5">
        <PartySwitcher />
        <h2 className="font-serif text-3xl font-semibold wrap-anywhere">Home {where}</h2>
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
                aria-label={`Take down ${name}`}
                onClick={() => send({ type: 'trip.remove', trip })}
              >
                <Trash2 />
              </Button>
            </>
          )}
        </Trips>
      </div>
    </Panel>
  );
}
