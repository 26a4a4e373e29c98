import type { Campaign } from '@/lib/campaign/records';
import type { Dice } from '@/lib/dice/dice';
import { isDaylight } from '@/lib/rules/clock';
import { pitchCamp, step } from '@/lib/rules/day';
import { foodInStore } from '@/lib/rules/dusk/needs';
import type { Deck, Play } from '@/lib/rules/play';
import { groundAhead } from '@/lib/rules/position';
import { rateOn } from '@/lib/rules/rate';
import { reckonRollsAgain, rollTheRest } from '@/lib/rules/rolls';
import type { BandId } from '@/lib/rules/tables/bands';

/** A trip that sees this day dawn is given up. */
export const LAST_DAY = 365;

/** Encounters are counted by their d100, and then take no time and give nothing. */
const EMPTY_DECK: Deck = { meeting: () => null, feature: () => null };

/** Stands in for the GM before each step of a march: it may set the route or the mode, or end the trip. */
export type Guide = (play: Play) => 'onward' | 'arrived' | 'stranded';

export interface Trip {
  /** The campaign as the party sets out. It is never changed. */
  outset: Campaign;
  /** A guide for one playing. */
  newGuide(): Guide;
}

/** Days of food, gallons of water, pounds of feed, and the hexes of the route still to enter. */
export interface Stock {
  food: number;
  water: number;
  feed: number;
  hexesLeft: number;
  /** The skins were filled on the day before. */
  refilled: boolean;
}

/** One playing of a trip. */
export interface Outcome {
  finished: boolean;
  days: number;
  daysLost: number;
  wrongTurns: number;
  drifts: number;
  foodFound: number;
  bands: BandId[];
  keyedEncounters: number;
  outOf: Record<'food' | 'water' | 'feed', boolean>;
  /** On setting out, then after each day's supper. */
  stocks: Stock[];
  /** How many steps of the rules it took, which measures the work. */
  steps: number;
}

export const firstDayOf = (campaign: Campaign): number => campaign.day.number + (isDaylight(campaign) ? 0 : 1);

/** Copies all that travel changes in place, and shares the rest. */
export function copyOf(campaign: Campaign): Campaign {
  const { party, day } = campaign;
  const travellers: Campaign['travellers'] = {};
  for (const id in campaign.travellers) travellers[id] = { ...campaign.travellers[id]! };
  return {
    ...campaign,
    travellers,
    party: {
      ...party,
      position: { ...party.position },
      ahead: party.ahead && { ...party.ahead },
      drift: party.drift && structuredClone(party.drift),
      route: [...party.route],
      stores: { ...party.stores, goods: { ...party.stores.goods } },
    },
    day: {
      ...day,
      hoursIn: day.hoursIn.map((stay) => ({ ...stay })),
      fed: [...day.fed],
      due: [...day.due],
      entered: [...day.entered],
      crossed: [...day.crossed],
      events: [],
      rolls: [],
    },
    chunks: { ...campaign.chunks },
    rolls: { ...campaign.rolls },
    surveys: {},
    journal: {},
  };
}

function stockOf(campaign: Campaign, refilled: boolean): Stock {
  const { stores, route } = campaign.party;
  return { food: foodInStore(campaign), water: stores.water, feed: stores.feed, hexesLeft: route.length, refilled };
}

function countEvents(outcome: Outcome, { events }: Campaign['day']): void {
  for (const event of events) {
    if (event.type === 'd100.rolled') outcome.bands.push(event.band!);
    else if (event.type === 'food.foraged') outcome.foodFound += event.amount!;
    else if (event.type === 'party.lost') outcome.daysLost++;
    else if (event.type === 'course.missed') outcome.wrongTurns++;
    else if (event.type === 'party.drifted') outcome.drifts++;
  }
}

/** A party that is lost never tries to move, so the rules alone would not notice that it cannot. */
function cannotMove(campaign: Campaign): boolean {
  return campaign.party.daysLost !== null && rateOn(campaign, groundAhead(campaign)).milesAnHour === 0;
}

/** Plays to the next dawn as a GM would who offers no remedies. Says whether the trip goes on. */
function playDay(play: Play, guide: Guide, outcome: Outcome): boolean {
  const { campaign } = play;
  const { day } = campaign;
  let arrived = false;
  while (campaign.day === day) {
    const { stop, due } = day;
    if (stop?.kind === 'death' || stop?.kind === 'halted') return false;
    if (stop?.kind === 'shortfall') {
      outcome.outOf.food ||= stop.food > 0;
      outcome.outOf.water ||= stop.water > 0;
      outcome.outOf.feed ||= stop.feed > 0;
      day.supper = 'go-short';
    }
    if (stop?.kind === 'encounter') outcome.keyedEncounters++;
    day.stop = day.encounter = null;

    if (due.length === 0 && day.phase === 'march') {
      const word = guide(play);
      if (word === 'stranded') return false;
      arrived = word === 'arrived';
      if (arrived) pitchCamp(campaign);
    } else if (due.length === 0 && day.phase === 'night' && arrived) {
      outcome.finished = true;
      return false;
    }
    step(play);
    outcome.steps++;
  }
  return true;
}

export function playTrip({ outset, newGuide }: Trip, dice: Dice): Outcome {
  return playCopy(copyOf(outset), newGuide(), dice);
}

/** Plays a trip on a campaign of its own, which it leaves as the trip ends. */
export function playCopy(campaign: Campaign, guide: Guide, dice: Dice): Outcome {
  const firstDay = firstDayOf(campaign);
  const play: Play = { campaign, dice, deck: EMPTY_DECK, unattended: true, unread: true };
  const outcome: Outcome = {
    finished: false,
    days: 0,
    daysLost: 0,
    wrongTurns: 0,
    drifts: 0,
    foodFound: 0,
    bands: [],
    keyedEncounters: 0,
    outOf: { food: false, water: false, feed: false },
    stocks: [],
    steps: 0,
  };
  // The rolls that are in may have been made for another pace or another way of spending the day.
  if (!campaign.day.toiled && isDaylight(campaign)) reckonRollsAgain(play, true);
  if (campaign.day.phase === 'march') rollTheRest(play);

  let refilled = false;
  for (let onward = true; onward;) {
    const { day } = campaign;
    outcome.days = day.number - firstDay + 1;
    if (outcome.days > 0) outcome.stocks.push(stockOf(campaign, refilled));
    if (outcome.days === LAST_DAY || cannotMove(campaign)) break;
    onward = playDay(play, guide, outcome);
    countEvents(outcome, day);
    ({ refilled } = day);
  }
  outcome.stocks.push(stockOf(campaign, refilled));
  return outcome;
}
