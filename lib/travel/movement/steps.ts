import { terrainAt } from '@/lib/atlas/chunks';
import type { Hex } from '@/lib/hex/hex';
import type { Vessel } from '../records/vessel';
import { crossesWater } from '../travellers/animals';
import type { Trek } from '../trek';
import { fleetAfterStep, fleetOf, inHand, type Step } from '../vessels/fleet';
import { groundAt } from './ground';

/** Each step that the party would make along a route, with the vessel that it would have, as far as nothing bars it. */
export function stepsAlong(trek: Trek, route: readonly Hex[]): (Step & { vessel: Vessel | undefined })[] {
  const { party, chunks } = trek;
  const steps = [];
  let fleet = fleetOf(party);
  let from: Hex = party.position.hex;
  for (const to of route) {
    const step = { from, to, ground: groundAt(chunks, from, to) };
    if (fleet.length > 0) fleet = fleetAfterStep(trek, fleet, step);
    const vessel = inHand(fleet);
    if (terrainAt(chunks, to) === null || (step.ground.water === 'open' && !vessel && !crossesWater(trek))) break;
    steps.push({ ...step, vessel });
    from = to;
  }
  return steps;
}
