import type { Campaign } from '@/lib/campaign/campaign';
import { refuse } from '@/lib/input/refusals';
import type { Traveller } from '@/lib/travel/records/traveller';
import type { Join } from './actor';

/**
 * The travellers whose seats a login holds. A seat is kept when its traveller is removed, so that undo brings both
 * back.
 */
export const travellersOf = (campaign: Campaign, login: string): Traveller[] =>
  Object.values(campaign.travellers)
    .filter(({ id }) => campaign.seats[id]?.holder === login)
    .sort((a, b) => a.order - b.order);

export function isSeated({ seats, travellers }: Campaign, login: string): boolean {
  for (const id in seats) if (seats[id]!.holder === login && id in travellers) return true;
  return false;
}

/** The traveller whose seat is on offer under a key. */
export const offeredUnder = ({ seats }: Campaign, key: string | undefined): string | undefined =>
  Object.keys(seats).find((traveller) => seats[traveller]!.key === key);

/** Whether a phone has brought the key of a seat that is being handed over. */
export const isInvited = (campaign: Campaign, { as, key }: Join): boolean =>
  as === 'player' && key !== undefined && offeredUnder(campaign, key) !== undefined;

/** How the GM took a seat from this login, if that has happened since it last took or left one itself. */
export function seatLost({ seats, travellers }: Campaign, login: string): string | undefined {
  const sentences = new Set<string>();
  for (const id in seats) {
    const { holder, former, key } = seats[id]!;
    if (holder !== login && former !== login) continue;
    const name = travellers[id]?.sheet.name;
    if (holder === login && name === undefined) sentences.add('The GM has removed your character from the party.');
    if (former === login && name !== undefined)
      sentences.add(`The GM ${key ? 'is handing' : 'has handed'} ${name} to another phone.`);
  }
  return sentences.size > 0 ? [...sentences].join(' ') : undefined;
}

// A refusal's last sentence says what would get this device in, and a page shows it under the rest.

/** Refuses a guest who is removed, or outside a locked room. */
export function refuseOutsider(campaign: Campaign, login: string): void {
  const { room } = campaign;
  if (room.removed.includes(login))
    refuse(
      'forbidden',
      'The GM has removed this device from the room. To come back, ask the GM to hand it a seat, and open the link that they show you.',
    );
  if (!room.locked) return;
  const lost = seatLost(campaign, login);
  refuse(
    'forbidden',
    lost
      ? `${lost} The room is locked, so ask the GM to unlock it or to hand this phone a seat.`
      : 'The room is locked. Ask the GM to unlock it.',
  );
}

/** Refuses a guest who may not be in the room. */
export function admit(campaign: Campaign, login: string, join: Join): void {
  const { room } = campaign;
  if (join.as === 'gm') refuse('forbidden', 'Only this campaign’s GM can open its dashboard.');
  if (isInvited(campaign, join) || isSeated(campaign, login)) return;
  if (join.as === 'screen' && room.screens.includes(login) && !room.removed.includes(login)) return;
  const lost = seatLost(campaign, login);
  // Someone whom the room knows is first told if they are removed or locked out, since a new code would not help them.
  if (lost || room.removed.includes(login) || join.code === room.code) refuseOutsider(campaign, login);
  if (join.code === room.code) return;
  refuse(
    'missing',
    lost
      ? `${lost} To come back, ask the GM for the room’s new code.`
      : 'No room has that code. It may have changed: ask the GM.',
  );
}
