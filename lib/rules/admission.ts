import type { Campaign, Traveller } from '@/lib/campaign/records';
import { refuse } from '@/lib/protocol/refusals';
import type { Join } from '@/lib/protocol/wire';

/** The travellers whose seats a login holds. A seat outlives its traveller, so that undo can bring both back. */
export const travellersOf = (campaign: Campaign, login: string): Traveller[] =>
  Object.values(campaign.travellers)
    .filter(({ id }) => campaign.seats[id]?.holder === login)
    .sort((a, b) => a.order - b.order);

/** The traveller whose seat is on offer under a key. */
export const offeredUnder = ({ seats }: Campaign, key: string | undefined): string | undefined =>
  Object.keys(seats).find((traveller) => seats[traveller]!.key === key);

/** Refuses a guest who is removed, or outside a locked room. */
export function refuseOutsider({ room }: Campaign, login: string): void {
  if (room.removed.includes(login)) refuse('forbidden', 'The GM has removed this device from the room.');
  if (room.locked) refuse('forbidden', 'The room is locked. Ask the GM to unlock it.');
}

/** Refuses a guest who may not be in the room. */
export function admit(campaign: Campaign, login: string, { as, code, key }: Join): void {
  const { room } = campaign;
  if (as === 'gm') refuse('forbidden', 'Only this campaign’s GM can open its dashboard.');
  const invited = as === 'player' && offeredUnder(campaign, key) !== undefined;
  if (invited || travellersOf(campaign, login).length > 0) return;
  if (!room.removed.includes(login)) {
    if (as === 'screen' && room.screens.includes(login)) return;
    if (code !== room.code) refuse('missing', 'No room has that code. It may have changed: ask the GM.');
  }
  refuseOutsider(campaign, login);
}
