import { read } from '@/lib/atlas/chunks';
import type { Chance, EncounterCheck } from '@/lib/ruleset/schema/encounters';
import type { Ruleset } from '@/lib/ruleset/schema/ruleset';
import { timetableOf } from '@/lib/ruleset/timetable';
import type { BandId } from '@/lib/terms/bands';
import { groundHere, isExplored } from '../movement/position';
import { note, roll, rollDice, type Play } from '../play';
import type { Day } from '../records/day';
import type { Occasion } from '../records/meeting';
import { isAfterDark, periodNow } from '../time/clock';
import type { Trek } from '../trek';
import { bandOf, faceOfSomething, isDangerous } from './d100';

// A ruleset's encounter checks. Those in a period are given their times at dawn, and rolled when the clock gets there.

/** The clock in the small hours, counted from setting out. */
export const NIGHT_HOURS = 17;

/** The chance that holds where the party is. */
function chanceHere(trek: Trek, { chance, inRegions, inExploredCountry, onRoads }: EncounterCheck): Chance {
  const { hex } = trek.party.position;
  const region = inRegions && trek.regions[read(trek.chunks, 'region', hex)]?.name.toLowerCase();
  const regional = inRegions?.find((other) => other.region.toLowerCase() === region);
  if (regional) return regional.chance;
  if (inExploredCountry && isExplored(trek, hex)) return inExploredCountry;
  return onRoads && groundHere(trek).way !== 'trackless' ? onRoads : chance;
}

function findTracks(play: Play, key: string): void {
  const band = bandOf(play.trek.ruleset.encounters.bands, faceOfSomething(play, key)) as Exclude<BandId, 'nothing'>;
  const meeting = play.deck.meeting(play, band, key, false);
  if (meeting?.mood === 'nothing') return;
  // A built-in clue speaks of creatures that are in sight, where a sign stands by itself.
  note(play.trek, { type: 'tracks.found', name: meeting?.name ?? '', clue: meeting?.sign || meeting?.clue || '' });
}

/** Makes one check. `die` keys its roll, and `key` whatever it brings. */
export function makeCheck(play: Play, check: EncounterCheck, occasion: Occasion, die: string, key: string): void {
  const { trek } = play;
  const chance = chanceHere(trek, check);
  if (chance === 'never') return;
  if (chance !== 'always') {
    const total = rollDice(play, chance.dice, die);
    const shows = (faces?: { from: number; to: number }) => faces && faces.from <= total && total <= faces.to;
    const result = shows(chance) ? 'meeting' : shows(check.tracks) ? 'tracks' : 'nothing';
    if (Array.isArray(check.when)) {
      const period = timetableOf(trek.ruleset).periods[periodNow(trek)]!.name;
      note(trek, { type: 'check.made', period, dice: chance.dice, total, result });
    }
    if (result === 'tracks' && isDangerous(play, key)) findTracks(play, key);
    if (result !== 'meeting') return;
  }
  if (isDangerous(play, key)) trek.day.due.push({ kind: 'd100', occasion, key, brings: check.brings });
}

/** Makes each check that falls at one moment. The first has the moment's own key. */
export function makeChecks(play: Play, when: 'entering' | 'night', key: string): void {
  const { checks } = play.trek.ruleset.encounters;
  let made = 0;
  for (const id in checks) {
    if (checks[id]!.when !== when) continue;
    makeCheck(play, checks[id]!, when, when === 'night' ? id : `${key}|${id}`, made++ === 0 ? key : `${key}|${made}`);
  }
}

/** A whole day's checks in periods, in order. `shareOf` says how far through its period each falls. */
export function checksInPeriods(ruleset: Ruleset, shareOf: (key: string) => number): Day['checks'] {
  const checks: Day['checks'] = [];
  for (const rule in ruleset.encounters.checks) {
    const { when } = ruleset.encounters.checks[rule]!;
    if (!Array.isArray(when)) continue;
    for (const { id, start, end } of timetableOf(ruleset).periods) {
      if (!when.includes(id)) continue;
      const key = `period|${rule}|${id}`;
      checks.push({ hour: start + (end - start) * shareOf(key), rule, key });
    }
  }
  return checks.length > 1 ? checks.sort((a, b) => a.hour - b.hour) : checks;
}

/** Each falls from two to nine tenths of the way through its period. */
export function timeChecks(play: Play): void {
  play.trek.day.checks = checksInPeriods(play.trek.ruleset, (key) => shareOfTheWay(play, key));
}

export const shareOfTheWay = (play: Play, key: string): number => (roll(play, 8, `${key}|share`) + 1) / 10;

export const hoursUntilCheck = ({ day }: Trek): number => (day.checks[0]?.hour ?? Infinity) - day.hours;

export function makeNextCheck(play: Play): void {
  const { trek } = play;
  const { rule, key } = trek.day.checks.shift()!;
  makeCheck(play, trek.ruleset.encounters.checks[rule]!, isAfterDark(trek) ? 'night' : 'passing', `${key}|chance`, key);
}
