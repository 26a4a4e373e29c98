import { refuse } from '@/lib/input/refusals';
import type { Question, RolesReply, RoutesReply } from '@/lib/protocol/forecast';
import { present } from '@/lib/travel/travellers/travellers';
import type { Trek } from '@/lib/travel/trek';
import { suggestRoles } from './line-up';
import { withGuesses } from './outset';
import { forecastRoutes } from './routes';
import { supposing } from './what-if';

export interface Asked extends Question {
  about: 'routes' | 'roles';
  /** From `outsetFor`. */
  outset: Trek;
  /** Its map is the party's own, which has blanks. */
  guessing: boolean;
}

export function answer({ about, outset, guessing, destination, whatIf }: Asked): RoutesReply | RolesReply {
  if (present(outset).length === 0) refuse('not-now', 'Nobody is with the party. Add a character first.');
  const trek = supposing(outset, whatIf);
  if (guessing) trek.chunks = withGuesses(trek.chunks, trek.map.frame);
  return about === 'roles'
    ? { roles: suggestRoles(trek, destination) }
    : { routes: forecastRoutes(trek, destination, guessing) };
}
