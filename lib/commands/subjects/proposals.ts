import * as z from 'zod';
import { neighbour, SIDES, type Hex } from '@/lib/hex/hex';
import { id, whole } from '@/lib/input/fields';
import { LIMITS } from '@/lib/input/limits';
import { refuse } from '@/lib/input/refusals';
import { paceNamed, travellerPresent } from '@/lib/travel/named';
import { believedPosition } from '@/lib/travel/navigation/belief';
import { chartOf } from '@/lib/travel/navigation/chart';
import type { Proposal } from '@/lib/travel/records/proposal';
import type { Trek } from '@/lib/travel/trek';
import { command } from '../handler';
import { refuseMapless } from '../mapless';
import { plot, takeRoute, via } from './route';

/** A route for those who have no map to point at. */
const toward = z.strictObject({ side: z.literal(SIDES), hexes: whole(1, 20) });

function hexToward({ party }: Trek, { side, hexes }: z.infer<typeof toward>): Hex {
  const { hex } = believedPosition(party);
  return hex + (neighbour(hex, side) - hex) * hexes;
}

const proposalNamed = ({ party }: Trek, id: string): Proposal =>
  party.proposals.find((proposal) => proposal.id === id) ??
  refuse('missing', 'That proposal has been changed or withdrawn.');

function castVote({ party }: Trek, traveller: string, chosen: Proposal | null): void {
  for (const proposal of party.proposals) proposal.votes = proposal.votes.filter((voter) => voter !== traveller);
  chosen?.votes.push(traveller);
}

export const PROPOSALS = {
  /**
   * Makes or changes a traveller's one proposal. A part that is left out stays as they had it, and a proposal with
   * neither a route nor a pace is withdrawn. To propose what someone else has is to vote for theirs.
   */
  'route.propose': command({
    fields: z.strictObject({
      traveller: id,
      via: via.optional(),
      toward: toward.optional(),
      pace: id.nullable().optional(),
    }),
    who: 'seat',
    step: 'Make a proposal',
    play({ trek, actor, newId }, { traveller, via: hexes, toward, pace: wanted }) {
      const { party, ruleset } = trek;
      travellerPresent(trek, traveller);
      if (wanted && !ruleset.speed.paces?.[wanted]) refuse('missing', 'This campaign’s rules have no such pace.');
      if (hexes?.length) refuseMapless(trek, actor);
      const via = toward ? [hexToward(trek, toward)] : hexes;
      const own = party.proposals.find((proposal) => proposal.traveller === traveller);
      // Plotted on the party's own map, so neither the route nor a refusal tells of what it has not seen.
      const route = via ? plot(trek, chartOf(trek), [], via) : (own?.route ?? []);
      const pace = wanted === undefined ? (own?.pace ?? null) : wanted;

      const same = party.proposals.find((other) => other.pace === pace && String(other.route) === String(route));
      party.proposals = party.proposals.filter((proposal) => proposal !== own || proposal === same);
      if (same) return castVote(trek, traveller, same);
      if (route.length === 0 && pace === null) return;
      if (party.proposals.length >= LIMITS.proposals)
        refuse(
          'too-many',
          `There are ${LIMITS.proposals} proposals already. Vote for one, or ask the GM to decline one.`,
        );
      const proposal: Proposal = { id: newId(), traveller, route, pace, votes: [] };
      party.proposals.push(proposal);
      castVote(trek, traveller, proposal);
    },
  }),
  /** With a null `proposal`, the vote is taken back. */
  'route.vote': command({
    fields: z.strictObject({ traveller: id, proposal: id.nullable() }),
    who: 'seat',
    step: 'Vote on the way',
    play({ trek }, { traveller, proposal }) {
      travellerPresent(trek, traveller);
      castVote(trek, traveller, proposal === null ? null : proposalNamed(trek, proposal));
    },
  }),
  /** A route settles every proposal of a route, and a pace every proposal of a pace alone. The rest stay open. */
  'route.accept': command({
    fields: z.strictObject({ proposal: id }),
    who: 'gm',
    step: 'Accept a proposal',
    play({ trek }, { proposal }) {
      const { party } = trek;
      const { route, pace } = proposalNamed(trek, proposal);
      if (route.length > 0) takeRoute(trek, route, true);
      if (pace === null) return;
      party.pace = paceNamed(trek, pace);
      party.proposals = party.proposals.filter((other) => other.route.length > 0);
    },
  }),
  'route.decline': command({
    fields: z.strictObject({ proposal: id }),
    who: 'gm',
    step: 'Decline a proposal',
    play({ trek }, { proposal }) {
      const declined = proposalNamed(trek, proposal);
      trek.party.proposals = trek.party.proposals.filter((other) => other !== declined);
    },
  }),
};
