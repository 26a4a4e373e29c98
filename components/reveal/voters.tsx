import { Portrait } from '@/components/ui/portrait';
import { useTable } from '@/lib/client/store';
import type { Vote } from '@/lib/terms/encounter';
import { counted, listed } from '@/lib/terms/figures';

const MOST_FACES = 4;

/** Who has voted for one course. */
export function Voters({ vote, votes }: { vote: Vote; votes: Record<string, Vote> }) {
  const roster = useTable((table) => table.roster);
  const voters = Object.values(roster).filter(({ id }) => votes[id] === vote);
  return (
    <span
      role="img"
      aria-label={
        voters.length === 0
          ? 'No votes'
          : `${counted(voters.length, 'vote')}: ${listed(voters.map(({ name }) => name))}`
      }
      className="flex h-[1.35em] items-center justify-center"
    >
      {voters.slice(0, MOST_FACES).map(({ id, portrait, colour }) => (
        <Portrait key={id} glyph={portrait} colour={colour} className="rise size-[1.35em]" />
      ))}
      {voters.length > MOST_FACES && `+${voters.length - MOST_FACES}`}
    </span>
  );
}
