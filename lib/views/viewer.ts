import type { Campaign, Traveller } from '@/lib/campaign/records';
import type { GmView } from '@/lib/protocol/gm-view';
import type { TravellerView } from '@/lib/protocol/traveller-view';
import type { RosterEntry, TableView } from '@/lib/protocol/views';
import { travellersOf } from '@/lib/rules/admission';
import { chartOf } from '@/lib/rules/chart';
import { isBlind } from '@/lib/rules/rolls';
import { gmTurn, tableTurn } from '@/lib/rules/turn-token';
import { knownLabels, knownPlaces, partyView, pinsOnMap } from './country';
import { allPlaces, gmDay, ownTables, seatKeys } from './gm';
import { linesFor, summaryOf, THE_TABLE } from './lines';
import { realDiceOf } from './real-dice';
import { revealOf } from './reveal';
import { animalsView, believedRate, dayView, houseRules, rosterEntry, suppliesView } from './table';
import { todaysRoll, travellerView } from './traveller';

export interface Viewer {
  table(campaign: Campaign, online: ReadonlySet<string>): TableView;
  gm(campaign: Campaign): GmView;
  mine(campaign: Campaign, login: string): Record<string, TravellerView>;
}

/** Everything that the rules read in working out a day, apart from its rolls. A roll changes none of it. */
const situation = (campaign: Campaign): unknown[] => [
  campaign.day,
  campaign.party,
  campaign.travellers,
  campaign.animals,
  campaign.settings,
  campaign.chunks,
  campaign.places,
  campaign.regions,
  campaign.surveys,
  campaign.yesterday,
];

const byId = <Value>(
  travellers: readonly Traveller[],
  view: (traveller: Traveller) => Value,
): Record<string, Value> => {
  const views: Record<string, Value> = {};
  for (const traveller of travellers) views[traveller.id] = view(traveller);
  return views;
};

/** Builds one table's views. A slice is built again only when a record that it is made from has changed. */
export function createViewer(): Viewer {
  const slices = new Map<string, { sources: readonly unknown[]; value: unknown }>();

  function slice<Value>(name: string, sources: readonly unknown[], build: () => Value): Value {
    const last = slices.get(name);
    if (last?.sources.every((source, place) => source === sources[place])) return last.value as Value;
    const value = build();
    slices.set(name, { sources, value });
    return value;
  }

  const everyone = ({ travellers }: Campaign) =>
    slice('everyone', [travellers], () => Object.values(travellers).sort((a, b) => a.order - b.order));

  function travellerFor(campaign: Campaign, traveller: Traveller, gm: boolean): TravellerView {
    const { id } = traveller;
    // Only a blind roll looks different to its player and to the GM.
    const reader = gm && isBlind(campaign, traveller.role) ? `gm ${id}` : id;
    const views = slice(
      'travellers',
      situation(campaign),
      () => new Map<string, { roll: unknown; view: TravellerView }>(),
    );
    const last = views.get(reader);
    if (last && last.roll === campaign.rolls[id]) return last.view;
    // Under way, a check depends on whether it has been rolled.
    const rest = last && campaign.day.phase === 'dawn' ? last.view : travellerView(campaign, traveller, gm);
    const view = { ...rest, roll: todaysRoll(campaign, id, gm) };
    views.set(reader, { roll: campaign.rolls[id], view });
    return view;
  }

  function roster(campaign: Campaign, online: ReadonlySet<string>): Record<string, RosterEntry> {
    const entries = slice('roster', situation(campaign), () =>
      byId(everyone(campaign), (traveller) => rosterEntry(campaign, traveller)),
    );
    return byId(everyone(campaign), ({ id }) => {
      const entry = entries[id]!;
      const holder = campaign.seats[id]?.holder;
      const rolled = campaign.rolls[id] && entry.status !== 'away' && entry.status !== 'dead' && !entry.exploring;
      return {
        ...entry,
        status: rolled ? 'rolled' : entry.status,
        seated: id in campaign.seats,
        online: !!holder && online.has(holder),
      };
    });
  }

  return {
    table(campaign, online) {
      const { room, settings, map, chunks, party, places, regions, pins, yesterday } = campaign;
      const chart = slice('chart', [chunks, party.drift], () => chartOf(campaign));
      return {
        room: slice('room', [room], () => ({ name: room.name, code: room.code, locked: room.locked })),
        turn: tableTurn(campaign),
        rules: slice('rules', [settings], () => houseRules(settings)),
        frame: map.frame,
        backdrop: map.backdrop,
        chart,
        labels: slice('labels', [chart, regions], () => knownLabels(campaign)),
        places: slice('places', [chart, places], () => knownPlaces(campaign)),
        pins: slice('pins', [pins, map.id], () => pinsOnMap(campaign)),
        yesterday: slice('yesterday', [yesterday], () => yesterday && summaryOf(yesterday, THE_TABLE)),
        roster: roster(campaign, online),
        ...slice('today', situation(campaign), () => ({
          day: dayView(campaign),
          log: linesFor(campaign.day.events, THE_TABLE),
          party: partyView(campaign),
          rate: believedRate(campaign, chart),
          animals: animalsView(campaign),
          supplies: suppliesView(campaign),
          reveal: revealOf(campaign),
          lastReveal: party.lastReveal,
        })),
      };
    },

    gm(campaign) {
      const { settings, chunks, regions, places, seats, tables, yesterday, history } = campaign;
      return {
        turn: gmTurn(campaign),
        settings,
        mapId: campaign.map.id,
        chunks,
        regions,
        places: slice('gm places', [places], () => allPlaces(campaign)),
        travellers: byId(everyone(campaign), (traveller) => travellerFor(campaign, traveller, true)),
        seatKeys: slice('gm seat keys', [seats], () => seatKeys(campaign)),
        yesterday: slice('gm yesterday', [yesterday], () => yesterday && summaryOf(yesterday, 'gm')),
        history: {
          undo: history.undo && { step: history.undo.sequence, label: history.undo.label },
          redo: history.redo && { step: history.redo.sequence, label: history.redo.label },
          day: history.undo?.dawn ? { step: history.undo.dawn.sequence, number: history.undo.dawn.day } : null,
        },
        realDice: realDiceOf(campaign),
        tables: slice('gm tables', [tables, campaign.tableUses], () => ownTables(campaign)),
        ...slice('gm today', situation(campaign), () => gmDay(campaign)),
      };
    },

    mine: (campaign, login) =>
      byId(travellersOf(campaign, login), (traveller) => travellerFor(campaign, traveller, false)),
  };
}
