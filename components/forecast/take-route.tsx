import { Route } from 'lucide-react';
import { PostTrip } from '@/components/trips/post-trip';
import { Button } from '@/components/ui/button';
import { useAtHome } from '@/components/ui/parties';
import { Problem } from '@/components/ui/problem';
import { isPresent } from '@/components/ui/roster';
import { useCommand } from '@/components/ui/use-command';
import { useTableState } from '@/lib/client/store';
import type { RouteForecast } from '@/lib/protocol/forecast';
import type { WhatIf } from '@/lib/travel/what-if';

interface Props {
  forecast: RouteForecast;
  whatIf: WhatIf;
  /** A newer forecast is on its way. */
  stale: boolean;
  onDone: () => void;
}

/** The GM takes a route, and a player proposes one, or at home posts it as a trip. */
export function TakeRoute({ forecast, whatIf, stale, onDone }: Props) {
  const { route: via, merits } = forecast;
  const onward = forecast.onward.map(({ map, route, start }) => ({ map: map.id, hex: route.at(-1) ?? start }));
  const entrance = forecast.onward[0]?.by;
  const gm = useTableState(({ as }) => as === 'gm');
  const passing = useTableState(({ view }) => view!.table.day.mode === 'pass');
  const proposer = useTableState(({ view }) =>
    Object.keys(view!.mine ?? {}).find((id) => isPresent(view!.table.roster[id]!)),
  );
  const { run, pending, refusal } = useCommand(onDone);
  if (useAtHome()) {
    const posted = merits.includes('planned');
    return (
      <div className="bg-panel max-lg:dock lg:grid lg:gap-1 lg:self-end">
        <p className="text-sm text-muted">
          This counts only those who would go, with their share of the home’s stores.{' '}
          {entrance && `A trip is posted as far as ${entrance}.`}
        </p>
        {proposer && !posted && via.length > 0 && (
          <PostTrip traveller={proposer} via={via} disabled={stale} onDone={onDone} />
        )}
      </div>
    );
  }
  const supposed = whatIf.pace !== undefined || !!whatIf.roles?.length || !!whatIf.mounts?.length;
  const taken = merits.includes('planned') && (gm ? passing && !supposed : whatIf.pace === undefined);
  if (!gm && entrance && via.length === 0)
    return <p className="grid min-h-11 place-content-center self-end text-muted">Ask the GM to take {entrance}.</p>;
  if (taken || (!gm && !proposer)) {
    return (
      <p className="grid min-h-11 place-content-center self-end text-muted">
        {taken ? 'The party is on this route.' : 'Anyone with the party can propose this route.'}
      </p>
    );
  }

  return (
    <div className="bg-panel max-lg:dock lg:grid lg:gap-1 lg:self-end">
      <Problem>{refusal}</Problem>
      {supposed && (
        <p className="text-sm text-muted">
          {gm ? 'Taking it also makes your what-if changes.' : 'Only the route and the pace are proposed.'}
        </p>
      )}
      <Button
        look="primary"
        disabled={pending || stale}
        onClick={() =>
          run(
            gm
              ? { type: 'route.take', via, onward, whatIf }
              : { type: 'route.propose', traveller: proposer!, via, pace: whatIf.pace ?? null },
          )
        }
      >
        <Route /> {gm ? 'Take this route' : entrance ? `Propose the way to ${entrance}` : 'Propose this route'}
      </Button>
    </div>
  );
}
