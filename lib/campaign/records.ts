import type { Region } from '@/lib/atlas/atlas';
import type { Chunks } from '@/lib/atlas/chunks';
import type { Hex } from '@/lib/hex/hex';
import type { Frame } from '@/lib/hex/layout';
import type { SkillId } from '@/lib/rules/tables/characters';
import type { CraftId, RoleId } from '@/lib/rules/tables/roles';
import type { Meeting } from '@/lib/terms/encounter';
import type { Backdrop, Pin, Place } from '@/lib/terms/places';
import type { Roll, Throw } from '@/lib/terms/roll';
import type { Settings } from '@/lib/terms/settings';
import type { Sheet } from '@/lib/terms/sheet';
import type { Animal } from '@/lib/terms/stores';
import type { RollTable, TableUse } from '@/lib/terms/table';
import type { Day, JournalPage } from './day';
import type { Party } from './party';

export interface Room {
  name: string;
  code: string;
  locked: boolean;
  /** Keys the dice. It leaves the server only in the GM's export. */
  secret: string;
  /** Logins: those that the GM has removed, and shared screens let in under the present code. */
  removed: string[];
  screens: string[];
}

export interface Seat {
  /** The login that holds it. */
  holder: string | null;
  /** A one-time key with which another phone can take it over. */
  key: string | null;
  /** The login that the GM took it from, for as long as that phone is to be told so. */
  former?: string;
}

export interface Traveller {
  id: string;
  /** Its place in the roster. */
  order: number;
  sheet: Sheet;
  role: RoleId | null;
  /** The skill chosen for the role's check; null for the better one. */
  skill: SkillId | null;
  /** A Gatherer's craft; for a Forager, `herbalism` takes herbs in place of food. */
  craft: CraftId | null;
  /** The GM gave the role although its requirements are not met. */
  overruled: boolean;
  /** A hireling or an absent player: nobody waits for the roll. */
  autoRoll: boolean;
  autoNavigate: boolean;
  away: boolean;
  dead: boolean;
  armourStowed: boolean;
  mount: string | null;
  exhaustion: number;
  /** How many of those levels hunger and thirst caused. No rest lifts them until a full day's food or water. */
  hungerLevels: number;
  thirstLevels: number;
  daysWithoutFood: number;
  /** The day on which its player may give it no role, having already rolled with another character. */
  sitsOut: number | null;
  xp: number;
}

export interface RoleRoll extends Roll {
  role: RoleId;
  /** Which of the traveller's checks it is today: only a Navigator has more than one. */
  occurrence: number;
}

/** The exploring of one hex. What it will find is rolled when it starts. */
export interface Survey {
  miles: number;
  hours: number;
  feature: Meeting | null;
  inhabitants: Meeting | null;
  /** Those not yet found. */
  clues: string[];
}

export interface StoredPlace extends Place {
  /** The built-in entry or lair that it was rolled as, ready for the GM's card. */
  meeting: Meeting | null;
}

/** A step on the undo or redo stack: the entry that holds its changes. */
export interface Step {
  sequence: number;
  label: string;
  /** The step below it that broke camp, to which undoing a whole day goes back. Null if preparation lies between. */
  dawn: { day: number; sequence: number } | null;
  /** By login: the steps that players have taken since the GM's last, this one included. */
  run: Record<string, number>;
}

export interface History {
  undo: Step | null;
  redo: Step | null;
  /** How often the GM has undone or redone. It renews the GM's turn token, so it is never itself undone. */
  rewinds: number;
}

/** The records of which a campaign has exactly one. */
export interface Singles {
  room: Room;
  settings: Settings;
  /** Pins and the GM's notes are outside undo, so each names the `id` of the map that it was put on. */
  map: { id: string; frame: Frame; backdrop: Backdrop | null };
  party: Party;
  day: Day;
  yesterday: JournalPage | null;
  /** The built-in entries that were met most recently, oldest first, so that none comes again soon. */
  met: string[];
  history: History;
}

/** The records of which it has any number, by id. */
export interface Collections {
  chunks: Chunks;
  regions: Record<number, Region>;
  places: Record<string, StoredPlace>;
  surveys: Record<Hex, Survey>;
  travellers: Record<string, Traveller>;
  /** By traveller. */
  seats: Record<string, Seat>;
  /** Today's, by traveller. */
  rolls: Record<string, RoleRoll>;
  /** Real dice and rerolls, by the day and the subject that they are for. */
  throws: Record<string, Throw>;
  animals: Record<string, Animal>;
  pins: Record<string, Pin & { map: string }>;
  tables: Record<string, RollTable>;
  /** By table, for those that are in use. */
  tableUses: Record<string, TableUse>;
  /** By day. The rules only ever add a page, so an open campaign holds none: they are read from the store. */
  journal: Record<number, JournalPage>;
}

export type Campaign = Singles & Collections;
