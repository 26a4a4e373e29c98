import { Select } from '@/components/ui/field';
import { isPresent } from '@/components/ui/roster';
import { send } from '@/lib/client/connection';
import { useTable } from '@/lib/client/store';

/** Puts another pace to the table, along with any route that the traveller has proposed. */
export function PaceProposal({ traveller }: { traveller: string }) {
  const { rules, day, proposals, roster, vessels } = useTable((table) => table);
  const own = proposals?.find((proposal) => proposal.traveller === traveller)?.pace;
  const others = Object.entries(rules.paces).filter(([id]) => id !== day.pace || id === own);
  // A ship keeps its own speed.
  const onShip = vessels.some(({ inHand, portable }) => inHand && !portable);
  if (others.length === 0 || onShip || !isPresent(roster[traveller]!)) return null;
  return (
    <Select
      label="Propose a pace"
      value={own ?? ''}
      onChange={({ target }) => send({ type: 'route.propose', traveller, pace: target.value || null })}
    >
      <option value="">No change</option>
      {others.map(([id, { name }]) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
    </Select>
  );
}
