import type { Entrance } from '@/lib/atlas/records';
import { mapName } from '@/lib/terms/maps';
import { redrawChart } from '../navigation/drift';
import { note } from '../play';
import type { TrueHex } from '../records/hexes';
import type { Stop } from '../records/stop';
import type { Trek } from '../trek';
import { shiftVesselsWithParty } from '../vessels/mooring';

/** These were about the map that is being left. */
const STOPS_LEFT_BEHIND = new Set<Stop['kind']>(['found', 'arrived', 'blocked', 'corrected']);

/** The entrance in the hex that the party is really in. */
export const entranceHere = ({ map, party }: Trek): Entrance | undefined => map.entrances?.[party.position.hex];

/** Puts the entrance in the party's hex on its map. */
export function uncoverEntrance(trek: Trek): void {
  const entrance = entranceHere(trek);
  if (!entrance?.hidden) return;
  const entrances = { ...trek.map.entrances, [trek.party.position.hex]: { ...entrance, hidden: false } };
  trek.map = { ...trek.map, entrances };
}

/** All that happens on the old map as the party goes to a hex of the map `beyond`, by an entrance or by the GM's word. */
export function leaveMap(trek: Trek, beyond: Pick<Trek, 'map' | 'chunks'>, hex: TrueHex, by: Entrance | null): void {
  const { day } = trek;
  redrawChart(trek);
  shiftVesselsWithParty(trek, hex, beyond.chunks);
  if (by) uncoverEntrance(trek);
  trek.map = { ...trek.map, visited: true };
  if (day.stop && STOPS_LEFT_BEHIND.has(day.stop.kind)) day.stop = { kind: 'paused' };
  note(trek, { type: 'map.entered', by: by?.name ?? null, map: mapName(beyond.map) });
}
