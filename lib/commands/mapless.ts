import type { Campaign } from '@/lib/campaign/campaign';
import { refuse } from '@/lib/input/refusals';
import type { Actor } from './actor';

export const isMapless = ({ settings }: Pick<Campaign, 'settings'>, { as }: Actor): boolean =>
  as !== 'gm' && settings.noMap === true;

/** If the table plays with no map for players, refuses them anything that shows the map or tells of a hex. */
export function refuseMapless(campaign: Pick<Campaign, 'settings'>, actor: Actor): void {
  if (isMapless(campaign, actor)) refuse('forbidden', 'This table plays without a map for the players.');
}
