import { Check } from 'lucide-react';
import { ProposalList } from '@/components/proposals/proposal-list';
import { Button } from '@/components/ui/button';
import { isPresent } from '@/components/ui/roster';
import { send } from '@/lib/client/connection';
import { useTable } from '@/lib/client/store';
import type { ProposalView } from '@/lib/protocol/views';

/** The proposals before the table, for one traveller to vote on. */
export function Ballot({ proposals, traveller }: { proposals: ProposalView[]; traveller: string }) {
  const present = useTable((table) => isPresent(table.roster[traveller]!));

  function actions(proposal: ProposalView) {
    const voted = proposal.votes.includes(traveller);
    return (
      <>
        <Button
          className="flex-1 aria-pressed:bg-paper aria-pressed:text-ink"
          aria-pressed={voted}
          onClick={() => send({ type: 'route.vote', traveller, proposal: voted ? null : proposal.id })}
        >
          {voted && <Check />} {voted ? 'Your vote' : 'Vote for this'}
        </Button>
        {proposal.traveller === traveller && (
          <Button look="quiet" onClick={() => send({ type: 'route.propose', traveller, via: [], pace: null })}>
            Withdraw
          </Button>
        )}
      </>
    );
  }

  return <ProposalList proposals={proposals} actions={present ? actions : undefined} />;
}
