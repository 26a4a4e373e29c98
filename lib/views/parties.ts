import type { Campaign } from '@/lib/campaign/campaign';
import { openTrips, partiesAbroad, partyName } from '@/lib/campaign/parties';
import { trekOf } from '@/lib/campaign/treks';
import type { Hex } from '@/lib/hex/hex';
import { whereWords } from '@/lib/narration/places';
import type { Member, PartiesView } from '@/lib/protocol/parties-view';
import type { TableView } from '@/lib/protocol/views';
import { HOME } from '@/lib/terms/parties';
import { whereabouts } from '@/lib/travel/navigation/belief';
import { living } from '@/lib/travel/parties/dividing';
import type { Traveller } from '@/lib/travel/records/traveller';
import { stampOf } from './key';

const inTurn = (campaign: Campaign) => [...partiesAbroad(campaign), ...(HOME in campaign.parties ? [HOME] : [])];

/** The living of one party. */
export function membersOf(campaign: Campaign, party: string, online: ReadonlySet<string> = new Set()): Member[] {
  const member = ({ id, sheet: { name, calling, portrait, colour } }: Traveller): Member => {
    const seat = campaign.seats[id];
    return { id, name, calling, portrait, colour, seated: !!seat, online: online.has(seat?.holder ?? '') };
  };
  return party in campaign.parties
    ? living(trekOf(campaign, party))
        .sort((a, b) => a.order - b.order)
        .map(member)
    : [];
}

export function partiesView(campaign: Campaign, shown: string, online: ReadonlySet<string>): PartiesView {
  const all = inTurn(campaign).map((id) => {
    const trek = trekOf(campaign, id);
    return {
      id,
      name: partyName(campaign, id),
      day: trek.day.number,
      where: whereWords(whereabouts(trek)),
      members: id === shown ? [] : membersOf(campaign, id, online),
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

/** Dozens may be at home, and a phone needs them only while its player picks a character. */
export function withoutThoseAtHome(table: TableView): TableView {
  const { parties } = table;
  const home = parties?.all.find(({ id }) => id === HOME);
  if (!parties || !home?.members.length) return table;
  const all = parties.all.map((party) => (party === home ? { ...home, members: [] } : party));
  const homeStamp = stampOf({ members: home.members.map(({ online: _, ...member }) => member) });
  return { ...table, parties: { ...parties, all, homeStamp } };
}

/** For the GM: where each other party on the same map really is, by id. */
export function otherParties({ parties, spotlight }: Campaign): Record<string, Hex> {
  const others = Object.entries(parties).filter(([id, { map }]) => id !== spotlight && map === parties[spotlight]!.map);
  return Object.fromEntries(others.map(([id, { position }]) => [id, position.hex]));
}
