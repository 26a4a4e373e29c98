import { bearingOf } from '@/lib/hex/bearing';
import { distance, type Hex } from '@/lib/hex/hex';
import type { ProposalView, TableView } from '@/lib/protocol/views';
import { counted } from '@/lib/text/figures';
import { believedPosition } from '@/lib/travel/navigation/belief';
import type { Trek } from '@/lib/travel/trek';

/** "To Saltmere", or "18 miles north-east": in terms of the party's own map, and by its own name first. */
function wayWords(trek: Trek, places: TableView['places'], ownNames: Map<Hex, string>, end: Hex): string {
  const { frame, hexMiles } = trek.map;
  const { hex } = believedPosition(trek.party);
  const there = Object.values(places).filter((place) => place.hex === end);
  const name = ownNames.get(end) ?? (there.find(({ kind }) => kind === 'settlement') ?? there[0])?.name;
  if (name) return `To ${name}`;
  if (end === hex) return 'Out and back';
  return `${counted(Math.round(distance(hex, end) * hexMiles), 'mile')} ${bearingOf(frame, hex, end)}`;
}

export const proposalsView = (trek: Trek, places: TableView['places'], ownNames: Map<Hex, string>): ProposalView[] =>
  trek.party.proposals.map(({ id, traveller, route, pace, votes }) => ({
    ...{ id, traveller, route, pace, votes },
    way: route.length > 0 ? wayWords(trek, places, ownNames, route.at(-1)!) : null,
  }));
