import type { Campaign } from '@/lib/campaign/campaign';
import { openTrips, partiesAbroad, partyName } from '@/lib/campaign/parties';
import { trekOf } from '@/lib/campaign/treks';
import type { Hex } from '@/lib/hex/hex';
import { whereWords } from '@/lib/narration/places';
import type { Member, PartiesView } from '@/lib/protocol/parties-view';
import { HOME } from '@/lib/terms/parties';
import { whereabouts } from '@/lib/travel/navigation/belief';
import { living } from '@/lib/travel/parties/dividing';
import type { Traveller } from '@/lib/travel/records/traveller';

const inTurn = (campaign: Campaign) => [...partiesAbroad(campaign), ...(HOME in campaign.parties ? [HOME] : [])];

export function partiesView(campaign: Campaign, shown: string, online: ReadonlySet<string>): PartiesView {
  const member = ({ id, sheet: { name, calling, portrait, colour } }: Traveller): Member => {
    const seat = campaign.seats[id];
    return { id, name, calling, portrait, colour, seated: !!seat, online: online.has(seat?.holder ?? '') };
  };
  const all = inTurn(campaign).map((id) => {
    const trek = trekOf(campaign, id);
    const members = id === shown ? [] : living(trek).sort((a, b) => a.order - b.order);
    return {
      id,
      name: partyName(campaign, id),
      day: trek.day.number,
      where: whereWords(whereabouts(trek)),
      members: members.map(member),
    };
  });
  const trips = (shown === HOME ? openTrips(campaign) : []).map(({ id, name, note, route, travellers }) => ({
    id,
    name,
    note,
    route,
    travellers,
  }));
  return { shown, all, trips };
}

/** For the GM: where each other party on the same map really is, by id. */
export function otherParties({ parties, spotlight }: Campaign): Record<string, Hex> {
  const others = Object.entries(parties).filter(([id, { map }]) => id !== spotlight && map === parties[spotlight]!.map);
  return Object.fromEntries(others.map(([id, { position }]) => [id, position.hex]));
}
