import { Route } from 'lucide-react';
import { Button } from '@/components/ui/button';
import { Problem } from '@/components/ui/problem';
import { useCommand } from '@/components/ui/use-command';
import { useTableState } from '@/lib/client/store';
import type { RouteForecast } from '@/lib/protocol/forecast';

interface Props {
  forecast: RouteForecast;
  /** A newer forecast is on its way. */
  stale: boolean;
  onDone: () => void;
}

/** The GM takes a route, and the Navigator proposes one. */
export function TakeRoute({ forecast: { route, merits }, stale, onDone }: Props) {
  const party = useTableState(({ view }) => view!.gm?.party);
  const navigator = useTableState(({ view }) =>
    Object.values(view!.mine ?? {}).find(({ role }) => role === 'navigator'),
  );
  const { run, pending, refusal } = useCommand(onDone);
  const planned = merits.includes('planned');
  if (planned || (!party && !navigator)) {
    return (
      <p className="grid min-h-11 place-content-center self-end text-muted">
        {planned ? 'The party is on this route.' : 'The Navigator can propose this route.'}
      </p>
    );
  }

  // A route is kept where the party believes it to be.
  const drift = party ? party.hex - (party.believed ?? party.hex) : 0;
  const via = route.map((hex) => hex - drift);
  return (
    <div className="bg-panel max-lg:dock lg:grid lg:gap-1 lg:self-end">
      <Problem>{refusal}</Problem>
      <Button
        look="primary"
        disabled={pending || stale}
        onClick={() =>
          run(party ? { type: 'route.set', via } : { type: 'route.propose', traveller: navigator!.id, via })
        }
      >
        <Route /> {party ? 'Take this route' : 'Propose this route'}
      </Button>
    </div>
  );
}
