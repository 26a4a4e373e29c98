import { KNOWLEDGE, read } from '@/lib/atlas/chunks';
import { keyedAt } from '../key/entries';
import { believedPosition, driftOf, toBelieved, toTrue } from '../navigation/belief';
import { lookAround } from '../navigation/chart';
import { HAIR } from '../play';
import type { BelievedHex, TrueHex } from '../records/hexes';
import type { Position } from '../records/party';
import type { Trek } from '../trek';
import { dcOn, figuresOn, groundAt, type Ground } from './ground';

const FOOTSTEPS_KEPT = 60;

export const isCrossed = ({ party, map }: Trek): boolean => party.position.miles >= map.hexMiles;

export const hasSomewhereToGo = (trek: Trek): boolean =>
  trek.party.route.length > 0 || !isCrossed(trek) || trek.party.course.kind === 'lost';

export const isExplored = ({ chunks }: Trek, hex: TrueHex): boolean =>
  read(chunks, 'known', hex) === KNOWLEDGE.explored;

export const settlementAt = (trek: Trek, hex: TrueHex) => keyedAt(trek, hex, 'settlement')?.[1];

/** Its route leads back the way it came, out of a hex that it has not crossed. */
export const isTurningBack = (trek: Trek): boolean =>
  !isCrossed(trek) && trek.party.route[0] === believedPosition(trek.party).from;

export function stepInto({ party }: Trek, position: Position): void {
  const drift = driftOf(party);
  party.position = position;
  party.ahead = null;
  if (party.footsteps.push(position.hex) > FOOTSTEPS_KEPT) party.footsteps.shift();
  if (drift && drift.footsteps.push(toBelieved(party, position.hex)) > FOOTSTEPS_KEPT) drift.footsteps.shift();
}

/** Puts the party in a hex with its bearings and no plans. */
export function placeParty(trek: Trek, hex: TrueHex, miles = trek.map.hexMiles): void {
  const { party } = trek;
  party.position = { hex, from: null, miles: Math.min(miles, trek.map.hexMiles) };
  party.course = { kind: 'sure' };
  Object.assign(party, { ahead: null, delay: 0, route: [], proposals: [], footsteps: [hex] });
  lookAround(trek);
}

/** The ground under the party. */
export const groundHere = ({ chunks, party }: Trek): Ground =>
  groundAt(chunks, party.position.from, party.position.hex);

/** The hex and side on which the party believes that it makes its next miles. */
export function legAhead(trek: Trek): Omit<Position<BelievedHex>, 'miles'> {
  const { party } = trek;
  const { hex, from } = believedPosition(party);
  if (party.mode === 'explore') return { from: null, hex };
  const next = party.route[0];
  return next === undefined || !isCrossed(trek) ? { from, hex } : { from: hex, hex: next };
}

/** The ground on which it will really make them. */
export function groundAhead(trek: Trek): Ground {
  const { party, chunks } = trek;
  const next = party.route[0];
  if (party.mode === 'explore') return groundAt(chunks, null, party.position.hex);
  return next === undefined || !isCrossed(trek)
    ? groundHere(trek)
    : groundAt(chunks, party.position.hex, toTrue(party, next));
}

/** The hex where most of the day was spent; on a tie, the easier to forage in. */
export function groundOfTheDay(trek: Trek): Ground {
  const { chunks, day, party } = trek;
  let best: Ground | undefined;
  let most = 0;
  for (const { hex, hours } of day.hoursIn) {
    if (hours < most - HAIR) continue;
    const ground = groundAt(chunks, null, hex);
    if (best && hours <= most + HAIR) {
      const harder = dcOn(trek, ground, 'forage') - dcOn(trek, best, 'forage');
      if (harder > 0 || (harder === 0 && figuresOn(trek, ground).dry)) continue;
    }
    best = ground;
    most = hours;
  }
  return best ?? groundAt(chunks, null, party.position.hex);
}

/** Puts the party on a map that it was not on. Whatever today had to do with the old one's hexes is forgotten. */
export function arriveOnMap(trek: Trek, hex: TrueHex): void {
  const { party, day } = trek;
  party.scouted = null;
  day.due = day.due.filter(
    (next) => next.kind === 'stop' && (next.stop.kind === 'death' || next.stop.kind === 'ruling'),
  );
  Object.assign(day, { hoursIn: [], crossed: [], navigated: null });
  placeParty(trek, hex);
}
