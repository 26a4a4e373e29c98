import { Glyph } from '@/components/ui/glyph';
import { useGm } from '@/lib/client/store';
import { BoardButton } from '../party/board-button';
import { titleOf, whereItIs } from '../party/vessel-words';

/** The vessel that the party has, and any that it could board here. */
export function Vessels() {
  const vessels = useGm((gm) => gm.vessels).filter(({ inHand, withinReach }) => inHand || withinReach);
  const atSea = useGm((gm) => gm.ground.terrain === 'water');
  return vessels.map((vessel) => (
    <div
      key={vessel.id}
      role="group"
      aria-label={vessel.name}
      className="flex items-center gap-2.5 border-b border-line py-1 first:mt-1.5"
    >
      <span className="flex w-10.5 shrink-0 justify-center">
        <Glyph name={vessel.glyph} className="size-7" />
      </span>
      <p className="min-w-0 flex-1 leading-tight">
        <span className="block truncate font-semibold">{titleOf(vessel)}</span>
        <span className="text-sm text-muted">{whereItIs(vessel)}</span>
      </p>
      {!(atSea && vessel.inHand) && <BoardButton vessel={vessel} />}
    </div>
  ));
}
