import type { Chunks } from '@/lib/atlas/chunks';
import type { Phase } from '@/lib/campaign/day';
import type { Campaign, Traveller } from '@/lib/campaign/records';
import type { DayView, RosterEntry, Supplies, TableView } from '@/lib/protocol/views';
import { carriedBy } from '@/lib/rules/animals';
import { chartedFrom } from '@/lib/rules/chart';
import { isDaylight } from '@/lib/rules/clock';
import { foodInStore, needsIn } from '@/lib/rules/dusk/needs';
import { milesToExplore } from '@/lib/rules/explore';
import { navigatesByHex } from '@/lib/rules/march';
import { conditionsOf, isCampDay, paceOf } from '@/lib/rules/pace';
import { HAIR } from '@/lib/rules/play';
import {
  believedPosition,
  believedTerrain,
  chartedTerrain,
  groundAhead,
  knownSettlement,
  legAhead,
  whereabouts,
} from '@/lib/rules/position';
import { rateOn } from '@/lib/rules/rate';
import { isExploring, offDuty, watchOf } from '@/lib/rules/roles';
import type { TerrainId } from '@/lib/rules/tables/terrain';
import type { Rate } from '@/lib/terms/rate';
import type { HouseRules, Settings } from '@/lib/terms/settings';
import type { Stop } from '@/lib/terms/stop';

export const houseRules = (settings: Settings): HouseRules => ({
  ruleset: settings.ruleset,
  edition: settings.edition,
  climate: settings.climate,
  season: settings.season,
  weather: settings.weather,
  hexMiles: settings.hexMiles,
  sight: settings.sight,
  restlessNights: settings.restlessNights,
  armourExhaustion: settings.armourExhaustion,
  roadsNeedNoNavigation: settings.roadsNeedNoNavigation,
  restNeedsCamp: settings.restNeedsCamp,
  blindNavigation: settings.blindNavigation,
  lostDays: settings.lostDays,
  autoNavigation: settings.autoNavigation,
  extraRoles: settings.extraRoles,
  exploringXpPercent: settings.exploringXpPercent,
  exploringSilver: settings.exploringSilver,
  journeyTerrain: settings.journeyTerrain,
  expeditionTerrain: settings.expeditionTerrain,
  bands: settings.bands,
});

const TIMES: Record<Phase, DayView['time']> = {
  dawn: 'dawn',
  march: 'day',
  camp: 'dusk',
  supper: 'dusk',
  night: 'dusk',
  rest: 'night',
};

/** An encounter looks like any other pause until it is revealed. */
const WAITING: Record<Stop['kind'], DayView['waiting']> = {
  encounter: 'gm',
  d100: 'gm',
  paused: 'gm',
  death: 'gm',
  halted: 'gm',
  navigation: 'navigation',
  arrived: 'arrived',
  blocked: 'blocked',
  corrected: 'corrected',
  shortfall: 'shortfall',
};

export function dayView(campaign: Campaign): DayView {
  const { day, party, surveys } = campaign;
  // Where the party can drift, a half-made survey would tell which hex it is really in.
  const survey = party.mode === 'explore' || !navigatesByHex(campaign) ? surveys[party.position.hex] : undefined;
  return {
    number: day.number,
    time: TIMES[day.phase],
    hours: day.hours,
    extraHours: day.extraHours,
    miles: day.miles,
    weather: day.weather,
    conditions: [...conditionsOf(campaign)],
    mode: party.mode,
    pace: party.pace,
    paceNow: paceOf(campaign),
    where: whereabouts(campaign),
    daysLost: party.daysLost,
    explored: survey?.miles ? Math.min(1, survey.miles / milesToExplore(campaign)) : null,
    waiting: day.stop && WAITING[day.stop.kind],
    inSettlement: knownSettlement(campaign) !== undefined,
    watch: watchOf(campaign)?.id ?? null,
  };
}

/** From the party's own map, and where it believes it is. */
export function believedRate(campaign: Campaign, chart: Chunks): Rate | null {
  const position = believedPosition(campaign.party);
  if (isCampDay(campaign) || chartedFrom(campaign, legAhead(campaign, position).hex) === null) return null;
  return rateOn(campaign, groundAhead(campaign, chart, position));
}

/** As it stands before the traveller has rolled, and with no phone. */
export function rosterEntry(campaign: Campaign, traveller: Traveller): RosterEntry {
  const { id, order, sheet, role, exhaustion, mount, dead, away, autoRoll } = traveller;
  const { day } = campaign;
  // Under way, the Navigator is waited for only when asked.
  const unasked = role === 'navigator' && day.phase !== 'dawn' && day.stop?.kind !== 'navigation';
  const idle = unasked || offDuty(campaign, traveller) !== null;
  return {
    id,
    order,
    name: sheet.name,
    calling: sheet.calling,
    portrait: sheet.portrait,
    colour: sheet.colour,
    role,
    exploring: isExploring(campaign, traveller),
    status: dead ? 'dead' : away ? 'away' : idle ? 'none' : autoRoll ? 'auto' : 'waiting',
    exhaustion,
    mount,
    seated: false,
    online: false,
  };
}

export const animalsView = (campaign: Campaign): TableView['animals'] =>
  Object.fromEntries(
    Object.entries(campaign.animals).map(([id, { name, gait, speed, capacity, load, feed, water, away }]) => [
      id,
      { name, gait, speed, capacity, load, feed, water, away, carrying: carriedBy(campaign, id) },
    ]),
  );

/** The land that the stores must last in, as the party's map has it: the hex ahead while there are miles to make. */
function landToLastIn(campaign: Campaign): TerrainId {
  const onTheMove = isDaylight(campaign) && !isCampDay(campaign);
  const ahead = onTheMove && chartedTerrain(campaign, legAhead(campaign, believedPosition(campaign.party)).hex);
  return ahead || believedTerrain(campaign);
}

export function suppliesView(campaign: Campaign): Supplies {
  const { day, party } = campaign;
  const { food, improvedFood, water, waterCapacity, feed, parchment, brew, purse, mapValue, goods } = party.stores;
  const needs = needsIn(campaign, landToLastIn(campaign));
  const days = (amount: number, daily: number) => (daily > 0 ? Math.floor(amount / daily + HAIR) : null);
  return {
    ...{ food, improvedFood, water, waterCapacity, feed, parchment, brew, purse, mapValue, goods },
    rations: party.rations,
    foodDays: days(foodInStore(campaign), needs.eaters * party.rations.food),
    waterDays: days(water, needs.eaters * needs.waterEach * party.rations.water + needs.animalWater),
    feedDays: days(feed, needs.feed),
    freshFood: day.freshFood,
    foundWater: day.foundWater,
  };
}
