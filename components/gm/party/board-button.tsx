import { Button } from '@/components/ui/button';
import { send } from '@/lib/client/connection';
import type { GmVessel } from './vessel-words';

/** The one thing that there is to do with a vessel just now. */
export function BoardButton({ vessel: { id, inHand, withinReach, portable } }: { vessel: GmVessel }) {
  const label = inHand ? (portable ? 'Leave it here' : 'Go ashore') : withinReach ? 'Board' : 'Bring it here';
  return (
    <Button className="shrink-0 px-3" onClick={() => send({ type: withinReach ? 'vessel.board' : 'vessel.moor', id })}>
      {label}
    </Button>
  );
}
