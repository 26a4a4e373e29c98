import type { Dice } from '@/lib/dice/dice';
import type { BandId } from '@/lib/terms/bands';
import { reckonRollsAgain, rollTheRest } from '@/lib/travel/checks/rolls';
import { pitchCamp, step } from '@/lib/travel/day/phases';
import { groundAhead } from '@/lib/travel/movement/position';
import { rateOn } from '@/lib/travel/movement/rate';
import type { Deck, Play } from '@/lib/travel/play';
import { foodInStore } from '@/lib/travel/survival/needs';
import { isDaylight } from '@/lib/travel/time/clock';
import { copyOf, type Trek } from '@/lib/travel/trek';

/** A trip that sees this day dawn is given up. */
export const LAST_DAY = 365;

/** Encounters are counted by their d100, and then take no time and give nothing. */
const EMPTY_DECK: Deck = { meeting: () => null, feature: () => null };

/** Stands in for the GM before each step of a march: it may set the route or the mode, or end the trip. */
export type Guide = (play: Play) => 'onward' | 'arrived' | 'stranded';

export interface Trip {
  /** The trek as the party sets out. It is never changed. */
  outset: Trek;
  /** The movers of any other maps that it crosses. */
  farMovers?: Trek['movers'];
  /** A guide for one playing. */
  newGuide(): Guide;
}

/** Days of food, gallons of water, pounds of feed, and the hexes of the route still to enter. */
export interface Stock {
  food: number;
  water: number;
  feed: number;
  hexesLeft: number;
  /** The entrances that are still to be taken. */
  legsLeft: number;
  /** The skins were filled on the day before. */
  refilled: boolean;
}

/** One playing of a trip. */
export interface Playthrough {
  finished: boolean;
  days: number;
  daysLost: number;
  wrongTurns: number;
  drifts: number;
  foodFound: number;
  bands: BandId[];
  keyedEncounters: number;
  /** The entries of the key that the day stopped for. */
  entries: number;
  /** The ids of the movers that it met. */
  movers: string[];
  /** By staple or supply. */
  outOf: Record<string, boolean>;
  /** On setting out, then after each day's supper. */
  stocks: Stock[];
  /** How many steps of the rules it took, which measures the work. */
  steps: number;
}

export const firstDayOf = (trek: Trek): number => trek.day.number + (isDaylight(trek) ? 0 : 1);

function storesOf(trek: Trek, refilled: boolean): Stock {
  const { stores, route, onward } = trek.party;
  const legsLeft = onward?.length ?? 0;
  return {
    food: foodInStore(trek),
    water: stores.water,
    feed: stores.feed,
    hexesLeft: route.length,
    legsLeft,
    refilled,
  };
}

function countEvents(outcome: Playthrough, { events }: Trek['day']): void {
  for (const event of events) {
    const { type } = event;
    if (type === 'd100.rolled') outcome.bands.push(event.band);
    else if (type === 'food.foraged') outcome.foodFound += event.found?.pounds ?? 0;
    else if (type === 'supply.ran-short') outcome.outOf[event.supply] = true;
    else if (type === 'mover.noticed' && event.how === 'met') outcome.movers.push(event.mover);
    else if (type === 'party.lost') outcome.daysLost++;
    else if (type === 'course.missed') outcome.wrongTurns++;
    else if (type === 'party.drifted') outcome.drifts++;
  }
}

/** A party that is lost never tries to move, so the rules alone would not notice that it cannot. */
function cannotMove(trek: Trek): boolean {
  return trek.party.course.kind === 'lost' && rateOn(trek, groundAhead(trek)).milesAnHour === 0;
}

/** Plays to the next dawn as a GM would who offers no remedies. Says whether the trip goes on. */
function playDay(play: Play, guide: Guide, outcome: Playthrough): boolean {
  const { trek } = play;
  const { day } = trek;
  let arrived = false;
  while (trek.day === day) {
    const { stop, due } = day;
    if (stop?.kind === 'death' || stop?.kind === 'halted') return false;
    if (stop?.kind === 'shortfall') {
      outcome.outOf.food ||= stop.food > 0;
      outcome.outOf.water ||= stop.water > 0;
      outcome.outOf.feed ||= stop.feed > 0;
      day.supper = 'go-short';
    }
    if (stop?.kind === 'encounter') outcome.keyedEncounters++;
    if (stop?.kind === 'found') outcome.entries += stop.entries.length;
    day.stop = null;

    if (due.length === 0 && day.phase === 'march') {
      const word = guide(play);
      if (word === 'stranded') return false;
      arrived = word === 'arrived';
      if (arrived) {
        // Whatever would have come later in the day is no part of the trip.
        day.checks = day.checks.filter(({ hour }) => hour <= day.hours);
        pitchCamp(play);
      }
    } else if (due.length === 0 && day.phase === 'night' && arrived) {
      outcome.finished = true;
      return false;
    }
    step(play);
    outcome.steps++;
  }
  return true;
}

export function playTrip({ outset, newGuide }: Trip, dice: Dice): Playthrough {
  const trek = copyOf(outset);
  const guide = newGuide();
  const firstDay = firstDayOf(trek);
  const play: Play = { trek, dice, deck: EMPTY_DECK, pages: [], unread: true };
  const outcome: Playthrough = {
    finished: false,
    days: 0,
    daysLost: 0,
    wrongTurns: 0,
    drifts: 0,
    foodFound: 0,
    bands: [],
    keyedEncounters: 0,
    entries: 0,
    movers: [],
    outOf: {},
    stocks: [],
    steps: 0,
  };
  // The rolls that are in may have been made for another pace or another way of spending the day.
  if (!trek.day.toiled && isDaylight(trek)) reckonRollsAgain(play, true);
  if (trek.day.phase === 'march') rollTheRest(play);

  let refilled = false;
  for (let onward = true; onward;) {
    const { day } = trek;
    outcome.days = day.number - firstDay + 1;
    if (outcome.days > 0) outcome.stocks.push(storesOf(trek, refilled));
    if (outcome.days === LAST_DAY || cannotMove(trek)) break;
    onward = playDay(play, guide, outcome);
    countEvents(outcome, day);
    ({ refilled } = day);
  }
  outcome.stocks.push(storesOf(trek, refilled));
  return outcome;
}
