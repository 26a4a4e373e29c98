import { Portrait } from '@/components/ui/portrait';
import { useTable } from '@/lib/client/store';
import { counted, listed } from '@/lib/text/figures';

const MOST_FACES = 5;
const FACES_OF_A_CROWD = 2;

/** Who has voted for one course. */
export function Voters({ vote, votes }: { vote: string; votes: Record<string, string> }) {
  const roster = useTable((table) => table.roster);
  const voters = Object.values(roster).filter(({ id }) => votes[id] === vote);
  const crowd = voters.length > MOST_FACES;
  return (
    <span
      role="img"
      aria-label={
        voters.length === 0
          ? 'No votes'
          : `${counted(voters.length, 'vote')}: ${listed(voters.map(({ name }) => name))}`
      }
      className="flex h-[1.35em] items-center justify-center px-[0.1em]"
    >
      {voters.slice(0, crowd ? FACES_OF_A_CROWD : undefined).map(({ id, portrait, colour }) => (
        // Faces overlap where there is no room for them side by side.
        <span key={id} className="flex w-[1.35em] min-w-0 last:shrink-0">
          <Portrait glyph={portrait} colour={colour} className="rise size-[1.35em]" />
        </span>
      ))}
      {crowd && <span className="ml-[0.15em]">+{voters.length - FACES_OF_A_CROWD}</span>}
    </span>
  );
}
