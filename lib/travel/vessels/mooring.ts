import { read, terrainAt } from '@/lib/atlas/chunks';
import { SHAPES_FLOW, withFlow } from '@/lib/atlas/flow';
import { distance, within, type Hex } from '@/lib/hex/hex';
import { groundAt } from '../movement/ground';
import { groundHere } from '../movement/position';
import { believedPosition, whereabouts } from '../navigation/belief';
import { note } from '../play';
import type { EventOf } from '../records/event';
import type { BelievedHex, TrueHex } from '../records/hexes';
import type { Mooring, Vessel } from '../records/vessel';
import type { Trek } from '../trek';
import { bears, calledOf, fleetAfterStep, fleetOf, inHand, withTaken } from './fleet';

function noteHandling(trek: Trek, vessel: Vessel, how: EventOf<'vessel.handled'>['how']): void {
  note(trek, { type: 'vessel.handled', vessel: calledOf(trek, vessel), how, where: whereabouts(trek) });
}

export const mooringHere = ({ party }: Trek): Mooring => ({
  map: party.map,
  hex: party.position.hex,
  believed: believedPosition(party).hex,
  justLeft: true,
});

/** It lies in the party's hex, or on open water next to it. */
export function isWithinReach({ party, chunks }: Trek, { mooring }: Vessel): boolean {
  if (mooring?.map !== party.map) return false;
  return distance(mooring.hex, party.position.hex) <= (terrainAt(chunks, mooring.hex) === 'water' ? 1 : 0);
}

/** Everyone boards one vessel, or with none goes ashore. Any that the party had is left in its hex. */
export function board(trek: Trek, vessel: Vessel | undefined): void {
  const { party } = trek;
  const held = inHand(fleetOf(party));
  party.vessels = withTaken(fleetOf(party), vessel, mooringHere(trek));
  if (held) noteHandling(trek, held, 'left');
  if (vessel) noteHandling(trek, vessel, 'boarded');
}

/**
 * Boards, leaves, lifts or launches a vessel as the party steps into a hex, and gives what to call once it is there.
 * `believed` is where the party thinks that it is stepping from.
 */
export function shiftVessels(trek: Trek, to: TrueHex, believed: BelievedHex): () => void {
  const { party } = trek;
  if (!party.vessels) return () => {};
  const { hex: from } = party.position;
  const [here, ground] = [groundHere(trek), groundAt(trek.chunks, from, to)];
  const held = inHand(party.vessels);
  const placed = party.position.from === null && here.water === null;
  party.vessels = fleetAfterStep(trek, party.vessels, { from, to, ground }, believed);
  const taken = inHand(party.vessels);
  if (!held && taken) noteHandling(trek, taken, 'boarded');
  return () => {
    if (held && !taken) noteHandling(trek, held, 'left');
    else if (held && !placed && bears(trek, held, here) !== bears(trek, held, ground))
      noteHandling(trek, held, ground.water ? 'launched' : 'lifted');
  };
}

/** The GM is about to put the party in another hex. A ship goes too, unless there is no water there. `chunks` are those of the map that the hex is on. */
export function shiftVesselsWithParty(trek: Trek, to: TrueHex, chunks = trek.chunks): void {
  const { party } = trek;
  if (!party.vessels) return;
  const held = inHand(party.vessels);
  const isOpen = (hex: Hex) => terrainAt(chunks, hex) === 'water';
  if (held && (within(to, 1).some(isOpen) || read(chunks, 'river', to) + read(chunks, 'lake', to) > 0)) return;
  party.vessels = fleetAfterStep(trek, party.vessels, {
    from: party.position.hex,
    // A vessel that lies at the same hex of this map is nowhere near another map's.
    to: chunks === trek.chunks ? to : party.position.hex,
    ground: groundAt(chunks, null, to),
  });
}

/** A map is given the flow of its rivers when a party first has a vessel on it, and from then on keeps it up to date. */
export function keepFlowInStep(trek: Trek, before: Trek | null): void {
  const { party, chunks } = trek;
  const gainedVessel = party.vessels && !before?.party.vessels;
  if (chunks === before?.chunks && !gainedVessel) return;
  const ids = Object.keys(chunks).map(Number);
  if (!party.vessels && !ids.some((id) => chunks[id]!.flow)) return;
  const isReshaped = (id: number) => SHAPES_FLOW.some((layer) => chunks[id]![layer] !== before?.chunks[id]?.[layer]);
  if (gainedVessel || ids.some(isReshaped)) trek.chunks = withFlow(chunks);
}
