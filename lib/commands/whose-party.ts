import type { Campaign } from '@/lib/campaign/campaign';
import { hasSeveralParties } from '@/lib/campaign/parties';
import { trekOf } from '@/lib/campaign/treks';
import { HOME } from '@/lib/terms/parties';
import type { Traveller } from '@/lib/travel/records/traveller';
import type { Trek } from '@/lib/travel/trek';
import type { Actor } from './actor';
import { travellersOf } from './admission';

/**
 * The id of the party that a device is shown. The GM and the shared screen have the one that is being run. A phone has
 * that too if it has a traveller there, and otherwise prefers the living to the dead, and the road to home.
 */
export function partyOf(campaign: Campaign, { as, login }: Actor): string {
  const { spotlight } = campaign;
  if (as !== 'player' || !hasSeveralParties(campaign)) return spotlight;
  const rank = ({ dead, party }: Traveller) => (dead ? 3 : 0) + (party === spotlight ? 0 : party === HOME ? 2 : 1);
  return travellersOf(campaign, login).sort((a, b) => rank(a) - rank(b))[0]?.party ?? spotlight;
}

export const trekFor = (campaign: Campaign, actor: Actor): Trek => trekOf(campaign, partyOf(campaign, actor));
