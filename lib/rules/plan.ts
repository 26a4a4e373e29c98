import type { Campaign } from '@/lib/campaign/records';
import type { Hex } from '@/lib/hex/hex';
import { canEnter } from './animals';
import { hoursLeft, isDaylight } from './clock';
import { milesToExplore } from './explore';
import { groundAt } from './ground';
import { HAIR } from './play';
import { isExplored, isTurningBack, trueRoute } from './position';
import { rateOn } from './rate';
import { hoursToCross } from './route';
import { HOURS_A_DAY } from './tables/rulesets';

const LONGEST_PLAN = 365;

export interface Plan {
  milesToday: number;
  camps: { hex: Hex; night: number }[];
  /** Null if the party will not get there as things stand. */
  arrivalDay: number | null;
}

/** A stretch of the way: the hex that it is spent in, how long it takes and the miles that it makes. */
interface Leg {
  hex: Hex;
  hours: number;
  miles: number;
}

function exploringLeg(campaign: Campaign): Leg {
  const { hex } = campaign.party.position;
  const miles = milesToExplore(campaign) - (campaign.surveys[hex]?.miles ?? 0);
  return { hex, hours: miles / rateOn(campaign, groundAt(campaign.chunks, null, hex)).milesAnHour, miles: 0 };
}

/** The legs as far as the party can go, and whether that is the whole of its route. */
function legsOf(campaign: Campaign): { legs: Leg[]; whole: boolean } {
  const { settings, party, day, chunks } = campaign;
  const { position } = party;
  const { hexMiles } = settings;
  const passing = { ...party, mode: 'pass' as const };
  const hoursFor = hoursToCross({ ...campaign, party: passing, day: { ...day, phase: 'march', explorers: null } });
  let { shortcut } = party;
  function march(from: Hex | null, hex: Hex, miles: number): Leg {
    const saved = Math.min(shortcut, miles);
    shortcut -= saved;
    return { hex, hours: (hoursFor(groundAt(chunks, from, hex)) * (miles - saved)) / hexMiles, miles };
  }

  const exploring = party.mode === 'explore' && !isExplored(campaign, position.hex);
  const back = !exploring && isTurningBack(campaign);
  const legs = exploring
    ? [exploringLeg(campaign)]
    : [
        { hex: position.hex, hours: party.delay, miles: 0 },
        march(position.from, position.hex, back ? position.miles : hexMiles - position.miles),
      ];
  const route = trueRoute(party);
  for (const [place, hex] of route.entries()) {
    if (back && place === 0) legs.push({ hex, hours: 0, miles: 0 });
    else if (canEnter(campaign, hex)) legs.push(march(route[place - 1] ?? position.hex, hex, hexMiles));
    else return { legs, whole: false };
  }
  return { legs, whole: true };
}

/** How the route falls into days if nothing goes wrong and today's weather holds. */
export function planRoute(campaign: Campaign): Plan {
  const { day, party } = campaign;
  const plan: Plan = { milesToday: 0, camps: [], arrivalDay: null };
  if (party.mode === 'camp') return plan;

  const { legs, whole } = legsOf(campaign);
  let hoursToday = isDaylight(campaign) && !day.lost ? hoursLeft(campaign) : 0;
  let at = party.position.hex;
  for (const leg of legs) {
    for (let hours = leg.hours; hours > HAIR || (leg.miles > 0 && hoursToday <= HAIR && at !== leg.hex);) {
      if (hoursToday <= HAIR) {
        if (plan.camps.push({ hex: at, night: day.number + plan.camps.length }) >= LONGEST_PLAN)
          return { ...plan, camps: [] };
        hoursToday = HOURS_A_DAY;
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
