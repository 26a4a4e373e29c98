import type { Campaign } from '@/lib/campaign/campaign';
import type { Dice } from '@/lib/dice/dice';
import { barWords, verdictWords } from '@/lib/narration/openings';
import type { Catalogue, EncounterCard, GmView } from '@/lib/protocol/gm-view';
import { difficultyOf } from '@/lib/terms/bands';
import { stagesOf, xpOf } from '@/lib/travel/encounters/meeting';
import { verdictOf } from '@/lib/travel/encounters/opening';
import { explorersOf } from '@/lib/travel/exploring/explorers';
import { stopNow } from '@/lib/travel/movement/dead-ends';
import { onwardOf } from '@/lib/travel/movement/entrances';
import { dcOn } from '@/lib/travel/movement/ground';
import { planRoute } from '@/lib/travel/movement/plan';
import { groundAhead } from '@/lib/travel/movement/position';
import { rateOn } from '@/lib/travel/movement/rate';
import { believedPosition, driftOf, trueRoute } from '@/lib/travel/navigation/belief';
import { encounterOf } from '@/lib/travel/play';
import { couldDrinkFromRiver } from '@/lib/travel/survival/fresh-water';
import { worthHalving } from '@/lib/travel/survival/supper';
import { neverStops } from '@/lib/travel/time/clock';
import { tomorrowsWeather } from '@/lib/travel/time/weather';
import { present } from '@/lib/travel/travellers/travellers';
import type { Trek } from '@/lib/travel/trek';
import { voyageAhead } from '@/lib/travel/vessels/aboard';
import { callView } from './call';
import { stampOf } from './key';
import { linesFor } from './lines';
import { gmVessels } from './vessels';
import { warningsFor } from './warnings';

export function cardOf(trek: Trek): EncounterCard | null {
  const encounter = encounterOf(trek);
  if (!encounter) return null;
  const lookouts = encounter.opening.lookouts.map((lookout) => ({ ...lookout, against: barWords(lookout.against) }));
  const opening = { ...encounter.opening, lookouts, verdict: verdictWords(verdictOf(trek, encounter), encounter.foes) };
  const xp = xpOf(encounter);
  const levels = present(trek).map(({ sheet }) => sheet.level);
  const difficulty = xp > 0 && encounter.budget === null ? difficultyOf(xp, levels) : null;
  return { ...encounter, opening, stages: stagesOf(encounter), xp, difficulty };
}

/** The truth of the day so far. */
export function gmDay(trek: Trek, dice: Dice) {
  const { party, day, map } = trek;
  const { hex, from, miles } = party.position;
  const believed = believedPosition(party).hex;
  const ground = groundAhead(trek);
  const stop = stopNow(trek);
  return {
    party: {
      hex,
      from,
      progress: miles / map.hexMiles,
      miles,
      believed: driftOf(party)?.offset ? believed : null,
      footsteps: party.footsteps,
      route: trueRoute(party),
      onward: onwardOf(trek) ?? null,
      conditions: party.conditions,
      speedFactor: party.speedFactor,
      explorers: explorersOf(trek).map(({ id }) => id),
    },
    ground: {
      terrain: ground.terrain,
      way: ground.way,
      navigationDc: dcOn(trek, ground, 'navigation'),
      forageDc: dcOn(trek, ground, 'forage'),
    },
    vessels: gmVessels(trek),
    sailsAllNight: neverStops(voyageAhead(trek)),
    rate: rateOn(trek, ground),
    plan: planRoute(trek),
    warnings: warningsFor(trek),
    stop: stop?.kind === 'encounter' ? { kind: 'encounter' } : stop,
    river: day.stop?.kind === 'shortfall' && day.stop.water > 0 && couldDrinkFromRiver(trek),
    halving: day.stop?.kind === 'shortfall' ? worthHalving(trek) : [],
    encounter: cardOf(trek),
    call: callView(trek, true),
    postponed: party.postponed?.name ?? null,
    tomorrow: tomorrowsWeather(trek, dice),
    log: linesFor(day.number, day.events, 'gm'),
  } satisfies Partial<GmView>;
}

const mapped = <From, To>(records: Record<string, From>, view: (record: From, id: string) => To): Record<string, To> =>
  Object.fromEntries(Object.entries(records).map(([id, record]) => [id, view(record, id)]));

export const ownTables = ({ tables, tableUses }: Trek): GmView['tables'] =>
  mapped(tables, ({ name, dice, rows }, id) => ({ name, dice, rows: rows.length, use: tableUses[id] ?? null }));

export const catalogueOf = (records: Record<string, { name: string }>): Catalogue => ({
  stamp: stampOf(records),
  names: mapped(records, ({ name }) => name),
});

export const seatKeys = ({ seats }: Campaign): GmView['seatKeys'] =>
  Object.fromEntries(Object.entries(seats).flatMap(([id, { key }]) => (key ? [[id, key]] : [])));
