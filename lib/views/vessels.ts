import type { GmView } from '@/lib/protocol/gm-view';
import type { VesselView } from '@/lib/protocol/views';
import { listed } from '@/lib/text/figures';
import { stepsAlong } from '@/lib/travel/movement/steps';
import { vesselNamed } from '@/lib/travel/named';
import { trueRoute } from '@/lib/travel/navigation/belief';
import { animalsPresent, ignoresTerrain } from '@/lib/travel/travellers/animals';
import { present } from '@/lib/travel/travellers/travellers';
import type { Trek } from '@/lib/travel/trek';
import { calledOf, fleetOf, inHand, ruleOf, type Fleet } from '@/lib/travel/vessels/fleet';
import { isWithinReach } from '@/lib/travel/vessels/mooring';

/** The party's vessels, where the GM knows them to be or where the party's own map shows them. */
export function vesselsView(trek: Trek, fleet: Fleet): VesselView[] {
  return fleet.map((vessel) => {
    const { id, name, count, mooring } = vessel;
    const { glyph, portable = false } = ruleOf(trek, vessel);
    return {
      id,
      name,
      count,
      glyph,
      portable,
      inHand: !mooring,
      hex: mooring?.map === trek.party.map ? mooring.hex : null,
    };
  });
}

export const gmVessels = (trek: Trek): GmView['vessels'] =>
  vesselsView(trek, fleetOf(trek.party)).map((view) => {
    const vessel = vesselNamed(trek, view.id);
    return { ...view, rule: ruleOf(trek, vessel), withinReach: isWithinReach(trek, vessel) };
  });

/** What the GM should know of the party's vessel before it moves. */
export function vesselWarnings(trek: Trek): (string | false)[] {
  const vessel = inHand(fleetOf(trek.party));
  if (!vessel) return [];
  const { crew, passengers, portable } = ruleOf(trek, vessel);
  const [called, room, travellers] = [calledOf(trek, vessel), (crew + passengers) * vessel.count, present(trek).length];
  const [first] = stepsAlong(trek, trueRoute(trek.party).slice(0, 1));
  const beasts = animalsPresent(trek).filter((animal) => !ignoresTerrain(animal));
  return [
    travellers > room && `There is room in the ${called} for ${room}, and the party has ${travellers}.`,
    !!portable &&
      beasts.length > 0 &&
      `There is no room in the ${called} for ${listed(beasts.map(({ name }) => name))}.`,
    !!first && !first.vessel && `The route goes overland from here, and leaves the ${called} behind.`,
  ];
}
