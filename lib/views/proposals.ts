import { bearingOf } from '@/lib/hex/bearing';
import { distance, type Hex } from '@/lib/hex/hex';
import type { ProposalView, TableView } from '@/lib/protocol/views';
import { counted } from '@/lib/text/figures';
import { believedPosition } from '@/lib/travel/navigation/belief';
import type { Trek } from '@/lib/travel/trek';

/** "To Saltmere", or "18 miles north-east": in terms of the party's own map. */
function wayWords(trek: Trek, places: TableView['places'], end: Hex): string {
  const { frame, hexMiles } = trek.map;
  const { hex } = believedPosition(trek.party);
  const there = Object.values(places).filter((place) => place.hex === end);
  const named = there.find(({ kind }) => kind === 'settlement') ?? there[0];
  if (named?.name) return `To ${named.name}`;
  if (end === hex) return 'Out and back';
  return `${counted(Math.round(distance(hex, end) * hexMiles), 'mile')} ${bearingOf(frame, hex, end)}`;
}

export const proposalsView = (trek: Trek, places: TableView['places']): ProposalView[] =>
  trek.party.proposals.map(({ id, traveller, route, pace, votes }) => ({
    ...{ id, traveller, route, pace, votes },
    way: route.length > 0 ? wayWords(trek, places, route.at(-1)!) : null,
  }));
