import { seededDice } from '@/lib/dice/dice';
import type { Odds, Provisions, Spread } from '@/lib/protocol/forecast';
import { BAND_IDS } from '@/lib/terms/bands';
import { dayWords } from '@/lib/terms/calendar';
import { HAIR } from '@/lib/travel/play';
import { clocksAhead } from '@/lib/travel/time/countdowns';
import { copyOf } from '@/lib/travel/trek';
import { firstDayOf, playTrip, type Playthrough, type Stock, type Trip } from './trip';

/** More pounds or gallons than any trip can use. */
export const AMPLE = 1e6;
/** The playings whose stores are kept day by day. More would change no chart, and a long trip's take much memory. */
const CHARTED_RUNS = 2_000;
const FEWEST_RUNS = 30;

export interface Effort {
  runs: number;
  seed: number;
  /** Stops short of `runs` after so many steps of the rules. A clock would make one question give two answers. */
  steps?: number;
  /** How many of the playings keep their stores day by day. */
  charted?: number;
}

export function playMany(trip: Trip, { runs, seed, steps = Infinity, charted = CHARTED_RUNS }: Effort): Playthrough[] {
  const dice = seededDice(seed);
  const outcomes: Playthrough[] = [];
  while (outcomes.length < runs && (steps > 0 || outcomes.length < FEWEST_RUNS)) {
    const outcome = playTrip(trip, dice);
    steps -= outcome.steps;
    if (outcomes.push(outcome) > charted) outcome.stocks = [];
  }
  return outcomes;
}

/** By nearest rank, so each figure is one that some trip really had. */
export function spreadOf(values: readonly number[]): Spread {
  const sorted = new Float64Array(values).sort();
  const at = (tenths: number) => sorted[Math.ceil((sorted.length * tenths) / 10) - 1]!;
  return { p10: at(1), p50: at(5), p90: at(9) };
}

function suppliesByDay(outcomes: readonly Playthrough[], days: number): Odds['supplies'] {
  const levels: { food: number[]; water: number[] }[] = [];
  for (const { stocks } of outcomes) {
    for (let day = 0; day <= days && day < stocks.length; day++) {
      const { food, water } = (levels[day] ??= { food: [], water: [] });
      food.push(stocks[day]!.food);
      water.push(stocks[day]!.water);
    }
  }
  return levels.map(({ food, water }) => ({ food: spreadOf(food), water: spreadOf(water) }));
}

export function oddsOf({ outset, farMovers }: Trip, outcomes: readonly Playthrough[]): Odds {
  const runs = outcomes.length;
  const mean = (count: (outcome: Playthrough) => number | boolean | undefined) =>
    outcomes.reduce((sum, outcome) => sum + Number(count(outcome) ?? 0), 0) / runs;
  const encounters = Object.fromEntries(BAND_IDS.map((band) => [band, 0])) as Odds['encounters'];
  for (const { bands } of outcomes) for (const band of bands) encounters[band]++;
  for (const band of BAND_IDS) encounters[band] /= runs;
  const usedUp = Object.entries(outset.ruleset.supplies ?? {}).filter(([, { daily }]) =>
    daily?.some(({ does }) => does === 'use'),
  );
  const days = { mean: mean(({ days }) => days), ...spreadOf(outcomes.map(({ days }) => days)) };
  const firstDay = firstDayOf(outset);
  const clocks = clocksAhead(outset.clocks, outset.day.number + 1).map(({ name, due }) => ({
    name,
    when: dayWords(outset.calendar, due),
    chance: mean(({ finished, days }) => finished && firstDay + days <= due),
  }));
  const movers = [...new Set(outcomes.flatMap(({ movers }) => movers))]
    .map((id) => ({
      name: (outset.movers[id] ?? farMovers![id]!).name,
      chance: mean(({ movers }) => movers.includes(id)),
    }))
    .sort((a, b) => b.chance - a.chance);
  return {
    runs,
    firstDay,
    ...(clocks.length > 0 && { clocks }),
    ...(movers.length > 0 && { movers }),
    days,
    daysLost: mean(({ daysLost }) => daysLost),
    wrongTurns: mean(({ wrongTurns }) => wrongTurns),
    drifts: mean(({ drifts }) => drifts),
    foodFound: mean(({ foodFound }) => foodFound),
    encounters,
    keyedEncounters: mean(({ keyedEncounters }) => keyedEncounters),
    entries: mean(({ entries }) => entries),
    chanceOutOfFood: mean(({ outOf }) => outOf.food),
    chanceOutOfWater: mean(({ outOf }) => outOf.water),
    chanceOutOfFeed: mean(({ outOf }) => outOf.feed),
    chanceOutOf: Object.fromEntries(usedUp.map(([id]) => [id, mean(({ outOf }) => outOf[id])])),
    chanceUnfinished: mean(({ finished }) => !finished),
    supplies: suppliesByDay(outcomes, days.p90),
  };
}

function firstRefill(stocks: readonly Stock[]): number {
  const day = stocks.findIndex(({ refilled }) => refilled);
  return day < 0 ? stocks.length : day;
}

/** Hunger cuts a trip short and so hides what it needed: this plays it with stores that cannot run out. */
export function playProvided(trip: Trip, effort: Effort): { needed: Provisions; meanDays: number } {
  const outset = copyOf(trip.outset);
  Object.assign(outset.party.stores, { food: AMPLE, improvedFood: 0, water: AMPLE, waterCapacity: AMPLE, feed: AMPLE });
  const outcomes = playMany({ ...trip, outset }, { ...effort, runs: Math.min(effort.runs, CHARTED_RUNS) });
  const needed = (kind: 'food' | 'water' | 'feed', part = (stocks: Stock[]) => stocks) => {
    const drawn = outcomes.map(({ stocks }) => Math.max(0, ...part(stocks).map((stock) => AMPLE - stock[kind])));
    return Math.max(0, Math.ceil(spreadOf(drawn).p90 - HAIR));
  };
  return {
    needed: {
      food: needed('food'),
      water: needed('water', (stocks) => stocks.slice(0, firstRefill(stocks))),
      skins: needed('water', (stocks) => stocks.slice(firstRefill(stocks))),
      feed: needed('feed'),
    },
    meanDays: outcomes.reduce((sum, { days }) => sum + days, 0) / outcomes.length,
  };
}
