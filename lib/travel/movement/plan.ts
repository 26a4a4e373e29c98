import type { VesselRule } from '@/lib/ruleset/schema/vessels';
import { DAY_AND_NIGHT } from '@/lib/ruleset/vessels';
import { milesToExplore } from '../exploring/explore';
import { isLostToday, trueRoute } from '../navigation/belief';
import { HAIR } from '../play';
import type { TrueHex } from '../records/hexes';
import type { Vessel } from '../records/vessel';
import { hourAfter, hoursLeftAt, isDaylight } from '../time/clock';
import type { Trek } from '../trek';
import { bearing, voyageAhead } from '../vessels/aboard';
import { fleetOf, inHand } from '../vessels/fleet';
import { groundAt, type Ground } from './ground';
import { groundHere, isExplored, isTurningBack } from './position';
import { rateOn } from './rate';
import { hoursToCross } from './route';
import { stepsAlong } from './steps';

const LONGEST_PLAN = 365;

export interface Plan {
  milesToday: number;
  camps: { hex: TrueHex; night: number }[];
  /** Null if the party will not get there as things stand. */
  arrivalDay: number | null;
}

/** A stretch of the way: the hex that it is spent in, how long it takes and the miles that it makes. */
interface Leg {
  hex: TrueHex;
  hours: number;
  miles: number;
  /** The vessel that bears the party along it. */
  aboard?: VesselRule | undefined;
}

function exploringLeg(trek: Trek): Leg {
  const { hex } = trek.party.position;
  const miles = milesToExplore(trek) - (trek.surveys[hex]?.miles ?? 0);
  return { hex, hours: miles / rateOn(trek, groundAt(trek.chunks, null, hex)).milesAnHour, miles: 0 };
}

/** The legs as far as the party can go, and whether that is the whole of its route. */
function legsOf(trek: Trek): { legs: Leg[]; whole: boolean } {
  const { map, party, day } = trek;
  const { position } = party;
  const { hexMiles } = map;
  const passing = { ...party, mode: 'pass' as const };
  const marching: Trek = { ...trek, party: passing, day: { ...day, phase: 'march', explorers: null } };
  const hoursWith = new Map(
    [undefined, ...fleetOf(party)].map((vessel) => [vessel?.id, hoursToCross(marching, vessel)]),
  );
  let { shortcut } = party;
  function march(hex: TrueHex, ground: Ground, vessel: Vessel | undefined, miles: number): Leg {
    const saved = Math.min(shortcut, miles);
    shortcut -= saved;
    const hours = (hoursWith.get(vessel?.id)!(ground) * (miles - saved)) / hexMiles;
    return { hex, hours, miles, aboard: bearing(trek, vessel, ground) };
  }

  const exploring = party.mode === 'explore' && !isExplored(trek, position.hex);
  const back = !exploring && isTurningBack(trek);
  const legs = exploring
    ? [exploringLeg(trek)]
    : [
        { hex: position.hex, hours: party.delay, miles: 0, aboard: voyageAhead(trek) },
        march(
          position.hex,
          groundHere(trek),
          inHand(fleetOf(party)),
          back ? position.miles : hexMiles - position.miles,
        ),
      ];
  const steps = stepsAlong(trek, trueRoute(party));
  for (const [place, { to, ground, vessel }] of steps.entries())
    legs.push(back && place === 0 ? { hex: to, hours: 0, miles: 0 } : march(to, ground, vessel, hexMiles));
  return { legs, whole: steps.length === party.route.length };
}

/** How the route falls into days if nothing goes wrong and today's weather holds. */
export function planRoute(trek: Trek): Plan {
  const { ruleset, day, party } = trek;
  const plan: Plan = { milesToday: 0, camps: [], arrivalDay: null };
  if (party.mode === 'camp') return plan;

  const { legs, whole } = legsOf(trek);
  let now = isDaylight(trek) && !isLostToday(party) ? day.hours : DAY_AND_NIGHT;
  let at = party.position.hex;
  for (const leg of legs) {
    const left = () => hoursLeftAt(ruleset, now, plan.camps.length === 0 ? day.extraHours : 0, leg.aboard);
    for (let hours = leg.hours; hours > HAIR || (leg.miles > 0 && left() <= HAIR && at !== leg.hex);) {
      if (left() <= HAIR) {
        if (plan.camps.push({ hex: at, night: day.number + plan.camps.length }) >= LONGEST_PLAN)
          return { ...plan, camps: [] };
        now = 0;
      }
      const spent = Math.min(hours, left());
      if (plan.camps.length === 0) plan.milesToday += (leg.miles * spent) / leg.hours;
      [hours, now, at] = [hours - spent, hourAfter(ruleset, now, spent, leg.aboard), leg.hex];
    }
    if (leg.hours === 0 && plan.camps.length === 0) plan.milesToday += leg.miles;
    at = leg.hex;
  }
  const going = party.route.length > 0 || legs.some(({ miles }) => miles > 0);
  return { ...plan, arrivalDay: whole && going ? day.number + plan.camps.length : null };
}
