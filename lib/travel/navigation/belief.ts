import { KNOWLEDGE, read } from '@/lib/atlas/chunks';
import { within, type Hex } from '@/lib/hex/hex';
import { terrainName } from '@/lib/ruleset/lookups';
import type { TerrainId } from '@/lib/terms/terrain';
import { entriesAt, knownAt } from '../key/entries';
import type { HeldEntry } from '../key/outlines';
import { groundAt, GUESSED_TERRAIN, terrainIdOf, type Ground } from '../movement/ground';
import type { Whereabouts } from '../records/event';
import type { BelievedHex, TrueHex } from '../records/hexes';
import type { Drift, Party, Position } from '../records/party';
import type { Trek } from '../trek';
import { fleetOf, inHand } from '../vessels/fleet';

// Where the party believes it is. That is where it really is, unless it has drifted.

export const driftOf = ({ course }: Party): Drift | null => (course.kind === 'adrift' ? course : null);

export const isLostToday = ({ course }: Party): boolean => course.kind === 'lost' && course.today;

export const toTrue = (party: Party, hex: BelievedHex): TrueHex => hex + (driftOf(party)?.offset ?? 0);
export const toBelieved = (party: Party, hex: TrueHex): BelievedHex => hex - (driftOf(party)?.offset ?? 0);

export function believedFootsteps(party: Party): BelievedHex[] {
  const drifted = driftOf(party)?.footsteps;
  if (!drifted) return party.footsteps.slice() as Hex[];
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

const believedHere = ({ party }: Trek): BelievedHex => toBelieved(party, party.position.hex);

const groundShown = ({ chunks }: Trek, charted: TrueHex | null): Ground =>
  charted === null ? groundAt({}, null, 0) : groundAt(chunks, null, charted);

/** The open country that the party's map shows under it. */
export const believedGround = (trek: Trek): Ground => groundShown(trek, chartedFrom(trek, believedHere(trek)));

/** The settlement that the party's map says it is in. */
export function knownSettlement(trek: Trek): HeldEntry | undefined {
  const charted = chartedFrom(trek, believedHere(trek));
  return charted === null ? undefined : knownAt(trek, charted, 'settlement');
}

/** A hex goes by its settlement, or by a ruin or a tower that maps show. What is only found there does not name it. */
function placeAt(trek: Trek, hex: TrueHex): Whereabouts | null {
  const entries = entriesAt(trek, hex);
  if (entries.length === 0) return null;
  const settlement = knownAt(trek, hex, 'settlement');
  if (settlement) return { kind: 'settlement', name: settlement.name };
  const name = entries.find(([, { kind, found }]) => kind === 'feature' && found === 'charted')?.[1].name;
  return name ? { kind: 'feature', name } : null;
}

export function whereabouts(trek: Trek): Whereabouts {
  const believed = believedHere(trek);
  const charted = chartedFrom(trek, believed);
  const place = charted === null ? null : placeAt(trek, charted);
  if (place) return place;
  const region = trek.regions[read(trek.chunks, 'region', believed)];
  if (region) return { kind: 'region', name: region.name };
  return { kind: 'land', name: terrainName(trek.ruleset, terrainIdOf(trek, groundShown(trek, charted))) };
}

/** What the party takes a blank hex on its map to be. With a vessel on open water or its shore, it expects more water. */
export function guessedTerrain(trek: Trek): TerrainId {
  const { party } = trek;
  const isWater = (hex: BelievedHex) => chartedGround(trek, hex)?.terrain === 'water';
  return inHand(fleetOf(party)) && within(believedPosition(party).hex, 1).some(isWater) ? 'water' : GUESSED_TERRAIN;
}
