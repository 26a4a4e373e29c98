import { seededDice } from '@/lib/dice/dice';
import { rollNotation } from '@/lib/dice/notation';
import { milesAnHourAt, usualPace } from './lookups';
import type { Chance } from './schema/encounters';
import type { Ruleset } from './schema/ruleset';
import { timetableOf } from './timetable';

const MIXED_COUNTRY = ['plains', 'light-forest', 'hills'] as const;
const WALKING_FEET = 30;
const SAMPLES = 2_000;

/** A walker's miles an hour off the road, at the usual pace. */
function walkingRate(ruleset: Ruleset, terrain: string): number {
  const { by, paces } = ruleset.speed;
  const { trackless } = ruleset.terrains[terrain]!.speed;
  const { travelHours } = timetableOf(ruleset);
  if (by === 'terrain') return trackless / travelHours;
  const pace = paces![usualPace(ruleset)]!;
  return trackless * (by === 'pace' ? pace.milesADay! / travelHours : milesAnHourAt(pace, WALKING_FEET));
}

/** Any dice can be written, so their odds are found by rolling them. */
function oddsOfChance(chance: Chance): number {
  if (typeof chance === 'string') return chance === 'always' ? 1 : 0;
  const dice = seededDice(1);
  const totals = Array.from({ length: SAMPLES }, () => rollNotation(chance.dice, (sides) => dice(sides, '')));
  return totals.filter((total) => chance.from <= total && total <= chance.to).length / SAMPLES;
}

/** About how many encounters, good and bad, a day brings to walkers in unexplored country of a middling kind. */
export function encountersADay(ruleset: Ruleset, hexMiles: number): number {
  const { checks, bands } = ruleset.encounters;
  const hoursAHex =
    MIXED_COUNTRY.reduce((hours, land) => hours + hexMiles / walkingRate(ruleset, land), 0) / MIXED_COUNTRY.length;
  const something = 1 - (bands.nothing.to - bands.nothing.from + 1) / 100;
  return Object.values(checks).reduce((sum, { when, chance, brings }) => {
    const times =
      when === 'entering' ? timetableOf(ruleset).travelHours / hoursAHex : when === 'night' ? 1 : when.length;
    return sum + times * oddsOfChance(chance) * (brings === 'd100' ? something : 1);
  }, 0);
}
