import { ArrowLeftRight } from 'lucide-react';
import { useMemo } from 'react';
import { bearingOf } from '@/lib/hex/bearing';
import { Button } from '@/components/ui/button';
import { linked } from '@/lib/atlas/chunks';
import { flowsOut, withFlow } from '@/lib/atlas/flow';
import { send } from '@/lib/client/connection';
import { useGm, useTable } from '@/lib/client/store';
import { neighbour, SIDES, type Hex, type Side } from '@/lib/hex/hex';
import { listed } from '@/lib/text/figures';

/** Which way the river in a hex runs. */
export function RiverFlow({ hex }: { hex: Hex }) {
  const frame = useTable((table) => table.frame);
  const stored = useGm((gm) => gm.chunks);
  const chunks = useMemo(() => withFlow(stored), [stored]);
  const towards = (sides: Side[]) => listed(sides.map((side) => bearingOf(frame, hex, neighbour(hex, side))));
  const sides = SIDES.filter((side) => linked(chunks, 'river', hex, side));
  const outflows = sides.filter((side) => flowsOut(chunks, hex, side));

  return (
    <div className="-my-1 flex items-center justify-between gap-2">
      <p aria-live="polite">
        {outflows.length > 0
          ? `The river flows ${towards(outflows)}.`
          : `The river flows in from the ${towards(sides)}.`}
      </p>
      <Button look="quiet" className="-mr-2 shrink-0 px-2" onClick={() => send({ type: 'river.turn', hex })}>
        <ArrowLeftRight /> Turn it round
      </Button>
    </div>
  );
}
