import { Check } from 'lucide-react';
import { ProposalList } from '@/components/proposals/proposal-list';
import { Button } from '@/components/ui/button';
import { send } from '@/lib/client/connection';
import { useGm, useTable } from '@/lib/client/store';
import type { ProposalView } from '@/lib/protocol/views';
import type { Tool } from './play-map';

const rulings = ({ id: proposal }: ProposalView) => (
  <>
    <Button className="flex-1" onClick={() => send({ type: 'route.accept', proposal })}>
      <Check /> Accept
    </Button>
    <Button look="quiet" onClick={() => send({ type: 'route.decline', proposal })}>
      Decline
    </Button>
  </>
);

/** The proposals to answer, or else what a tap on the map would do. */
export function RouteAdvice({ tool }: { tool: Tool }) {
  const proposals = useTable((table) => table.proposals);
  const passing = useTable((table) => table.day.mode === 'pass');
  const aimless = useGm((gm) => gm.party.route.length === 0 && !gm.party.onward && !gm.encounter);
  const advice = {
    route: aimless && passing && 'Tap where the party is going.',
    waypoint: 'Tap a hex to carry the route on to it.',
    inspect: 'Tap a hex to see what it holds.',
  }[tool];

  return (
    <div role="status" className="ml-auto max-w-full">
      {proposals ? (
        <section
          aria-label="Proposals"
          className="pointer-events-auto max-h-[calc(100cqh-13rem)] min-h-24 w-76 max-w-full overflow-y-auto text-[15px] [scrollbar-width:thin]"
        >
          <ProposalList proposals={proposals} actions={rulings} />
        </section>
      ) : (
        advice && <p className="rise rounded-xl bg-panel px-4 py-1.5 font-semibold shadow-lg @2xl:py-3.5">{advice}</p>
      )}
    </div>
  );
}
