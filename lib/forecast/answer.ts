import type { Campaign } from '@/lib/campaign/records';
import type { Question, RolesReply, RoutesReply } from '@/lib/protocol/forecast';
import { refuse } from '@/lib/protocol/refusals';
import { present } from '@/lib/rules/travellers';
import { suggestRoles } from './line-up';
import { withGuesses } from './outset';
import { forecastRoutes } from './routes';
import { supposing } from './what-if';

export interface Asked extends Question {
  about: 'routes' | 'roles';
  /** From `outsetFor`. */
  outset: Campaign;
  /** Its map is the party's own, which has blanks. */
  guessing: boolean;
}

export function answer({ about, outset, guessing, destination, whatIf }: Asked): RoutesReply | RolesReply {
  if (present(outset).length === 0) refuse('not-now', 'Nobody is with the party. Add a character first.');
  const campaign = supposing(outset, whatIf);
  if (guessing) campaign.chunks = withGuesses(campaign.chunks, campaign.map.frame);
  return about === 'roles'
    ? { roles: suggestRoles(campaign, destination) }
    : { routes: forecastRoutes(campaign, destination, guessing) };
}
