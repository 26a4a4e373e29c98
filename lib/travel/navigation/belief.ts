import { KNOWLEDGE, read } from '@/lib/atlas/chunks';
import { within, type Hex } from '@/lib/hex/hex';
import { terrainName } from '@/lib/ruleset/lookups';
import type { TerrainId } from '@/lib/terms/terrain';
import { entriesAt, knownAt } from '../key/entries';
import { groundAt, GUESSED_TERRAIN, terrainIdOf, type Ground } from '../movement/ground';
import type { Whereabouts } from '../records/event';
import type { BelievedHex, TrueHex } from '../records/hexes';
import type { KeyEntry } from '../records/key-entry';
import type { Drift, Party, Position } from '../records/party';
import type { Trek } from '../trek';
import { fleetOf, inHand } from '../vessels/fleet';

// Where the party believes it is. That is where it really is, unless it has drifted.

export const driftOf = ({ course }: Party): Drift | null => (course.kind === 'adrift' ? course : null);

export const isLostToday = ({ course }: Party): boolean => course.kind === 'lost' && course.today;

export const toTrue = (party: Party, hex: BelievedHex): TrueHex => hex + (driftOf(party)?.offset ?? 0);
export const toBelieved = (party: Party, hex: TrueHex): BelievedHex => hex - (driftOf(party)?.offset ?? 0);

export function believedFootsteps(party: Party): BelievedHex[] {
  const drifted = driftOf(party)?.footsteps ?? [];
  const sure: Hex[] = party.footsteps.slice(0, Math.max(0, party.footsteps.length - drifted.length));
  return [...sure, ...drifted];
}

export function believedPosition(party: Party): Position<BelievedHex> {
  const position: Position<Hex> = party.position;
  if (!driftOf(party)) return position;
  const from = position.from === null ? null : (believedFootsteps(party).at(-2) ?? null);
  return { hex: toBelieved(party, position.hex), from, miles: position.miles };
}

/** Where the party's route will really take it. A drifting party follows it as compass directions. */
export const trueRoute = (party: Party): TrueHex[] => party.route.map((hex) => toTrue(party, hex));

/** The true hex that the party's map shows at a hex; null where its map is blank. */
export function chartedFrom({ chunks, party }: Trek, believed: BelievedHex): TrueHex | null {
  // What it knew before it drifted is drawn in the right place.
  if (read(chunks, 'known', believed) > KNOWLEDGE.unknown) return believed as Hex;
  return driftOf(party)?.sketches.find((sketch) => sketch.believed === believed)?.hex ?? null;
}

/** The open country that the party's map shows at a hex; null where it is blank. */
export function chartedGround(trek: Trek, believed: BelievedHex): Ground | null {
  const charted = chartedFrom(trek, believed);
  return charted === null ? null : groundAt(trek.chunks, null, charted);
}

/** The open country that the party's map shows under it. */
export const believedGround = (trek: Trek): Ground =>
  chartedGround(trek, toBelieved(trek.party, trek.party.position.hex)) ?? groundAt({}, null, 0);

const chartedHere = (trek: Trek) => chartedFrom(trek, toBelieved(trek.party, trek.party.position.hex));

/** A ruin or a tower that maps show, and so one that a hex goes by. What is only found there does not name it. */
function chartedFeature(trek: Trek): KeyEntry | undefined {
  const charted = chartedHere(trek);
  if (charted === null) return undefined;
  return entriesAt(trek, charted).find(([, { kind, found }]) => kind === 'feature' && found === 'charted')?.[1];
}

/** The settlement that the party's map says it is in. */
export function knownSettlement(trek: Trek): KeyEntry | undefined {
  const charted = chartedHere(trek);
  return charted === null ? undefined : knownAt(trek, charted, 'settlement');
}

export function whereabouts(trek: Trek): Whereabouts {
  const settlement = knownSettlement(trek);
  if (settlement) return { kind: 'settlement', name: settlement.name };
  const feature = chartedFeature(trek);
  if (feature?.name) return { kind: 'feature', name: feature.name };
  const region = trek.regions[read(trek.chunks, 'region', toBelieved(trek.party, trek.party.position.hex))];
  if (region) return { kind: 'region', name: region.name };
  return { kind: 'land', name: terrainName(trek.ruleset, terrainIdOf(trek, believedGround(trek))) };
}

/** What the party takes a blank hex on its map to be. With a vessel on open water or its shore, it expects more water. */
export function guessedTerrain(trek: Trek): TerrainId {
  const { party } = trek;
  const isWater = (hex: BelievedHex) => chartedGround(trek, hex)?.terrain === 'water';
  return inHand(fleetOf(party)) && within(believedPosition(party).hex, 1).some(isWater) ? 'water' : GUESSED_TERRAIN;
}
