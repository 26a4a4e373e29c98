import { Check } from 'lucide-react';
import { Button } from '@/components/ui/button';
import { send } from '@/lib/client/connection';
import { useGm, useTable } from '@/lib/client/store';
import { counted } from '@/lib/text/figures';
import type { Tool } from './play-map';

/** A proposed route to answer, or else what a tap on the map would do. */
export function RouteAdvice({ tool }: { tool: Tool }) {
  const proposal = useTable((table) => table.party.proposal);
  const proposer = useTable((table) => proposal && table.roster[proposal.traveller]?.name);
  const passing = useTable((table) => table.day.mode === 'pass');
  const aimless = useGm((gm) => gm.party.route.length === 0 && !gm.encounter);
  const advice = {
    route: aimless && passing && 'Tap where the party is going.',
    waypoint: 'Tap a hex to carry the route on to it.',
    inspect: 'Tap a hex to see what it holds.',
  }[tool];

  return (
    <div role="status" className="ml-auto max-w-full">
      {proposal ? (
        <div className="rise pointer-events-auto flex items-center gap-1 rounded-xl border border-ember bg-panel p-1 pl-4 shadow-lg">
          <p className="mr-2 min-w-0 leading-tight wrap-anywhere">
            <b className="font-semibold">{proposer}</b> proposes a route
            <span className="block text-sm text-muted">
              {counted(proposal.route.length, 'hex', 'hexes')}, drawn dashed
            </span>
          </p>
          <Button className="px-3" onClick={() => send({ type: 'route.accept' })}>
            <Check /> Accept
          </Button>
          <Button look="quiet" className="px-3" onClick={() => send({ type: 'route.decline' })}>
            Decline
          </Button>
        </div>
      ) : (
        advice && <p className="rise rounded-xl bg-panel px-4 py-1.5 font-semibold shadow-lg @2xl:py-3.5">{advice}</p>
      )}
    </div>
  );
}
