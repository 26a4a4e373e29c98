import type { Chunks } from '@/lib/atlas/chunks';
import type { Position } from '@/lib/campaign/party';
import type { Campaign } from '@/lib/campaign/records';
import type { Hex } from '@/lib/hex/hex';
import { hoursLeft, isDaylight } from './clock';
import { groundAt } from './ground';
import { HAIR } from './play';
import { hoursToCross } from './route';
import { HOURS_A_DAY } from './tables/rulesets';

const LONGEST_PLAN = 365;

export interface Plan {
  milesToday: number;
  camps: { hex: Hex; night: number }[];
  arrivalDay: number | null;
}

/** How a route falls into days if nothing goes wrong and today's weather holds. */
export function planRoute(campaign: Campaign, chunks: Chunks, position: Position, route: readonly Hex[]): Plan {
  const { settings, day, party } = campaign;
  const { hexMiles } = settings;
  const hoursFor = hoursToCross(campaign);
  const back = position.miles < hexMiles && route[0] === position.from;
  const legs = [
    { hex: position.hex, from: position.from, miles: back ? position.miles : hexMiles - position.miles },
    ...route.map((hex, place) => ({
      hex,
      from: route[place - 1] ?? position.hex,
      miles: back && place === 0 ? 0 : hexMiles,
    })),
  ].filter(({ miles }) => miles > 0);

  const plan: Plan = { milesToday: 0, camps: [], arrivalDay: null };
  const moving = isDaylight(campaign) && party.mode === 'pass' && !day.lost;
  let hours = moving ? Math.max(0, hoursLeft(campaign) - party.delay) : 0;
  let at = position.hex;
  for (const leg of legs) {
    const milesAnHour = hexMiles / hoursFor(groundAt(chunks, leg.from, leg.hex));
    for (let miles = leg.miles; miles > HAIR;) {
      if (hours <= HAIR) {
        if (plan.camps.push({ hex: at, night: day.number + plan.camps.length }) >= LONGEST_PLAN)
          return { ...plan, camps: [] };
        hours = HOURS_A_DAY;
      }
      const made = Math.min(miles, hours * milesAnHour);
      if (plan.camps.length === 0) plan.milesToday += made;
      [miles, hours, at] = [miles - made, hours - made / milesAnHour, leg.hex];
    }
  }
  return { ...plan, arrivalDay: legs.length > 0 ? day.number + plan.camps.length : null };
}
