import { timetableOf } from '@/lib/ruleset/timetable';
import { milesToExplore } from '../exploring/explore';
import { isLostToday, trueRoute } from '../navigation/belief';
import { HAIR } from '../play';
import type { TrueHex } from '../records/hexes';
import { hoursLeft, isDaylight } from '../time/clock';
import { canEnter } from '../travellers/animals';
import type { Trek } from '../trek';
import { groundAt } from './ground';
import { isExplored, isTurningBack } from './position';
import { rateOn } from './rate';
import { hoursToCross } from './route';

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
}

function exploringLeg(trek: Trek): Leg {
  const { hex } = trek.party.position;
  const miles = milesToExplore(trek) - (trek.surveys[hex]?.miles ?? 0);
  return { hex, hours: miles / rateOn(trek, groundAt(trek.chunks, null, hex)).milesAnHour, miles: 0 };
}

/** The legs as far as the party can go, and whether that is the whole of its route. */
function legsOf(trek: Trek): { legs: Leg[]; whole: boolean } {
  const { map, party, day, chunks } = trek;
  const { position } = party;
  const { hexMiles } = map;
  const passing = { ...party, mode: 'pass' as const };
  const hoursFor = hoursToCross({ ...trek, party: passing, day: { ...day, phase: 'march', explorers: null } });
  let { shortcut } = party;
  function march(from: TrueHex | null, hex: TrueHex, miles: number): Leg {
    const saved = Math.min(shortcut, miles);
    shortcut -= saved;
    return { hex, hours: (hoursFor(groundAt(chunks, from, hex)) * (miles - saved)) / hexMiles, miles };
  }

  const exploring = party.mode === 'explore' && !isExplored(trek, position.hex);
  const back = !exploring && isTurningBack(trek);
  const legs = exploring
    ? [exploringLeg(trek)]
    : [
        { hex: position.hex, hours: party.delay, miles: 0 },
        march(position.from, position.hex, back ? position.miles : hexMiles - position.miles),
      ];
  const route = trueRoute(party);
  for (const [place, hex] of route.entries()) {
    if (back && place === 0) legs.push({ hex, hours: 0, miles: 0 });
    else if (canEnter(trek, hex)) legs.push(march(route[place - 1] ?? position.hex, hex, hexMiles));
    else return { legs, whole: false };
  }
  return { legs, whole: true };
}

/** How the route falls into days if nothing goes wrong and today's weather holds. */
export function planRoute(trek: Trek): Plan {
  const { day, party } = trek;
  const plan: Plan = { milesToday: 0, camps: [], arrivalDay: null };
  if (party.mode === 'camp') return plan;

  const { legs, whole } = legsOf(trek);
  let hoursToday = isDaylight(trek) && !isLostToday(party) ? hoursLeft(trek) : 0;
  let at = party.position.hex;
  for (const leg of legs) {
    for (let hours = leg.hours; hours > HAIR || (leg.miles > 0 && hoursToday <= HAIR && at !== leg.hex);) {
      if (hoursToday <= HAIR) {
        if (plan.camps.push({ hex: at, night: day.number + plan.camps.length }) >= LONGEST_PLAN)
          return { ...plan, camps: [] };
        hoursToday = timetableOf(trek.ruleset).travelHours;
      }
      const spent = Math.min(hours, hoursToday);
      if (plan.camps.length === 0) plan.milesToday += (leg.miles * spent) / leg.hours;
      [hours, hoursToday, at] = [hours - spent, hoursToday - spent, leg.hex];
    }
    if (leg.hours === 0 && plan.camps.length === 0) plan.milesToday += leg.miles;
    at = leg.hex;
  }
  const going = party.route.length > 0 || legs.some(({ miles }) => miles > 0);
  return { ...plan, arrivalDay: whole && going ? day.number + plan.camps.length : null };
}
