import type { Region } from '@/lib/atlas/atlas';
import type { Chunks } from '@/lib/atlas/chunks';
import type { Hex } from '@/lib/hex/hex';
import type { Frame } from '@/lib/hex/layout';
import type { PaceId } from '@/lib/rules/tables/expedition';
import type { RoleId } from '@/lib/rules/tables/roles';
import type { Mode } from '@/lib/rules/tables/rulesets';
import type { ConditionId, WeatherId } from '@/lib/rules/tables/weather';
import type { Stage, Vote } from '@/lib/terms/encounter';
import type { Backdrop, Pin, PlaceKind } from '@/lib/terms/places';
import type { Rate } from '@/lib/terms/rate';
import type { HouseRules } from '@/lib/terms/settings';
import type { Animal, Rations, Stores } from '@/lib/terms/stores';
import type { GmView } from './gm-view';
import type { DaySummary, Line } from './journal';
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
  rules: HouseRules;
  frame: Frame;
  backdrop: Backdrop | null;
  chart: Chunks;
  /** By the hex that each is written on. */
  labels: Record<Hex, Region>;
  places: Record<string, PlaceMark>;
  pins: Record<string, Pin>;
  day: DayView;
  /** Today so far. */
  log: Line[];
  yesterday: DaySummary | null;
  party: PartyView;
  /** Null when the ground ahead is unknown, or the party is in camp. */
  rate: Rate | null;
  /** By id; `order` sorts them. */
  roster: Record<string, RosterEntry>;
  animals: Record<string, AnimalView>;
  supplies: Supplies;
  reveal: Reveal | null;
  lastReveal: { day: number; name: string; glyph: string } | null;
}

export interface PlaceMark {
  hex: Hex;
  kind: PlaceKind;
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
  pace: PaceId;
  /** The pace that counts now: none in camp, or in a ruleset without paces. */
  paceNow: PaceId | null;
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
  proposal: { traveller: string; route: Hex[] } | null;
}

export interface RosterEntry {
  id: string;
  order: number;
  name: string;
  calling: string;
  portrait: string;
  colour: number;
  role: RoleId | null;
  /** One of the two explorers, whose role waits until the hex is explored. */
  exploring: boolean;
  /** `auto` rolls by itself when the day is resolved; `none` has nothing to roll today. */
  status: 'waiting' | 'rolled' | 'auto' | 'none' | 'away' | 'dead';
  exhaustion: number;
  mount: string | null;
  seated: boolean;
  online: boolean;
}

export interface AnimalView extends Animal {
  /** Pounds: its riders and its load. */
  carrying: number;
}

export interface Supplies extends Stores {
  rations: Rations;
  /** Whole days that the stores last as things stand; null with nobody to feed. */
  foodDays: number | null;
  waterDays: number | null;
  /** Null unless there are animals that cannot graze here. */
  feedDays: number | null;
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
