import { withParty } from '../travellers/travellers';
import type { Trek } from '../trek';

/** Only those who are with the party have a say, and only in a pace that the rules still have. */
export function dropLapsedProposals({ party, travellers, ruleset }: Trek): void {
  const hasSay = (id: string) => id in travellers && withParty(travellers[id]!);
  party.proposals = party.proposals
    .filter(({ traveller, pace }) => hasSay(traveller) && (pace === null || ruleset.speed.paces?.[pace]))
    .map((proposal) => ({ ...proposal, votes: proposal.votes.filter(hasSay) }));
}
