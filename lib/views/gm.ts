import type { Campaign } from '@/lib/campaign/records';
import { keyedDice } from '@/lib/dice/keyed';
import type { GmView } from '@/lib/protocol/gm-view';
import { tomorrowsWeather } from '@/lib/rules/dawn';
import { worthHalving } from '@/lib/rules/dusk/supper';
import { stagesOf, xpOf } from '@/lib/rules/encounters/meeting';
import { planRoute } from '@/lib/rules/plan';
import { believedPosition, groundAhead, trueRoute } from '@/lib/rules/position';
import { dcsOn, rateOn } from '@/lib/rules/rate';
import { explorersOf } from '@/lib/rules/roles';
import { warningsFor } from '@/lib/rules/warnings';
import { linesFor } from './lines';

export const cardOf = ({ day: { encounter } }: Campaign): GmView['encounter'] =>
  encounter && { ...encounter, stages: stagesOf(encounter), xp: xpOf(encounter) };

/** The truth of the day so far. */
export function gmDay(campaign: Campaign) {
  const { party, day, settings, room } = campaign;
  const { hex, from, miles } = party.position;
  const offset = party.drift?.offset ?? 0;
  const ground = groundAhead(campaign);
  const { navigationDc, forageDc } = dcsOn(campaign, ground);
  return {
    party: {
      hex,
      from,
      progress: miles / settings.hexMiles,
      miles,
      believed: offset === 0 ? null : believedPosition(party).hex,
      footsteps: party.footsteps,
      route: trueRoute(party),
      conditions: party.conditions,
      speedFactor: party.speedFactor,
      explorers: explorersOf(campaign).map(({ id }) => id),
    },
    ground: { terrain: ground.terrain, way: ground.way, navigationDc, forageDc },
    rate: rateOn(campaign, ground),
    plan: planRoute(campaign),
    warnings: warningsFor(campaign),
    stop: day.stop,
    halving: day.stop?.kind === 'shortfall' ? worthHalving(campaign) : [],
    encounter: cardOf(campaign),
    postponed: party.postponed?.name ?? null,
    tomorrow: tomorrowsWeather(campaign, keyedDice(room.secret)),
    log: linesFor(day.events, 'gm'),
  } satisfies Partial<GmView>;
}

const mapped = <From, To>(records: Record<string, From>, view: (record: From, id: string) => To): Record<string, To> =>
  Object.fromEntries(Object.entries(records).map(([id, record]) => [id, view(record, id)]));

export const allPlaces = ({ places }: Campaign): GmView['places'] =>
  mapped(places, ({ hex, kind, name, glyph, hidden }) => ({ hex, kind, name, glyph, hidden }));

export const ownTables = ({ tables, tableUses }: Campaign): GmView['tables'] =>
  mapped(tables, ({ name, dice, rows }, id) => ({ name, dice, rows: rows.length, use: tableUses[id] ?? null }));

export const seatKeys = ({ seats }: Campaign): GmView['seatKeys'] =>
  Object.fromEntries(Object.entries(seats).flatMap(([id, { key }]) => (key ? [[id, key]] : [])));
