import type { Hex } from '@/lib/hex/hex';
import type { VesselRule } from '@/lib/ruleset/schema/vessels';
import { vesselRules } from '@/lib/ruleset/vessels';
import type { Ground } from '../movement/ground';
import type { Party } from '../records/party';
import type { Mooring, Vessel } from '../records/vessel';
import type { Trek } from '../trek';

// Which vessel the party takes on each step. The march, the plan and the search for a route all ask here.

export type Fleet = readonly Vessel[];

const NO_FLEET: Fleet = [];

export const fleetOf = (party: Party): Fleet => party.vessels ?? NO_FLEET;

/** With each vessel lying where the party's map shows it. */
export const believedFleet = (party: Party): Vessel[] =>
  fleetOf(party).map(({ mooring, ...vessel }) => ({
    ...vessel,
    mooring: mooring && { ...mooring, hex: mooring.believed as Hex },
  }));

/** The one that the party is aboard, or is carrying. */
export const inHand = (fleet: Fleet): Vessel | undefined => fleet.find(({ mooring }) => mooring === null);

export const ruleOf = ({ ruleset }: Trek, { kind, asBought }: Vessel): VesselRule =>
  vesselRules(ruleset).kinds[kind] ?? asBought;

/** Whether a vessel bears the party over some ground. */
export const bears = (trek: Trek, vessel: Vessel, { water }: Ground): boolean =>
  water !== null || ruleOf(trek, vessel).flies === true;

/** What it is called after "the": "sailing ship", or "Petrel". */
export const calledOf = (trek: Trek, vessel: Vessel): string =>
  vessel.name === ruleOf(trek, vessel).name ? vessel.name.toLowerCase() : vessel.name.replace(/^the /i, '');

export interface Step {
  from: Hex;
  to: Hex;
  ground: Ground;
}

/**
 * The vessel that goes with the party on a step, given the one that it has `held` until now. A ship cannot go overland.
 * A party on foot takes a vessel that lies where it takes to the water.
 */
export function vesselOnStep(
  trek: Trek,
  fleet: Fleet,
  held: Vessel | undefined,
  { from, to, ground }: Step,
): Vessel | undefined {
  if (held) return bears(trek, held, ground) || ruleOf(trek, held).portable ? held : undefined;
  if (ground.water === null) return undefined;
  return fleet.find((vessel) => {
    const { mooring } = vessel;
    if (mooring?.map !== trek.party.map) return false;
    if (ground.water === 'open') return mooring.hex === from || mooring.hex === to;
    return mooring.hex === from && !mooring.justLeft && !ruleOf(trek, vessel).flies;
  });
}

/** The fleet once the party has taken one vessel, or none, and left any other that it held at `mooring`. */
export const withTaken = (fleet: Fleet, taken: Vessel | undefined, mooring: Mooring): Vessel[] =>
  fleet.map((vessel) => ({ ...vessel, mooring: vessel.id === taken?.id ? null : (vessel.mooring ?? mooring) }));

/** `believed` is where the party thinks that the step began. */
export function fleetAfterStep(trek: Trek, fleet: Fleet, step: Step, believed: Hex = step.from): Vessel[] {
  const taken = vesselOnStep(trek, fleet, inHand(fleet), step);
  return withTaken(fleet, taken, { map: trek.party.map, hex: step.from, believed, justLeft: false }).map((vessel) =>
    vessel.mooring?.justLeft ? { ...vessel, mooring: { ...vessel.mooring, justLeft: false } } : vessel,
  );
}
