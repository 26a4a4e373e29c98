import type { Campaign } from '@/lib/campaign/campaign';
import { hasSeveralParties } from '@/lib/campaign/parties';
import { hasMap, unpeopled } from '@/lib/campaign/maps';
import { summaryOfKey } from '@/lib/campaign/outlined';
import { dawnOf } from '@/lib/campaign/records/history';
import { partyDice, trekOf } from '@/lib/campaign/treks';
import { gmTurn, tableTurn } from '@/lib/commands/turn-token';
import { partyOf } from '@/lib/commands/whose-party';
import { keyedDice } from '@/lib/dice/keyed';
import type { GmView } from '@/lib/protocol/gm-view';
import type { GmMap, OpenMap } from '@/lib/protocol/maps';
import type { TravellerView } from '@/lib/protocol/traveller-view';
import type { RosterEntry, TableView } from '@/lib/protocol/views';
import { driftOf } from '@/lib/travel/navigation/belief';
import { chartOf } from '@/lib/travel/navigation/chart';
import type { Traveller } from '@/lib/travel/records/traveller';
import { seasonOn } from '@/lib/travel/time/seasons';
import { rosterOf } from '@/lib/travel/travellers/travellers';
import type { Trek } from '@/lib/travel/trek';
import { believedFleet } from '@/lib/travel/vessels/fleet';
import { callView } from './call';
import { knownLabels, knownPlaces, partyView } from './country';
import { catalogueOf, gmDay, ownTables, seatKeys } from './gm';
import { allPlaces, firstNumber, keyStamp, stampOf } from './key';
import { linesFor, summaryOf, THE_TABLE } from './lines';
import { jottingsStamp, ownNamesOn, writingsStamp } from './party-record';
import { mapSheet, mapSummaries, pinsOn, sharedNumbers, visitedMaps } from './maps';
import { proposalsView } from './proposals';
import { otherParties, partiesView } from './parties';
import { realDiceOf } from './real-dice';
import { resultsView } from './results';
import { revealOf } from './reveal';
import { rulesView } from './rules';
import { sightsOf } from './sights';
import { animalsView, believedRate, dayView, dieOf, rosterEntry, suppliesView } from './table';
import { timeView } from './time';
import { todaysRoll, travellerView } from './traveller';
import { vesselsView } from './vessels';

export interface Viewer {
  /** Of the party that the GM is running, unless another is named. */
  table(campaign: Campaign, online: ReadonlySet<string>, party?: string): TableView;
  gm(campaign: Campaign): GmView;
  mine(campaign: Campaign, login: string): Record<string, TravellerView>;
}

/** Everything that the rules read in working out a day, apart from its rolls. A roll changes none of it. */
const situation = (trek: Trek): unknown[] => [
  trek.day,
  trek.party,
  trek.travellers,
  trek.animals,
  trek.ruleset,
  trek.settings,
  trek.map,
  trek.chunks,
  trek.regions,
  trek.key,
  trek.finds,
  trek.surveys,
  trek.calendar,
  trek.yesterday,
];

/** Every kind of record, but for those that a roll changes. */
const allButRolls = (campaign: Campaign): unknown[] =>
  Object.values({ ...campaign, rolls: null, throws: null, history: null });

interface Shown {
  campaign: Campaign;
  trek: Trek;
  /** Holds a token that stays the same for as long as the trek's situation does. */
  today: readonly unknown[];
  /** A token that stays the same while people only roll, which is most of what they do. */
  settled: unknown;
}

const byId = <Value>(
  travellers: readonly Traveller[],
  view: (traveller: Traveller) => Value,
): Record<string, Value> => {
  const views: Record<string, Value> = {};
  for (const traveller of travellers) views[traveller.id] = view(traveller);
  return views;
};

/** Builds one table's views. A phone is sent only those of its travellers who are in the party that it is shown. */
export function createViewer(): Viewer {
  const viewers = new Map<string, Viewer>();
  function of(campaign: Campaign, party: string): Viewer {
    for (const id of viewers.keys()) if (!(id in campaign.parties)) viewers.delete(id);
    return viewers.getOrInsertComputed(party, viewerOf);
  }
  return {
    table: (campaign, online, party = campaign.spotlight) => of(campaign, party).table(campaign, online),
    gm: (campaign) => of(campaign, campaign.spotlight).gm(campaign),
    mine: (campaign, login) => of(campaign, partyOf(campaign, { as: 'player', login })).mine(campaign, login),
  };
}

/** The views of one party. A slice is built again only when a record that it is made from has changed. */
function viewerOf(partyId: string): Viewer {
  const slices = new Map<string, { sources: readonly unknown[]; value: unknown }>();

  function slice<Value>(name: string, sources: readonly unknown[], build: () => Value): Value {
    const last = slices.get(name);
    if (last?.sources.every((source, place) => source === sources[place])) return last.value as Value;
    const value = build();
    slices.set(name, { sources, value });
    return value;
  }

  let latest: Shown | undefined;

  function shown(campaign: Campaign): Shown {
    if (latest?.campaign === campaign) return latest;
    const trek = trekOf(campaign, partyId);
    const settled = slice('settled', allButRolls(campaign), () => ({}));
    const today = settled === latest?.settled ? latest.today : [slice('situation', situation(trek), () => ({}))];
    return (latest = { campaign, trek, today, settled });
  }

  function travellerFor(campaign: Campaign, traveller: Traveller, gm: boolean): TravellerView {
    const { trek, today } = shown(campaign);
    const { id } = traveller;
    // Only blind navigation makes a traveller look different to its player and to the GM.
    const reader = gm && trek.settings.blindNavigation ? `gm ${id}` : id;
    const views = slice('travellers', today, () => new Map<string, { roll: unknown; view: TravellerView }>());
    const last = views.get(reader);
    if (last && last.roll === trek.rolls[id]) return last.view;
    // Under way, a check depends on whether it has been rolled.
    const rest = last && trek.day.phase === 'dawn' ? last.view : travellerView(trek, traveller, gm);
    const view = { ...rest, roll: todaysRoll(trek, id, gm) };
    views.set(reader, { roll: trek.rolls[id], view });
    return view;
  }

  function roster(campaign: Campaign, online: ReadonlySet<string>): Record<string, RosterEntry> {
    const { trek, settled } = shown(campaign);
    const entries = slice('roster', [settled, online], () =>
      rosterOf(trek).map((traveller) => {
        const seat = campaign.seats[traveller.id];
        const unrolled = rosterEntry(trek, traveller);
        unrolled.seated = seat !== undefined;
        unrolled.online = !!seat?.holder && online.has(seat.holder);
        return { unrolled, roll: undefined as unknown, entry: unrolled };
      }),
    );
    const all: Record<string, RosterEntry> = {};
    for (const each of entries) {
      const { id, status, exploring } = each.unrolled;
      const roll = status === 'away' || status === 'dead' || exploring ? undefined : trek.rolls[id];
      if (each.roll !== roll)
        each.entry = roll ? { ...each.unrolled, status: 'rolled', die: dieOf(trek, id) } : each.unrolled;
      each.roll = roll;
      all[id] = each.entry;
    }
    return all;
  }

  function gmMap(trek: Trek, name: string): GmMap {
    const { party, map, chunks, regions, key, finds } = trek;
    return {
      mapId: party.map,
      chunks,
      regions,
      firstNumber: firstNumber(trek),
      keyStamp: keyStamp(trek) + slice(`${name} finds`, [finds], () => stampOf(finds)),
      places: slice(`${name} places`, [key, finds], () => allPlaces(trek)),
      keyWritten: summaryOfKey(trek).written > 0,
      entrances: map.entrances ?? {},
      moversStamp: slice(`${name} movers`, [trek.movers], () => stampOf(trek.movers)),
    };
  }

  function openMap(campaign: Campaign, partysMap: string): OpenMap | null {
    const id = campaign.openMap;
    if (id === partysMap || !hasMap(campaign, id)) return null;
    const trek = unpeopled(campaign, id);
    const sources = [trek.map, trek.ruleset, trek.settings, campaign.pins[id]];
    return { table: slice('open map', sources, () => mapSheet(campaign, trek)), gm: gmMap(trek, 'open') };
  }

  /** As much of the table's view as no roll changes. */
  function settledTable(campaign: Campaign, online: ReadonlySet<string>): Omit<TableView, 'roster'> {
    const { room } = campaign;
    const { trek, today } = shown(campaign);
    const { ruleset, settings, map, chunks, party, regions, yesterday } = trek;
    const chart = slice('chart', [chunks, driftOf(party)], () => chartOf(trek));
    return {
      room: slice('room', [room], () => ({ name: room.name, code: room.code, locked: room.locked })),
      turn: tableTurn(trek),
      rules: slice('rules', [ruleset, settings, map, seasonOn(trek, trek.day.number)], () => rulesView(trek)),
      frame: map.frame,
      backdrop: map.backdrop,
      chart,
      labels: slice('labels', [chart, regions], () => knownLabels(trek)),
      places: slice('places', [chart, map, trek.key, trek.finds], () => knownPlaces(trek)),
      numbers: sharedNumbers(trek),
      pins: slice('pins', [map, campaign.pins[party.map]], () => pinsOn(campaign, trek)),
      ...slice('maps', [campaign.maps, campaign.parties, party.map], () => visitedMaps(campaign, party.map)),
      stamps: {
        jottings: slice('jottings', [campaign.leads, campaign.hexNames, party.map, map.frame], () =>
          jottingsStamp(campaign, party.map),
        ),
        writings: slice('writings', [campaign.writings], () => writingsStamp(campaign, partyId)),
      },
      yesterday: slice('yesterday', [yesterday], () => yesterday && summaryOf(yesterday, THE_TABLE)),
      ...(hasSeveralParties(campaign) && { parties: partiesView(campaign, partyId, online) }),
      time: slice('time', [trek.calendar, trek.clocks, trek.day.number, party], () => timeView(trek)),
      ...slice('named', [...today, campaign.hexNames], () => {
        const ownNames = () => ownNamesOn(campaign, party.map);
        return {
          ...(settings.noMap && { sights: sightsOf(trek, chart, knownPlaces(trek), ownNames()) }),
          ...(party.proposals.length > 0 && { proposals: proposalsView(trek, knownPlaces(trek), ownNames()) }),
        };
      }),
      ...slice('today', today, () => ({
        day: dayView(trek),
        log: linesFor(trek.day.number, trek.day.events, THE_TABLE),
        party: partyView(trek),
        rate: believedRate(trek, chart),
        animals: animalsView(trek),
        vessels: vesselsView(trek, believedFleet(party)),
        supplies: suppliesView(trek),
        call: callView(trek, false),
        results: resultsView(trek),
        reveal: revealOf(trek),
        lastReveal: party.lastReveal,
      })),
    };
  }

  /** As much of the GM's view as no roll changes. */
  function settledGm(campaign: Campaign): Omit<GmView, 'turn' | 'travellers' | 'history' | 'realDice'> {
    const { room, nextRuleset, spareRulesets, spotlight, seats } = campaign;
    const { trek, today } = shown(campaign);
    const { ruleset, settings, party, tables, tableUses, yesterday } = trek;
    return {
      settings,
      ruleset,
      nextRuleset,
      spareRulesets,
      ...gmMap(trek, 'gm'),
      maps: slice('gm maps', [campaign.maps], () => mapSummaries(campaign)),
      openMap: openMap(campaign, party.map),
      otherParties: slice('other parties', [campaign.parties], () => otherParties(campaign)),
      calendar: trek.calendar,
      clocks: trek.clocks,
      seatKeys: slice('gm seat keys', [seats], () => seatKeys(campaign)),
      yesterday: slice('gm yesterday', [yesterday], () => yesterday && summaryOf(yesterday, 'gm')),
      prepared: slice('prepared', [trek.prepared], () => catalogueOf(trek.prepared)),
      creatures: slice('creatures', [trek.creatures], () => catalogueOf(trek.creatures)),
      tables: slice('gm tables', [tables, tableUses], () => ownTables(trek)),
      ...slice('gm today', today, () => gmDay(trek, partyDice(keyedDice(room.secret), spotlight))),
    };
  }

  return {
    table: (campaign, online) => ({
      ...slice('table', [shown(campaign).settled, online], () => settledTable(campaign, online)),
      roster: roster(campaign, online),
    }),

    gm(campaign) {
      const { history, spotlight } = campaign;
      const { trek, settled } = shown(campaign);
      const dawn = dawnOf(history, spotlight);
      return {
        ...slice('gm', [settled], () => settledGm(campaign)),
        turn: gmTurn(trek, campaign),
        travellers: byId(rosterOf(trek), (traveller) => travellerFor(campaign, traveller, true)),
        history: {
          undo: history.undo && { step: history.undo.sequence, label: history.undo.label },
          redo: history.redo && { step: history.redo.sequence, label: history.redo.label },
          day: dawn && { step: dawn.sequence, number: dawn.day },
        },
        realDice: realDiceOf(trek),
      };
    },

    mine: (campaign, login) =>
      byId(
        rosterOf(shown(campaign).trek).filter(({ id }) => campaign.seats[id]?.holder === login),
        (traveller) => travellerFor(campaign, traveller, false),
      ),
  };
}
