import type { Chunks } from '@/lib/atlas/chunks';
import { keptFace } from '@/lib/dice/d20';
import { whereWords } from '@/lib/narration/places';
import type { DayView, RosterEntry, Supplies, TableView } from '@/lib/protocol/views';
import { driftsIn } from '@/lib/ruleset/lookups';
import { isAskedToRoll, isBlind } from '@/lib/travel/checks/rolls';
import { watchOf } from '@/lib/travel/encounters/lookouts';
import { milesToExplore } from '@/lib/travel/exploring/explore';
import { isExploring } from '@/lib/travel/exploring/explorers';
import { stopNow } from '@/lib/travel/movement/dead-ends';
import { groundAt, type Ground } from '@/lib/travel/movement/ground';
import { isCampDay, paceIdOf } from '@/lib/travel/movement/pace';
import { legAhead } from '@/lib/travel/movement/position';
import { rateOn } from '@/lib/travel/movement/rate';
import {
  believedGround,
  chartedFrom,
  chartedGround,
  knownSettlement,
  whereabouts,
} from '@/lib/travel/navigation/belief';
import { HAIR } from '@/lib/travel/play';
import type { Phase } from '@/lib/travel/records/day';
import type { Rate } from '@/lib/travel/records/rate';
import type { Stop } from '@/lib/travel/records/stop';
import type { Traveller } from '@/lib/travel/records/traveller';
import { foodInStore, needsIn } from '@/lib/travel/survival/needs';
import { daysOfOwnSupplies } from '@/lib/travel/survival/own-supplies';
import { isDaylight } from '@/lib/travel/time/clock';
import { conditionsOf } from '@/lib/travel/time/weather';
import { carriedBy } from '@/lib/travel/travellers/animals';
import type { Trek } from '@/lib/travel/trek';

const TIMES: Record<Phase, DayView['time']> = {
  dawn: 'dawn',
  march: 'day',
  camp: 'dusk',
  supper: 'dusk',
  night: 'dusk',
  rest: 'night',
};

/** An encounter looks like any other pause until it is revealed. A clock may be secret, so its dawn looks ordinary. */
const WAITING: Record<Stop['kind'], DayView['waiting']> = {
  clock: null,
  encounter: 'gm',
  d100: 'gm',
  paused: 'gm',
  found: 'gm',
  mover: 'gm',
  death: 'gm',
  ruling: 'gm',
  saves: 'gm',
  halted: 'gm',
  navigation: 'navigation',
  arrived: 'arrived',
  blocked: 'blocked',
  corrected: 'corrected',
  shortfall: 'shortfall',
};

export function dayView(trek: Trek): DayView {
  const { day, party, surveys } = trek;
  const stop = stopNow(trek);
  // Where the party can drift, a half-made survey would tell which hex it is really in.
  const survey = party.mode === 'explore' || !driftsIn(trek.ruleset) ? surveys[party.position.hex] : undefined;
  return {
    number: day.number,
    time: TIMES[day.phase],
    hours: day.hours,
    extraHours: day.extraHours,
    miles: day.miles,
    weather: day.weather,
    conditions: [...conditionsOf(trek)],
    mode: party.mode,
    pace: party.pace,
    paceNow: paceIdOf(trek),
    where: whereWords(whereabouts(trek)),
    daysLost: party.course.kind === 'lost' ? party.course.days : null,
    explored: survey?.miles ? Math.min(1, survey.miles / milesToExplore(trek)) : null,
    waiting: stop && WAITING[stop.kind],
    inSettlement: knownSettlement(trek) !== undefined,
    watch: watchOf(trek)?.id ?? null,
    ...(party.watch !== null && { watchChosen: party.watch }),
    watches: party.watches,
  };
}

/** From the party's own map, and where it believes it is. */
export function believedRate(trek: Trek, chart: Chunks): Rate | null {
  const { from, hex } = legAhead(trek);
  return isCampDay(trek) || chartedFrom(trek, hex) === null ? null : rateOn(trek, groundAt(chart, from, hex));
}

/** As it stands before the traveller has rolled, and with no phone. */
export function rosterEntry(trek: Trek, traveller: Traveller): RosterEntry {
  const { id, order, sheet, role, exhaustion, mount, dead, away, autoRoll } = traveller;
  const { ruleset } = trek;
  // Once camp is made, the Navigator is no longer waited for.
  const idle = !isAskedToRoll(trek, traveller) || (role === ruleset.navigation.role && !isDaylight(trek));
  return {
    id,
    order,
    name: sheet.name,
    calling: sheet.calling,
    portrait: sheet.portrait,
    colour: sheet.colour,
    role,
    exploring: isExploring(trek, traveller),
    status: dead ? 'dead' : away ? 'away' : idle ? 'none' : autoRoll ? 'auto' : 'waiting',
    die: null,
    exhaustion,
    afflictions: traveller.afflictions.map(({ id }) => ruleset.afflictions![id]!.name),
    mount,
    seated: false,
    online: false,
  };
}

export function dieOf(trek: Trek, traveller: string): RosterEntry['die'] {
  const roll = trek.rolls[traveller]!;
  if (isBlind(trek, roll.role)) return null;
  return { face: roll.faces.length > 0 ? keptFace(roll, roll.faces) : null, total: roll.total };
}

export const animalsView = (trek: Trek): TableView['animals'] =>
  Object.fromEntries(
    Object.entries(trek.animals).map(([id, { name, gait, speed, capacity, load, feed, water, away }]) => [
      id,
      { name, gait, speed, capacity, load, feed, water, away, carrying: carriedBy(trek, id) },
    ]),
  );

/** The land that the stores must last in, as the party's map has it: the hex ahead while there are miles to make. */
function landToLastIn(trek: Trek): Ground {
  const onTheMove = isDaylight(trek) && !isCampDay(trek);
  const ahead = onTheMove && chartedGround(trek, legAhead(trek).hex);
  return ahead || believedGround(trek);
}

export function suppliesView(trek: Trek): Supplies {
  const { day, party } = trek;
  const { food, improvedFood, water, waterCapacity, feed, parchment, brew, purse, mapValue, goods, own } = party.stores;
  const land = landToLastIn(trek);
  const needs = needsIn(trek, land);
  const days = (amount: number, daily: number) => (daily > 0 ? Math.floor(amount / daily + HAIR) : null);
  return {
    ...{ food, improvedFood, water, waterCapacity, feed, parchment, brew, purse, mapValue, goods, own },
    rations: party.rations,
    foodDays: days(foodInStore(trek), needs.eaters * party.rations.food),
    waterDays: days(water, needs.eaters * needs.waterEach * party.rations.water + needs.animalWater),
    feedDays: days(feed, needs.feed),
    ownDays: daysOfOwnSupplies(trek, land),
    freshFood: day.freshFood,
    foundWater: day.foundWater,
  };
}
