import { refuse } from '@/lib/input/refusals';
import type { ProposalsReply, Question, RolesReply, RoutesReply, TrialReply } from '@/lib/protocol/forecast';
import { guessedTerrain } from '@/lib/travel/navigation/belief';
import { present } from '@/lib/travel/travellers/travellers';
import type { Trek } from '@/lib/travel/trek';
import type { Land } from './lands';
import { suggestRoles } from './line-up';
import { withGuesses } from './outset';
import { forecastProposals, type AskedProposals } from './proposals';
import { forecastRoutes } from './routes';
import { tryRules, type AskedTrial } from './trial';
import { wayAcross } from './way-across';
import { supposing } from './what-if';

export type Asked = AskedTrip | AskedTrial | AskedProposals;

export interface AskedTrip extends Question {
  about: 'routes' | 'roles';
  /** From `outsetFor`. */
  outset: Trek;
  /** Its map is the party's own, which has blanks. */
  guessing: boolean;
  /** From `landsFor`, if the destination is on another map. */
  lands?: Record<string, Land>;
}

export function answer(asked: Asked): RoutesReply | RolesReply | TrialReply | ProposalsReply {
  if (asked.about === 'proposals') return forecastProposals(asked);
  if (asked.about === 'trial') return tryRules(asked);
  const { about, outset, guessing, destination, map, lands, whatIf } = asked;
  if (present(outset).length === 0) refuse('not-now', 'Nobody is with the party. Add a character first.');
  const trek = supposing(outset, whatIf);
  if (guessing) trek.chunks = withGuesses(trek.chunks, trek.map.frame, guessedTerrain(trek));
  const way =
    map && lands ? wayAcross(trek, lands, { map, hex: destination }, guessing) : { end: destination, legs: [] };
  return about === 'roles' ? { roles: suggestRoles(trek, way) } : { routes: forecastRoutes(trek, way, guessing) };
}
