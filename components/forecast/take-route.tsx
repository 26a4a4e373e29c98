import { Route } from 'lucide-react';
import { Button } from '@/components/ui/button';
import { Problem } from '@/components/ui/problem';
import { useCommand } from '@/components/ui/use-command';
import { useTableState } from '@/lib/client/store';
import type { RouteForecast } from '@/lib/protocol/forecast';
import { proposesRoutes } from '@/lib/protocol/rules-view';
import type { WhatIf } from '@/lib/travel/what-if';

interface Props {
  forecast: RouteForecast;
  whatIf: WhatIf;
  /** A newer forecast is on its way. */
  stale: boolean;
  onDone: () => void;
}

/** The GM takes a route, and the Navigator proposes one. */
export function TakeRoute({ forecast: { route: via, merits }, whatIf, stale, onDone }: Props) {
  const gm = useTableState(({ as }) => as === 'gm');
  const passing = useTableState(({ view }) => view!.table.day.mode === 'pass');
  const navigator = useTableState(({ view }) =>
    Object.values(view!.mine ?? {}).find(({ role }) => proposesRoutes(view!.table.rules, role)),
  );
  const { run, pending, refusal } = useCommand(onDone);
  const supposed = whatIf.pace !== undefined || !!whatIf.roles?.length || !!whatIf.mounts?.length;
  const taken = merits.includes('planned') && (!gm || (passing && !supposed));
  if (taken || (!gm && !navigator)) {
    return (
      <p className="grid min-h-11 place-content-center self-end text-muted">
        {taken ? 'The party is on this route.' : 'The Navigator can propose this route.'}
      </p>
    );
  }

  return (
    <div className="bg-panel max-lg:dock lg:grid lg:gap-1 lg:self-end">
      <Problem>{refusal}</Problem>
      {supposed && (
        <p className="text-sm text-muted">
          {gm ? 'Taking it also makes your what-if changes.' : 'Only the route is proposed. Tell the GM your changes.'}
        </p>
      )}
      <Button
        look="primary"
        disabled={pending || stale}
        onClick={() =>
          run(gm ? { type: 'route.take', via, whatIf } : { type: 'route.propose', traveller: navigator!.id, via })
        }
      >
        <Route /> {gm ? 'Take this route' : 'Propose this route'}
      </Button>
    </div>
  );
}
