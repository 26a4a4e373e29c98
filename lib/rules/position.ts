import { KNOWLEDGE, read, terrainAt, type Chunks } from '@/lib/atlas/chunks';
import type { Party, Position } from '@/lib/campaign/party';
import type { Campaign } from '@/lib/campaign/records';
import type { Hex } from '@/lib/hex/hex';
import { placeKey, type Place } from '@/lib/terms/places';
import { chartedFrom, lookAround } from './chart';
import { GUESSED_TERRAIN, groundAt, type Ground } from './ground';
import { TERRAINS, type TerrainId } from './tables/terrain';

const FOOTSTEPS_KEPT = 60;

export const isCrossed = ({ party, settings }: Campaign): boolean => party.position.miles >= settings.hexMiles;

export const hasSomewhereToGo = (campaign: Campaign): boolean =>
  campaign.party.route.length > 0 || !isCrossed(campaign) || campaign.party.daysLost !== null;

export const isExplored = ({ chunks }: Campaign, hex: Hex): boolean =>
  read(chunks, 'known', hex) === KNOWLEDGE.explored;

export const settlementAt = ({ places }: Campaign, hex: Hex) => places[placeKey(hex, 'settlement')];

/** The settlement that the party's map says it is in. */
export function knownSettlement(campaign: Campaign): Place | undefined {
  const charted = chartedFrom(campaign, believedPosition(campaign.party).hex);
  const settlement = charted === null ? undefined : settlementAt(campaign, charted);
  return settlement?.hidden ? undefined : settlement;
}

export function believedFootsteps({ footsteps, drift }: Party): Hex[] {
  return drift
    ? [...footsteps.slice(0, Math.max(0, footsteps.length - drift.footsteps.length)), ...drift.footsteps]
    : footsteps;
}

export function believedPosition(party: Party): Position {
  const { position, drift } = party;
  if (!drift) return position;
  const from = position.from === null ? null : (believedFootsteps(party).at(-2) ?? null);
  return { hex: position.hex - drift.offset, from, miles: position.miles };
}

/** Where the party's route will really take it. A drifting party follows it as compass directions. */
export const trueRoute = ({ route, drift }: Party): Hex[] => (drift ? route.map((hex) => hex + drift.offset) : route);

/** Its route leads back the way it came, out of a hex that it has not crossed. */
export const isTurningBack = (campaign: Campaign): boolean =>
  !isCrossed(campaign) && campaign.party.route[0] === believedPosition(campaign.party).from;

export function stepInto({ party }: Campaign, position: Position): void {
  party.position = position;
  party.ahead = null;
  party.footsteps = [...party.footsteps.slice(1 - FOOTSTEPS_KEPT), position.hex];
  if (party.drift)
    party.drift.footsteps = [...party.drift.footsteps.slice(1 - FOOTSTEPS_KEPT), position.hex - party.drift.offset];
}

/** Puts the party in a hex with its bearings and no plans. */
export function placeParty(campaign: Campaign, hex: Hex, miles = campaign.settings.hexMiles): void {
  const { party } = campaign;
  party.position = { hex, from: null, miles: Math.min(miles, campaign.settings.hexMiles) };
  Object.assign(party, {
    ahead: null,
    drift: null,
    daysLost: null,
    delay: 0,
    route: [],
    proposal: null,
    footsteps: [hex],
  });
  campaign.day.lost = false;
  lookAround(campaign);
}

/** The ground under the party. */
export const groundHere = ({ chunks, party }: Campaign): Ground =>
  groundAt(chunks, party.position.from, party.position.hex);

/** The hex and side on which the party makes its next miles, from a true position or a believed one. */
export function legAhead(campaign: Campaign, { hex, from }: Position): { from: Hex | null; hex: Hex } {
  const { party } = campaign;
  if (party.mode === 'explore') return { from: null, hex };
  const next = party.route[0];
  if (next === undefined || !isCrossed(campaign)) return { from, hex };
  return { from: hex, hex: next + hex - believedPosition(party).hex };
}

export function groundAhead(
  campaign: Campaign,
  chunks: Chunks = campaign.chunks,
  position = campaign.party.position,
): Ground {
  const { from, hex } = legAhead(campaign, position);
  return groundAt(chunks, from, hex);
}

/** The terrain that the party's map shows at a hex; null where it is blank. */
export function chartedTerrain(campaign: Campaign, believed: Hex): TerrainId | null {
  const charted = chartedFrom(campaign, believed);
  return charted === null ? null : terrainAt(campaign.chunks, charted);
}

/** The terrain that the party's map shows under it. */
export const believedTerrain = (campaign: Campaign): TerrainId =>
  chartedTerrain(campaign, believedPosition(campaign.party).hex) ?? GUESSED_TERRAIN;

/** Country that one is on, not in. */
const STOOD_ON = /\b(plain|prairie|coast|shore|strand|moor|heath|steppe|tundra|water|sea|down|flat)s?$/i;

/** Where the party believes it is: "at Saltmere", "in the Tumbledowns", "on the moor". */
export function whereabouts(campaign: Campaign): string {
  const settlement = knownSettlement(campaign);
  if (settlement) return `at ${settlement.name}`;
  const region = campaign.regions[read(campaign.chunks, 'region', believedPosition(campaign.party).hex)];
  const name = region?.name.replace(/^The /, 'the ') ?? `the ${TERRAINS[believedTerrain(campaign)].name.toLowerCase()}`;
  return `${STOOD_ON.test(name) ? 'on' : 'in'} ${name}`;
}
