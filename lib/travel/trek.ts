import { klona } from 'klona/json';
import { read, write, type Chunks, type Layer } from '@/lib/atlas/chunks';
import type { HexMap, Region } from '@/lib/atlas/records';
import type { OwnCreature } from '@/lib/content/bestiary/own-creature';
import type { Hex } from '@/lib/hex/hex';
import type { Ruleset } from '@/lib/ruleset/schema/ruleset';
import type { Calendar } from '@/lib/terms/calendar';
import type { HeldEntry, KeySummary } from './key/outlines';
import type { Animal } from './records/animal';
import type { Day, JournalPage } from './records/day';
import type { Find } from './records/key-entry';
import type { Party } from './records/party';
import type { Prepared } from './records/prepared';
import type { RollTable, TableUse } from './records/random-table';
import type { RoleRoll, Throw } from './records/roll';
import type { Settings } from './records/settings';
import type { Survey } from './records/survey';
import type { Clock, Mover } from './records/time';
import type { Traveller } from './records/traveller';

/** All that the rules need in order to play one party's travel. It knows nothing of rooms, seats or undo. */
export interface Trek {
  ruleset: Ruleset;
  /** The rules that take over at dawn, if they were changed during a day. */
  nextRuleset: Ruleset | null;
  /** Another party is part-way through a day, so new rules have to wait for its dawn too. */
  othersUnderWay?: boolean;
  settings: Settings;
  calendar: Calendar | null;
  clocks: Readonly<Record<string, Clock>>;

  /** The map that the party is on. */
  map: HexMap;
  chunks: Readonly<Chunks>;
  regions: Readonly<Record<number, Region>>;
  key: Readonly<Record<string, HeldEntry>>;
  /** It is there only if the key is in outline. */
  keySummary: KeySummary | undefined;
  /** By entry. */
  finds: Readonly<Record<string, Readonly<Find>>>;
  surveys: Record<Hex, Survey>;
  movers: Readonly<Record<string, Mover>>;

  party: Party;
  day: Day;
  yesterday: JournalPage | null;
  /** A traveller may be changed in place, but whoever adds or removes one puts a new list here. */
  travellers: Readonly<Record<string, Traveller>>;
  animals: Record<string, Animal>;
  /** Today's, by traveller. */
  rolls: Record<string, Readonly<RoleRoll>>;
  /** Real dice and rerolls, by the day and the subject that they are for. */
  throws: Record<string, Readonly<Throw>>;

  /** The built-in entries that were met most recently, oldest first, so that none comes again soon. */
  met: readonly string[];
  tables: Readonly<Record<string, RollTable>>;
  /** By table, for those that are in use. */
  tableUses: Readonly<Record<string, TableUse>>;
  /** The GM's own encounters and creatures, which play only reads. */
  prepared: Readonly<Record<string, Prepared>>;
  creatures: Readonly<Record<string, OwnCreature>>;
}

/** It makes no list of keys, since the rules ask this at every step. */
export function isEmpty(records: object): boolean {
  for (const _ in records) return false;
  return true;
}

function copyEach<Value extends object>(records: Record<string, Value>): Record<string, Value> {
  const copies: Record<string, Value> = {};
  for (const id in records) copies[id] = { ...records[id]! };
  return copies;
}

/** An object that gains many fields one by one is slow to read ever after, so a large record is spread first. */
function copyWhole<Value extends object>(record: Value): Value {
  const copy = { ...record };
  for (const field in copy) if (typeof copy[field] === 'object') copy[field] = klona(copy[field]);
  return copy;
}

/** The chunks that a trek last copied for itself, for as long as it shares them with no other. */
let unshared: Chunks | undefined;

/**
 * The rules change a trek in place, so a command, a look ahead and a forecast each play a copy. Whatever is read-only
 * above can be large, and is shared: a rule that changes it puts a new one in its place.
 */
export function copyOf(trek: Trek): Trek {
  if (trek.chunks === unshared) unshared = undefined;
  return {
    ...trek,
    surveys: klona(trek.surveys),
    party: copyWhole(trek.party),
    day: copyWhole(trek.day),
    travellers: copyEach(trek.travellers),
    animals: copyEach(trek.animals),
    rolls: { ...trek.rolls },
    throws: { ...trek.throws },
  };
}

/** Chunks that may be changed in place. Most commands leave the map alone, so they are copied only when asked for. */
export function ownChunks(trek: Trek): Chunks {
  if (trek.chunks !== unshared) unshared = trek.chunks = { ...trek.chunks };
  return trek.chunks;
}

export function markHex(trek: Trek, layer: Layer, hex: Hex, value: number): void {
  if (read(trek.chunks, layer, hex) !== value) write(ownChunks(trek), layer, hex, value);
}
