import { isVisited, trekOnMap } from '@/lib/campaign/maps';
import { wholeIfNeeded } from '@/lib/campaign/outlined';
import { refuseMapless } from '@/lib/commands/mapless';
import { trekFor } from '@/lib/commands/whose-party';
import { refuse } from '@/lib/input/refusals';
import type { Trek } from '@/lib/travel/trek';
import type { TableCall } from './access';

interface Asking {
  var: TableCall;
  req: { query(name: string): string | undefined };
}

/** The map that a request is about: the one that its query gives as `on`, or else the party's. */
export function trekAsked(c: Asking, campaign = c.var.campaign): Trek {
  const { actor } = c.var;
  refuseMapless(campaign, actor);
  const on = c.req.query('on');
  // A map that nobody has been on must look just like one that does not exist.
  if (on !== undefined && actor.as !== 'gm' && !isVisited(campaign, on))
    refuse('missing', 'The party has not been on that map.');
  return trekOnMap(campaign, on, trekFor(campaign, actor));
}

/** Looks something up on that map, for which its whole key may have to be fetched. */
export const lookedUp = <Result>(c: Asking, lookUp: (trek: Trek) => Result | Promise<Result>): Promise<Result> =>
  wholeIfNeeded(c.var.campaign, c.var.wholeCampaign, (campaign) => lookUp(trekAsked(c, campaign)));
