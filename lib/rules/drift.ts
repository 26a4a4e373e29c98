import { terrainAt } from '@/lib/atlas/chunks';
import type { Campaign } from '@/lib/campaign/records';
import { distance } from '@/lib/hex/hex';
import { counted } from '@/lib/terms/figures';
import { chartedFrom, chartOf, learn } from './chart';
import { hasRoad } from './ground';
import { tell } from './play';
import { believedPosition, isExplored, settlementAt, whereabouts } from './position';
import { routeThrough } from './route';

/** Moves what a drifting party has drawn to where it belongs. */
export function redrawChart(campaign: Campaign): void {
  const sketches = campaign.party.drift?.sketches ?? [];
  campaign.party.drift = null;
  for (const { hex, known, trail } of sketches) learn(campaign, hex, known, trail);
}

/**
 * The party learns where it is, its map corrects itself, and it heads for the nearest part of its route.
 * `how` starts the sentence that the table reads. Says whether it had been wrong.
 */
export function correctDrift(campaign: Campaign, how: string): boolean {
  const { party } = campaign;
  if (!party.drift) return false;
  const { offset } = party.drift;
  const planned = [believedPosition(party).hex, ...party.route];
  const supposed = whereabouts(campaign);
  redrawChart(campaign);
  if (offset === 0) return false;

  const { hex } = party.position;
  const nearest = Math.min(...planned.map((step) => distance(hex, step)));
  const rejoin = planned.findLastIndex((step) => distance(hex, step) === nearest);
  const map = party.routeShared ? chartOf(campaign) : campaign.chunks;
  const back = routeThrough(campaign, map, hex, [planned[rejoin]!]);
  party.route = back ? [...back, ...planned.slice(rejoin + 1)] : [];
  party.proposal = null;
  const where = whereabouts(campaign);
  const miles = counted(distance(hex, planned[0]!) * campaign.settings.hexMiles, 'mile');
  tell(campaign, {
    type: 'bearings.found',
    told: `${how} that the party had strayed by ${miles}${where === supposed ? '' : `, and was really ${where}`}. The map was put right.`,
  });
  campaign.day.due.push({ kind: 'stop', stop: { kind: 'corrected' } });
  return true;
}

/** On entering a hex, a drifting party cannot mistake a road, a settlement or country that it has explored. */
export function noticeLandmarks(campaign: Campaign): void {
  if (!campaign.party.drift) return;
  const { hex } = campaign.party.position;
  if (settlementAt(campaign, hex)) correctDrift(campaign, 'A settlement where none should be showed');
  else if (hasRoad(campaign.chunks, hex)) correctDrift(campaign, 'A road showed');
  else if (isExplored(campaign, hex)) correctDrift(campaign, 'Familiar country showed');
}

/** Having crossed a hex, it knows whether that was the land, the road or the settlement on its map. */
export function compareWithChart(campaign: Campaign): void {
  const { chunks, party } = campaign;
  if (!party.drift) return;
  const charted = chartedFrom(campaign, believedPosition(party).hex);
  if (charted === null || charted === party.position.hex) return;
  const missing = hasRoad(chunks, charted) || settlementAt(campaign, charted)?.hidden === false;
  if (missing || terrainAt(chunks, charted) !== terrainAt(chunks, party.position.hex)) {
    correctDrift(campaign, 'The land did not match the map, which showed');
  }
}
