import { distance, type Hex } from '@/lib/hex/hex';
import { knownAt } from '../key/entries';
import { groundAt, hasRoad, terrainIdOf } from '../movement/ground';
import { isExplored, settlementAt } from '../movement/position';
import { routeThrough } from '../movement/route';
import { note, whoIs } from '../play';
import type { Correction } from '../records/event';
import type { TrueHex } from '../records/hexes';
import type { Traveller } from '../records/traveller';
import type { Trek } from '../trek';
import { fleetOf } from '../vessels/fleet';
import { believedPosition, chartedFrom, driftOf, whereabouts } from './belief';
import { chartOf, learn } from './chart';

/** Moves what a drifting party has drawn to where it belongs. */
export function redrawChart(trek: Trek): void {
  const drift = driftOf(trek.party);
  if (!drift) return;
  trek.party.course = { kind: 'sure' };
  for (const { mooring } of fleetOf(trek.party)) if (mooring) mooring.believed = mooring.hex as Hex;
  for (const { hex, known, trail } of drift.sketches) learn(trek, hex, known, trail);
}

/**
 * The party learns where it is, its map corrects itself, and it heads for the nearest part of its route. Says whether
 * it had been wrong.
 */
export function correctDrift(trek: Trek, by: Correction, traveller?: Traveller | null): boolean {
  const { party } = trek;
  const drift = driftOf(party);
  if (!drift) return false;
  const planned: Hex[] = [believedPosition(party).hex, ...party.route];
  const supposed = whereabouts(trek);
  redrawChart(trek);
  if (drift.offset === 0) return false;

  const { hex } = party.position;
  const nearest = Math.min(...planned.map((step) => distance(hex, step)));
  const rejoin = planned.findLastIndex((step) => distance(hex, step) === nearest);
  const back = routeThrough(trek, party.routeShared ? chartOf(trek) : trek.chunks, hex, [planned[rejoin]!]);
  party.route = back ? [...back, ...planned.slice(rejoin + 1)] : [];
  party.proposals = [];
  const where = whereabouts(trek);
  note(trek, {
    type: 'drift.corrected',
    by,
    who: traveller ? whoIs(traveller) : null,
    miles: distance(hex, planned[0]!) * trek.map.hexMiles,
    really: where.name === supposed.name ? null : where,
  });
  trek.day.due.push({ kind: 'stop', stop: { kind: 'corrected' } });
  return true;
}

/** The GM puts the party right, so the day has no need to stop and say so. */
export function correctDriftAtOnce(trek: Trek): void {
  if (correctDrift(trek, 'gm')) trek.day.due.pop();
}

/** On entering a hex, a drifting party cannot mistake a road, a settlement or country that it has explored. */
export function noticeLandmarks(trek: Trek): void {
  if (!driftOf(trek.party)) return;
  const { hex } = trek.party.position;
  if (settlementAt(trek, hex)) correctDrift(trek, 'settlement');
  else if (hasRoad(trek.chunks, hex)) correctDrift(trek, 'road');
  else if (isExplored(trek, hex)) correctDrift(trek, 'familiar');
}

/** Having crossed a hex, it knows whether that was the land, the road or the settlement on its map. */
export function compareWithChart(trek: Trek): void {
  const { chunks, party } = trek;
  if (!driftOf(party)) return;
  const charted = chartedFrom(trek, believedPosition(party).hex);
  if (charted === null || charted === party.position.hex) return;
  const missing = hasRoad(chunks, charted) || knownAt(trek, charted, 'settlement');
  const landAt = (hex: TrueHex) => terrainIdOf(trek, groundAt(chunks, null, hex));
  if (missing || landAt(charted) !== landAt(party.position.hex)) correctDrift(trek, 'mismatch');
}
