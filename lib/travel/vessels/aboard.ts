import type { VesselRule } from '@/lib/ruleset/schema/vessels';
import type { Ground } from '../movement/ground';
import { groundAhead, groundHere, isCrossed, legAhead } from '../movement/position';
import type { Vessel } from '../records/vessel';
import type { Trek } from '../trek';
import { bears, believedFleet, fleetOf, inHand, ruleOf, vesselOnStep } from './fleet';

/** The vessel that the party has for its next miles over this ground: the one in hand, or one that it will board. */
export function vesselAhead(trek: Trek, ground: Ground): Vessel | undefined {
  const { party } = trek;
  if (!party.vessels) return undefined;
  const held = inHand(party.vessels);
  if (held || party.mode !== 'pass' || party.route.length === 0 || !isCrossed(trek)) return held;
  // Players are shown the speed that comes of this, so it goes by the party's own map.
  const { from, hex } = legAhead(trek);
  return vesselOnStep(trek, believedFleet(party), undefined, { from: from!, to: hex, ground });
}

/** The figures of a vessel, if it bears the party over this ground. */
export const bearing = (trek: Trek, vessel: Vessel | undefined, ground: Ground): VesselRule | undefined =>
  vessel && bears(trek, vessel, ground) ? ruleOf(trek, vessel) : undefined;

/** The figures of the vessel on which the party makes its next miles, if it is passing through on one. */
export function voyageAhead(trek: Trek): VesselRule | undefined {
  if (!trek.party.vessels || trek.party.mode !== 'pass') return undefined;
  const ground = groundAhead(trek);
  return bearing(trek, vesselAhead(trek, ground), ground);
}

/** The vessel that the party is on just now. */
export function vesselUnderfoot(trek: Trek): Vessel | undefined {
  const held = inHand(fleetOf(trek.party));
  return held && bears(trek, held, groundHere(trek)) ? held : undefined;
}

/** A vessel that keeps to a river or a lake cannot lose its way. */
export function followsBanks(trek: Trek, ground: Ground): boolean {
  const vessel = ground.water !== null && ground.water !== 'open' && vesselAhead(trek, ground);
  return !!vessel && !ruleOf(trek, vessel).flies;
}
