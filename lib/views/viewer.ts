import type { Campaign } from '@/lib/campaign/campaign';
import { hasSeveralParties } from '@/lib/campaign/parties';
import { hasMap, unpeopled } from '@/lib/campaign/maps';
import { dawnOf } from '@/lib/campaign/records/history';
import { partyDice, trekOf } from '@/lib/campaign/treks';
import { travellersOf } from '@/lib/commands/admission';
import { gmTurn, tableTurn } from '@/lib/commands/turn-token';
import { partyOf } from '@/lib/commands/whose-party';
import { keyedDice } from '@/lib/dice/keyed';
import type { GmView } from '@/lib/protocol/gm-view';
import type { GmMap, OpenMap } from '@/lib/protocol/maps';
import type { TravellerView } from '@/lib/protocol/traveller-view';
import type { RosterEntry, TableView } from '@/lib/protocol/views';
import { indexOf } from '@/lib/travel/key/entries';
import { driftOf } from '@/lib/travel/navigation/belief';
import { chartOf } from '@/lib/travel/navigation/chart';
import type { Traveller } from '@/lib/travel/records/traveller';
import { seasonOn } from '@/lib/travel/time/seasons';
import type { Trek } from '@/lib/travel/trek';
import { believedFleet } from '@/lib/travel/vessels/fleet';
import { callView } from './call';
import { knownLabels, knownPlaces, partyView } from './country';
import { catalogueOf, gmDay, ownTables, seatKeys } from './gm';
import { allPlaces, firstNumber, stampOf } from './key';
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

  /** The trek that is being shown, and a token that stays the same for as long as its situation does. */
  const shown = (campaign: Campaign) =>
    slice('trek', [campaign], () => {
      const trek = trekOf(campaign, partyId);
      return { trek, today: [slice('situation', situation(trek), () => ({}))] };
    });

  const everyone = ({ travellers }: Trek) =>
    slice('everyone', [travellers], () => Object.values(travellers).sort((a, b) => a.order - b.order));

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
    const { trek, today } = shown(campaign);
    const entries = slice('roster', today, () => byId(everyone(trek), (traveller) => rosterEntry(trek, traveller)));
    return byId(everyone(trek), ({ id }) => {
      const entry = entries[id]!;
      const holder = campaign.seats[id]?.holder;
      const rolled = trek.rolls[id] && entry.status !== 'away' && entry.status !== 'dead' && !entry.exploring;
      return {
        ...entry,
        status: rolled ? 'rolled' : entry.status,
        die: rolled ? dieOf(trek, id) : null,
        seated: id in campaign.seats,
        online: !!holder && online.has(holder),
      };
    });
  }

  function gmMap(trek: Trek, name: string): GmMap {
    const { party, map, chunks, regions, key, finds } = trek;
    return {
      mapId: party.map,
      chunks,
      regions,
      firstNumber: firstNumber(trek),
      keyStamp: slice(`${name} key`, [key], () => stampOf(key)) + slice(`${name} finds`, [finds], () => stampOf(finds)),
      places: slice(`${name} places`, [key, finds], () => allPlaces(trek)),
      keyWritten: indexOf(key).written,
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

  return {
    table(campaign, online) {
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
        roster: roster(campaign, online),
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
    },

    gm(campaign) {
      const { room, nextRuleset, spareRulesets, spotlight, seats, history } = campaign;
      const { trek, today } = shown(campaign);
      const { ruleset, settings, party, tables, tableUses, yesterday } = trek;
      const dawn = dawnOf(history, spotlight);
      return {
        turn: gmTurn(trek, campaign),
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
        travellers: byId(everyone(trek), (traveller) => travellerFor(campaign, traveller, true)),
        seatKeys: slice('gm seat keys', [seats], () => seatKeys(campaign)),
        yesterday: slice('gm yesterday', [yesterday], () => yesterday && summaryOf(yesterday, 'gm')),
        history: {
          undo: history.undo && { step: history.undo.sequence, label: history.undo.label },
          redo: history.redo && { step: history.redo.sequence, label: history.redo.label },
          day: dawn && { step: dawn.sequence, number: dawn.day },
        },
        realDice: realDiceOf(trek),
        prepared: slice('prepared', [trek.prepared], () => catalogueOf(trek.prepared)),
        creatures: slice('creatures', [trek.creatures], () => catalogueOf(trek.creatures)),
        tables: slice('gm tables', [tables, tableUses], () => ownTables(trek)),
        ...slice('gm today', today, () => gmDay(trek, partyDice(keyedDice(room.secret), spotlight))),
      };
    },

    mine: (campaign, login) =>
      byId(
        travellersOf(campaign, login).filter(({ party }) => party === partyId),
        (traveller) => travellerFor(campaign, traveller, false),
      ),
  };
}
