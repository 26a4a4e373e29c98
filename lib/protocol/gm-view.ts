import type { Chunks } from '@/lib/atlas/chunks';
import type { Entrance, Region, Spot } from '@/lib/atlas/records';
import type { Hex } from '@/lib/hex/hex';
import type { FirstNumber } from '@/lib/hex/numbers';
import type { Ruleset } from '@/lib/ruleset/schema/ruleset';
import type { VesselRule } from '@/lib/ruleset/schema/vessels';
import type { Calendar } from '@/lib/terms/calendar';
import type { Stage } from '@/lib/terms/encounter';
import type { TerrainId, Way } from '@/lib/terms/terrain';
import type { ConditionId, WeatherId } from '@/lib/terms/weather';
import type { Encounter, Opening } from '@/lib/travel/records/meeting';
import type { TableUse } from '@/lib/travel/records/random-table';
import type { Rate } from '@/lib/travel/records/rate';
import type { Roll } from '@/lib/travel/records/roll';
import type { Settings } from '@/lib/travel/records/settings';
import type { Pause } from '@/lib/travel/records/stop';
import type { Rations } from '@/lib/travel/records/stores';
import type { Clock } from '@/lib/travel/records/time';
import type { CallView } from './call-view';
import type { DaySummary, Line } from './journal';
import type { MapSummary, OpenMap } from './maps';
import type { TravellerView } from './traveller-view';
import type { PlaceMark, VesselView } from './views';

/** The real dice of one check or one d100. */
export interface RealDie {
  subject: string;
  /** "Rhea’s second check", or "d100 on entering a hex". */
  name: string;
  /** What `shows` holds: the faces of d20s, the face of a d100, or a total. */
  kind: 'd20' | 'd100' | 'total';
  shows: number[];
  yields: Roll['yields'];
  /** No roll on the roster shows it, and the day has yet to use it. */
  waiting: boolean;
}

export type StopView = Pause | { kind: 'encounter' };

/** How an encounter began, with its figures put into words. */
export interface OpeningView extends Omit<Opening, 'lookouts'> {
  lookouts: (Omit<Opening['lookouts'][number], 'against'> & { against: string })[];
  /** Such as "Pip sees them first". */
  verdict: string;
}

export interface EncounterCard extends Omit<Encounter, 'opening'> {
  opening: OpeningView;
  /** Those that this encounter has, in order. */
  stages: Stage[];
  xp: number;
  /** For creatures that were not fitted to a budget. */
  difficulty: string | null;
}

/** The truth, on top of what the table knows. */
export interface GmView {
  /** The token that the GM's own steps of the day must carry. A roll carries the table's. */
  turn: string;
  settings: Settings;
  ruleset: Ruleset;
  /** The rules that take over at the next dawn, if they were changed during a day. */
  nextRuleset: Ruleset | null;
  /** The rulesets that the GM changed or imported and then switched away from, by id. */
  spareRulesets: Record<string, Ruleset>;
  /** Changes when the map is replaced and its notes go with it. */
  mapId: string;
  /** Where each other party on this map really is, by id. */
  otherParties: Record<string, Hex>;
  /** By name. */
  maps: MapSummary[];
  /** Null while the Map tab shows the party's map. */
  openMap: OpenMap | null;
  entrances: Record<Hex, Entrance>;
  chunks: Chunks;
  regions: Record<number, Region>;
  firstNumber: FirstNumber;
  /** Changes with the key, and with what has been found of it. It is empty while there is no key. */
  keyStamp: string;
  /** Whether the key holds more than the names that came with the map. */
  keyWritten: boolean;
  calendar: Calendar | null;
  clocks: Record<string, Clock>;
  /** Changes with this map's movers, which are fetched apart. It is empty while there are none. */
  moversStamp: string;
  places: Record<string, PlaceMark & { hidden: boolean }>;
  travellers: Record<string, TravellerView>;
  /** By traveller: the one-time key of a seat that is being handed to another phone. */
  seatKeys: Record<string, string>;
  party: {
    hex: Hex;
    from: Hex | null;
    progress: number;
    miles: number;
    /** Null unless the party has drifted. */
    believed: Hex | null;
    footsteps: Hex[];
    /** Where its route will really take it. */
    route: Hex[];
    /** The last hex on each further map, if the route goes on through the entrance at its end. */
    onward: Spot[] | null;
    /** The conditions that the GM has ticked. */
    conditions: ConditionId[];
    speedFactor: number;
    /** The two who would explore, where the ruleset needs two. */
    explorers: string[];
  };
  /** Each where it really lies. */
  vessels: (VesselView & { rule: VesselRule; withinReach: boolean })[];
  /** The party makes its next miles on a vessel that sails on through the night. */
  sailsAllNight: boolean;
  /** The hex that the party makes its next miles in. */
  ground: { terrain: TerrainId; way: Way; navigationDc: number; forageDc: number };
  rate: Rate;
  /** How the route falls if nothing goes wrong. */
  plan: { milesToday: number; camps: { hex: Hex; night: number }[]; arrivalDay: number | null };
  /** Sentences to read before going on. They never block. */
  warnings: string[];
  stop: StopView | null;
  encounter: EncounterCard | null;
  call: CallView | null;
  /** The name of an encounter that was put off. */
  postponed: string | null;
  tomorrow: WeatherId;
  log: Line[];
  yesterday: DaySummary | null;
  /** What each would take back or do again. A command to do so gives the `step`. */
  history: {
    undo: { step: number; label: string } | null;
    redo: { step: number; label: string } | null;
    /** `number` is the day that undoing a whole day returns to the dawn of. */
    day: { step: number; number: number } | null;
  };
  /** The real dice that have been typed for today. */
  realDice: RealDie[];
  /** The rations that, halved, would end the present shortfall. */
  halving: (keyof Rations)[];
  /** There is water nearby that is not fit for the skins, which would end the present shortfall. */
  river: boolean;
  prepared: Catalogue;
  creatures: Catalogue;
  tables: Record<string, { name: string; dice: string; rows: number; use: TableUse | null }>;
}

/** The names of records, by id. The records are fetched, and again whenever the stamp changes. */
export interface Catalogue {
  stamp: string;
  names: Record<string, string>;
}
