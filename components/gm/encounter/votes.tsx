import { useRoster } from '@/components/ui/roster';
import { send } from '@/lib/client/connection';
import { useTable } from '@/lib/client/store';
import { VOTES, type Vote } from '@/lib/terms/encounter';
import { listed } from '@/lib/text/figures';
import type { LiveEncounter } from './live-encounter';

/** What the phones would do, and what the GM takes the party to choose. */
export function Votes({ encounter: { votes, choice } }: { encounter: LiveEncounter }) {
  const open = useTable((table) => Boolean(table.reveal?.vote));
  const roster = useRoster();
  if (!open) return null;

  return (
    <div role="group" aria-label="What the party does" className="mt-1 grid grid-cols-4 rounded-lg border border-line">
      {(Object.keys(VOTES) as Vote[]).map((vote) => {
        const voters = roster.filter(({ id }) => votes[id] === vote).map(({ name }) => name);
        return (
          <button
            key={vote}
            type="button"
            aria-pressed={vote === choice}
            title={listed(voters)}
            onClick={() => send({ type: 'encounter.choose', vote })}
            className="group min-h-11 rounded-lg px-1 leading-tight font-semibold transition duration-120 hover:bg-raised aria-pressed:bg-paper aria-pressed:text-ink"
          >
            {VOTES[vote]}{' '}
            {voters.length > 0 && (
              <span className="block truncate text-sm leading-tight font-normal text-ember group-aria-pressed:text-ember-ink">
                {voters.length}: {listed(voters)}
              </span>
            )}
          </button>
        );
      })}
    </div>
  );
}
