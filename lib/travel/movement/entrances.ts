import type { Entrance, Spot } from '@/lib/atlas/records';
import { mapName } from '@/lib/terms/maps';
import { redrawChart } from '../navigation/drift';
import { note } from '../play';
import type { TrueHex } from '../records/hexes';
import type { Stop } from '../records/stop';
import type { Trek } from '../trek';
import { fleetOf, inHand } from '../vessels/fleet';
import { shiftVesselsWithParty } from '../vessels/mooring';
import { arriveOnMap } from './position';

/** These were about the map that is being left. */
const STOPS_LEFT_BEHIND = new Set<Stop['kind']>(['found', 'arrived', 'blocked', 'corrected']);

/** The entrance in the hex that the party is really in. */
export const entranceHere = ({ map, party }: Trek): Entrance | undefined => map.entrances?.[party.position.hex];

/** Puts the entrance in the party's hex on its map. With `taken`, players also know where it leads. */
export function uncoverEntrance(trek: Trek, taken: boolean): void {
  const entrance = { ...entranceHere(trek)!, hidden: false, ...(taken && { taken }) };
  trek.map = { ...trek.map, entrances: { ...trek.map.entrances, [trek.party.position.hex]: entrance } };
}

/** The rest of the party's route, for as long as it ends at an entrance to the next map. */
export function onwardOf({ map, party }: Trek): Spot[] | undefined {
  const { onward, route, position } = party;
  return onward && map.entrances?.[route.at(-1) ?? position.hex]?.to.map === onward[0]?.map ? onward : undefined;
}

export function setOnward({ party }: Trek, onward: readonly Spot[] = []): void {
  if (onward.length > 0) party.onward = [...onward];
  else delete party.onward;
}

/** All that happens on the old map as the party goes to a hex of the map `beyond`, by an entrance or by the GM's word. */
export function leaveMap(trek: Trek, beyond: Pick<Trek, 'map' | 'chunks'>, hex: TrueHex, by: Entrance | null): void {
  const { day } = trek;
  redrawChart(trek);
  shiftVesselsWithParty(trek, hex, beyond.chunks);
  if (by) uncoverEntrance(trek, true);
  trek.map = { ...trek.map, visited: true };
  if (day.stop && STOPS_LEFT_BEHIND.has(day.stop.kind)) day.stop = { kind: 'paused' };
  note(trek, { type: 'map.entered', by: by?.name ?? null, map: mapName(beyond.map) });
}

/** The party comes out in a hex of the map that the trek now has, and boards any vessel that it left there. */
export function comeOut(trek: Trek, hex: TrueHex): void {
  if (!inHand(fleetOf(trek.party))) shiftVesselsWithParty(trek, hex);
  arriveOnMap(trek, hex);
}
