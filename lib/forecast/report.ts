import { about, dayRange, hostileEncounters, percent } from '@/lib/protocol/odds-words';
import type { Odds, Spread } from '@/lib/protocol/forecast';
import { terrainName } from '@/lib/ruleset/lookups';
import { BAND_IDS, BANDS } from '@/lib/terms/bands';
import { counted, decimal } from '@/lib/text/figures';
import { oddsOf, playMany, playProvided } from './odds';
import { LAST_DAY } from './trip';
import type { TripFile } from './trip-file';
import { figuresOf, writtenTrip } from './written-trip';

const BARS = '▁▂▃▄▅▆▇█';
const WIDEST_CHART = 40;

/** Every encounter, good or bad. */
const metIn = ({ encounters }: Odds): number =>
  BAND_IDS.reduce((sum, band) => sum + (band === 'nothing' ? 0 : encounters[band]), 0);

/** What `hexmarch forecast --json` prints. */
export function reportOn(file: TripFile) {
  const trip = writtenTrip(file);
  const odds = oddsOf(trip, playMany(trip, { ...file, charted: 0 }));
  return {
    legs: file.route.map((leg) => figuresOf(trip, leg)),
    days: odds.days,
    daysLost: { mean: odds.daysLost },
    foodFound: { mean: odds.foodFound },
    encounters: odds.encounters,
    met: { mean: metIn(odds) },
    chanceOutOfFood: odds.chanceOutOfFood,
    chanceOutOfWater: odds.chanceOutOfWater,
    chanceOutOf: { food: odds.chanceOutOfFood, water: odds.chanceOutOfWater, ...odds.chanceOutOf },
    chanceUnfinished: odds.chanceUnfinished,
  };
}

function columns(rows: readonly (readonly string[])[]): string {
  const widthOf = (column: number) => Math.max(...rows.map((row) => row[column]!.length));
  const widths = rows[0]!.map((_, column) => widthOf(column));
  return rows
    .map((row) => `  ${row.map((cell, column) => cell.padEnd(widths[column]!)).join('  ')}`.trimEnd())
    .join('\n');
}

function chartOf(levels: readonly Spread[], unit: string): string {
  const every = Math.ceil(levels.length / WIDEST_CHART);
  const most = Math.max(1, ...levels.map(({ p50 }) => p50));
  const bars = levels.filter((_, day) => day % every === 0).map(({ p50 }) => BARS[Math.ceil((p50 / most) * 7)]);
  return `${decimal(levels[0]!.p50)} ${unit} ${bars.join('')} ${decimal(levels.at(-1)!.p50)} ${unit}`;
}

/** What `hexmarch forecast` prints. */
export function summaryOf(file: TripFile): string {
  const trip = writtenTrip(file);
  const odds = oddsOf(trip, playMany(trip, file));
  const provided = playProvided(trip, file).needed;
  // In a trip file, the party sets out with its skins full.
  const needed = { ...provided, water: Math.max(provided.water, provided.skins) };
  const { name, navigation } = file.ruleset;

  const supply = (kind: 'food' | 'water', unit: string, chance: number) => {
    const need = `${needed[kind]} ${unit} is enough for nine trips in ten`;
    if (typeof file[kind] !== 'number') return [[`${kind === 'food' ? 'Food' : 'Water'} needed`, need]];
    const levels = odds.supplies.map((day) => day[kind]);
    return [
      [`${kind === 'food' ? 'Food' : 'Water'} needed`, need],
      ['  Runs out', `${percent(chance)} of trips`],
      ['  By day', chartOf(levels, unit)],
    ];
  };
  const legs = file.route.map((leg, place) => {
    const { milesPerHour, navigationDc, forageDc } = figuresOf(trip, leg);
    const notes = [
      leg.river,
      leg.way !== 'trackless' && leg.way,
      leg.explored ? 'explored' : leg.explore && 'to explore',
    ];
    const country = [terrainName(file.ruleset, leg.terrain), ...notes].filter(Boolean).join(', ');
    return [`${place + 1}`, country, decimal(milesPerHour), `${navigationDc}`, `${forageDc}`];
  });

  return [
    `${name} rules (${file.edition}): ${counted(file.party.length, 'traveller')}, ${counted(legs.length, 'hex', 'hexes')}, played ${counted(odds.runs, 'time')}`,
    columns([
      ['Likely', `${counted(odds.days.p50, 'day')} (mean ${about(odds.days.mean)})`],
      ['Range', `${dayRange(odds.days)}, in at least eight trips of ten`],
      navigation.failure !== 'day'
        ? ['Off course', `wrong turns ${about(odds.wrongTurns)}, drifts ${about(odds.drifts)}`]
        : ['Days lost', about(odds.daysLost)],
      ['Unfinished', `${percent(odds.chanceUnfinished)} of trips (a death, a speed of 0 or day ${LAST_DAY})`],
      ['Food found', `${about(odds.foodFound)} lb`],
      ...supply('food', 'lb', odds.chanceOutOfFood),
      ...supply('water', 'gal', odds.chanceOutOfWater),
      ...Object.entries(odds.chanceOutOf).map(([id, chance]) => [
        file.ruleset.supplies![id]!.name,
        `runs out in ${percent(chance)} of trips`,
      ]),
      ...(needed.feed > 0 ? [['Feed needed', `${needed.feed} lb, which is taken to be carried`]] : []),
    ]),
    `Encounters a trip (${about(metIn(odds))} in all, ${about(hostileEncounters(odds))} hostile)`,
    columns(BAND_IDS.map((band) => [BANDS[band].name, odds.encounters[band].toFixed(2)])),
    'Route',
    columns([['Hex', 'Country', 'Miles an hour', 'Navigation DC', 'Forage DC'], ...legs]),
  ].join('\n\n');
}
