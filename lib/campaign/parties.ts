import { FIRST, HOME } from '@/lib/terms/parties';
import { withParty } from '@/lib/travel/travellers/travellers';
import type { Campaign } from './campaign';
import type { Trip } from './records/trip';
import { FIRST_VOLUME, type Volume } from './records/volume';

export const hasSeveralParties = ({ parties }: Campaign): boolean => Object.keys(parties).length > 1 || HOME in parties;

export const volumeOf = ({ volumes }: Campaign, party: string): Volume => volumes[party] ?? FIRST_VOLUME;

export const partyName = (campaign: Campaign, party: string): string =>
  party === HOME ? 'Home' : volumeOf(campaign, party).name;

/** The ids of all the parties that there have been, oldest first. */
export const everyParty = (campaign: Campaign): string[] =>
  Object.keys({ [FIRST]: true, ...campaign.volumes }).sort(
    (a, b) => volumeOf(campaign, a).number - volumeOf(campaign, b).number,
  );

/** The ids of those that are out now, oldest first. */
export const partiesAbroad = (campaign: Campaign): string[] =>
  everyParty(campaign).filter((id) => id in campaign.parties);

/** Those who have signed up to a trip, and are still at home to go on it. */
export const signedUp = ({ travellers }: Campaign, trip: Trip): string[] =>
  trip.travellers.filter((id) => travellers[id]?.party === HOME && withParty(travellers[id]));

/** Removes a party's records, except for its journal. Its travellers must already have been moved to another party. */
export function withoutParty(campaign: Campaign, id: string): Campaign {
  const without = { ...campaign };
  for (const kind of ['parties', 'days', 'yesterdays', 'rolls', 'throws', 'animals'] as const) {
    const { [id]: _, ...others } = campaign[kind];
    Object.assign(without, { [kind]: others });
  }
  return without;
}

/** The trips that could set out now, each with those who would go. */
export const openTrips = (campaign: Campaign): (Trip & { id: string })[] =>
  Object.entries(campaign.trips).flatMap(([id, trip]) => {
    const travellers = signedUp(campaign, trip);
    return trip.map === campaign.parties[HOME]?.map && travellers.length > 0 ? { ...trip, id, travellers } : [];
  });
