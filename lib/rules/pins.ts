import type { Campaign } from '@/lib/campaign/records';
import { refuse } from '@/lib/protocol/refusals';
import type { Actor } from '@/lib/protocol/wire';
import { LIMITS } from '@/lib/terms/limits';
import type { Pin } from '@/lib/terms/places';
import { travellersOf } from './admission';
import { settled } from './play';

export const isOwnPin = ({ seats }: Campaign, { login }: Actor, { traveller }: Pin): boolean =>
  traveller !== null && seats[traveller]?.holder === login;

/** How a new pin is signed. The GM may give any signature. A phone signs as one of its own, and only so often. */
export function signature(
  campaign: Campaign,
  actor: Actor,
  traveller: string | undefined,
  by: string | undefined,
): Pick<Pin, 'traveller' | 'by'> {
  if (actor.as === 'gm')
    return { traveller: traveller ?? null, by: campaign.travellers[traveller ?? '']?.sheet.name ?? by ?? null };

  const signer = travellersOf(campaign, actor.login).find(({ id }) => id === (traveller ?? id));
  if (!signer) refuse('forbidden', 'That is not your character.');
  const onMap = Object.values(settled(campaign.pins)).filter(({ map }) => map === campaign.map.id);
  if (onMap.filter((pin) => isOwnPin(campaign, actor, pin)).length >= LIMITS.pinsAPhone)
    refuse('too-many', `You have ${LIMITS.pinsAPhone} pins on the map. Take one out first.`);
  return { traveller: signer.id, by: signer.sheet.name };
}
