import { KNOWLEDGE, read } from '@/lib/atlas/chunks';
import type { Hex } from '@/lib/hex/hex';
import type { Outlook, ProposalsReply } from '@/lib/protocol/forecast';
import { hostileEncounters } from '@/lib/protocol/odds-words';
import { routeThrough } from '@/lib/travel/movement/route';
import { believedPosition, guessedTerrain } from '@/lib/travel/navigation/belief';
import type { Proposal } from '@/lib/travel/records/proposal';
import type { Trek } from '@/lib/travel/trek';
import { tripAlong } from './map-trip';
import { oddsOf, playMany } from './odds';
import { withGuesses } from './outset';
import { EFFORT } from './routes';
import { supposing } from './what-if';

export interface AskedProposals {
  about: 'proposals';
  /** What the party knows, from `outsetFor`, whoever asks. */
  outset: Trek;
  proposals: Pick<Proposal, 'id' | 'route' | 'pace'>[];
  /** Where the party is bound as things stand. */
  destination: Hex | null;
}

/** Every device at a table asks the same thing at the same moment, so the last answers are kept. */
let last = { outset: '', outlooks: new Map<string, Outlook | null>() };

function outlookOf({ outset, destination }: AskedProposals, proposed: Hex[], pace: string | null): Outlook | null {
  const trek = supposing(outset, pace ? { pace } : {});
  trek.chunks = withGuesses(trek.chunks, trek.map.frame, guessedTerrain(trek));
  const { party, chunks } = trek;
  let route = proposed.length > 0 ? proposed : party.route;
  if (route.length === 0 && destination !== null)
    route = routeThrough(trek, chunks, believedPosition(party).hex, [destination]) ?? [];
  if (route.length === 0) return null;

  const trip = tripAlong(trek, route);
  const odds = oddsOf(trip, playMany(trip, EFFORT));
  const { days, chanceOutOfFood, chanceOutOfWater, chanceUnfinished } = odds;
  return {
    ...{ days, chanceOutOfFood, chanceOutOfWater, chanceUnfinished },
    hostile: hostileEncounters(odds),
    hexes: route.length,
    blank: route.filter((hex) => read(chunks, 'known', hex) === KNOWLEDGE.unknown).length,
  };
}

export function forecastProposals(asked: AskedProposals): ProposalsReply {
  const outset = JSON.stringify([asked.outset, asked.destination]);
  const known = last.outset === outset ? last.outlooks : new Map<string, Outlook | null>();
  last = { outset, outlooks: new Map() };
  function outlook(route: Hex[], pace: string | null) {
    const plan = JSON.stringify([route, pace]);
    const found = known.getOrInsertComputed(plan, () => outlookOf(asked, route, pace));
    last.outlooks.set(plan, found);
    return found;
  }
  if (asked.proposals.length === 0) return { planned: null, proposals: {} };
  return {
    planned: outlook([], null),
    proposals: Object.fromEntries(asked.proposals.map(({ id, route, pace }) => [id, outlook(route, pace)])),
  };
}
