import type { Chunks } from '@/lib/atlas/chunks';
import type { Backdrop, Region } from '@/lib/atlas/records';
import type { Pin } from '@/lib/campaign/records/pin';
import type { Hex } from '@/lib/hex/hex';
import type { Frame } from '@/lib/hex/layout';
import type { FirstNumber } from '@/lib/hex/numbers';
import type { Mode } from '@/lib/terms/day';
import type { Stage, Vote } from '@/lib/terms/encounter';
import type { EntryKind } from '@/lib/terms/key';
import type { ConditionId, WeatherId } from '@/lib/terms/weather';
import type { Animal } from '@/lib/travel/records/animal';
import type { Proposal } from '@/lib/travel/records/proposal';
import type { Rate } from '@/lib/travel/records/rate';
import type { Rations, Stores } from '@/lib/travel/records/stores';
import type { CallView } from './call-view';
import type { GmView } from './gm-view';
import type { DaySummary, Line } from './journal';
import type { PartiesView } from './parties-view';
import type { MapName } from './maps';
import type { RulesView } from './rules-view';
import type { TimeView } from './time-view';
import type { Sights } from './sights';
import type { TravellerView } from './traveller-view';

/** What one device is sent. Everyone gets `table`; only the GM gets `gm`, and only a player gets `mine`. */
export interface View {
  table: TableView;
  gm?: GmView;
  /** The travellers whose seats this phone holds, by id. */
  mine?: Record<string, TravellerView>;
  /** For a phone that the GM has taken a seat from: a sentence that says so. */
  seatLost?: string;
}

/** What the party knows. Every hex in it is where the party believes it to be. */
export interface TableView {
  room: { name: string; code: string; locked: boolean };
  /** The token that a roll must carry. */
  turn: string;
  rules: RulesView;
  frame: Frame;
  backdrop: Backdrop | null;
  chart: Chunks;
  /** By the hex that each is written on. */
  labels: Record<Hex, Region>;
  places: Record<string, PlaceMark>;
  /** The number of the first column and row, if the GM shows players the hexes' numbers. */
  numbers: FirstNumber | null;
  pins: Record<string, Pin>;
  /** Only at a table with no map for players, whose devices are then sent a blank map. */
  sights?: Sights;
  /** Leads, names and notes are fetched by whatever shows them, and again when their stamp changes. */
  stamps: { jottings: string; writings: string };
  /** The party's map, and then the others that it has been on. It is left out until there are any. */
  maps?: MapName[];
  day: DayView;
  time: TimeView;
  /** Today so far. */
  log: Line[];
  yesterday: DaySummary | null;
  party: PartyView;
  /** Left out while there are none. */
  proposals?: ProposalView[];
  parties?: PartiesView;
  /** Null when the ground ahead is unknown, or the party is in camp. */
  rate: Rate | null;
  /** By id; `order` sorts them. */
  roster: Record<string, RosterEntry>;
  animals: Record<string, AnimalView>;
  vessels: VesselView[];
  supplies: Supplies;
  call: CallView | null;
  /** What each traveller's role came to yesterday, in roster order. */
  results: DayResult[];
  reveal: Reveal | null;
  lastReveal: { day: number; name: string; glyph: string } | null;
}

export interface DayResult {
  traveller: string;
  /** The role's name. */
  role: string;
  /** Null if the roll was blind. */
  total: number | null;
  /** In a few words, such as "found 6 lb of food". */
  words: string;
}

export interface PlaceMark {
  hex: Hex;
  kind: EntryKind;
  name: string;
  glyph: string;
}

export interface DayView {
  number: number;
  time: 'dawn' | 'day' | 'dusk' | 'night';
  /** Since setting out: `clock` turns it into a time of day. */
  hours: number;
  extraHours: number;
  miles: number;
  weather: WeatherId;
  /** The weather's and the GM's. */
  conditions: ConditionId[];
  mode: Mode;
  /** The pace that is ordered for passing through. */
  pace: string;
  /** The pace that counts now: none in camp, or in a ruleset without paces. */
  paceNow: string | null;
  /** "in the Tumbledowns", "at Saltmere". */
  where: string;
  /** Null unless the party knows that it is lost. */
  daysLost: number | null;
  /** How much of this hex's exploring is done, from 0 to 1; null if it has not begun. */
  explored: number | null;
  /** What the table may know of why the day is waiting. */
  waiting: 'gm' | 'navigation' | 'arrived' | 'blocked' | 'corrected' | 'shortfall' | null;
  inSettlement: boolean;
  /** Who has the night watch. */
  watch: string | null;
  /** Who has been chosen for the whole night, if anyone has. */
  watchChosen?: string;
  /** By period: who has been chosen to stand that watch. */
  watches: Record<string, string>;
}

export interface PartyView {
  hex: Hex;
  from: Hex | null;
  /** From 0 on entering the hex to 1 when it is crossed. */
  progress: number;
  footsteps: Hex[];
  /** As far as the party may see it. */
  route: Hex[];
  destination: Hex | null;
}

export interface ProposalView extends Proposal {
  /** Where its route leads, in a few words. Null if it proposes only a pace. */
  way: string | null;
}

export interface RosterEntry {
  id: string;
  order: number;
  name: string;
  calling: string;
  portrait: string;
  colour: number;
  role: string | null;
  /** One of the two explorers, whose role waits until the hex is explored. */
  exploring: boolean;
  /** `auto` rolls by itself when the day is resolved; `none` has nothing to roll today. */
  status: 'waiting' | 'rolled' | 'auto' | 'none' | 'away' | 'dead';
  /** Today's roll, unless it is blind. `face` is the die that counted, and is null if only a total was typed. */
  die: { face: number | null; total: number } | null;
  exhaustion: number;
  /** By name. */
  afflictions: string[];
  mount: string | null;
  seated: boolean;
  online: boolean;
}

export interface AnimalView extends Animal {
  /** Pounds: its riders and its load. */
  carrying: number;
}

export interface VesselView {
  id: string;
  name: string;
  count: number;
  glyph: string;
  portable: boolean;
  /** The party is aboard it, or is carrying it. */
  inHand: boolean;
  /** Where it lies; null if it is in hand, or on another map. */
  hex: Hex | null;
}

export interface Supplies extends Stores {
  rations: Rations;
  /** Whole days that the stores last as things stand; null with nobody to feed. */
  foodDays: number | null;
  waterDays: number | null;
  /** Null unless there are animals that cannot graze here. */
  feedDays: number | null;
  /** By id, for each of the ruleset's own supplies that is used up day by day. */
  ownDays: Record<string, number>;
  /** Conjured or found today, on top of the stores. */
  freshFood: number;
  foundWater: number;
}

/** An encounter as far as the GM has shown it. A field is null until its stage. */
export interface Reveal {
  stage: Exclude<Stage, 'clue'>;
  sign: string | null;
  sighting: string | null;
  named: {
    mood: 'ambush' | 'encounter' | 'hazard' | 'discovery' | 'luck';
    name: string;
    glyph: string;
    readAloud: string;
    /** "Pip saw them first". */
    verdict: string | null;
    /** The traveller that the verdict is about. */
    spotter: string | null;
  } | null;
  picture: string | null;
  /** Open when the party saw it first. Votes are by traveller. */
  vote: { votes: Record<string, Vote>; choice: Vote | null } | null;
}
