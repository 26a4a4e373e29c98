import * as z from 'zod';
import { chunkId, chunkLayers, HexMap, Region } from '@/lib/atlas/records';
import { OwnCreature } from '@/lib/content/bestiary/own-creature';
import { LIMITS } from '@/lib/input/limits';
import { stored } from '@/lib/input/stored';
import { Ruleset } from '@/lib/ruleset/schema/ruleset';
import { Calendar } from '@/lib/terms/calendar-record';
import type { HeldEntry, KeySummary } from '@/lib/travel/key/outlines';
import { Animal } from '@/lib/travel/records/animal';
import { Day, JournalPage } from '@/lib/travel/records/day';
import { Find, KeyEntry } from '@/lib/travel/records/key-entry';
import { Party } from '@/lib/travel/records/party';
import { Prepared } from '@/lib/travel/records/prepared';
import { RollTable, TableUse } from '@/lib/travel/records/random-table';
import { RoleRoll, Throw } from '@/lib/travel/records/roll';
import { Settings } from '@/lib/travel/records/settings';
import { Survey } from '@/lib/travel/records/survey';
import { Clock, Mover } from '@/lib/travel/records/time';
import { Traveller } from '@/lib/travel/records/traveller';
import { History } from './records/history';
import { HexName, Lead, Writing } from './records/party-record';
import { Pin } from './records/pin';
import { Room } from './records/room';
import { Seat } from './records/seat';
import { Trip } from './records/trip';
import { Volume } from './records/volume';

// A campaign is a set of small records. A record's key is its kind, followed by the ids that it is kept under, such as
// `room`, `travellers/ID` or `chunks/MAP/ID`.

export interface Kind<Value = unknown, Depth extends 0 | 1 | 2 = 0 | 1 | 2> {
  value: z.ZodType<Value>;
  /** What each id in the key must look like. */
  ids: z.ZodType<string>[] & { length: Depth };
  /** How many there can be under one owner, where a command is refused past a limit. */
  most?: number | undefined;
}

type Id = z.ZodType<string>;
const single = <Value>(value: z.ZodType<Value>): Kind<Value, 0> => ({ value, ids: [] as [] });
const byId = <Value>(value: z.ZodType<Value>, most?: number, id: Id = stored.id): Kind<Value, 1> => ({
  value,
  ids: [id] as [Id],
  most,
});
/** For what belongs to a map or a party, whose id comes first. */
const owned = <Value>(value: z.ZodType<Value>, id: Id, most?: number): Kind<Value, 2> => ({
  value,
  ids: [stored.id, id] as [Id, Id],
  most,
});

export const KINDS = {
  room: single(Room),
  settings: single(Settings),
  /** The campaign's own copy. A change made during a day waits in `nextRuleset` until dawn. */
  ruleset: single(Ruleset),
  nextRuleset: single(Ruleset.nullable()),
  /**
   * The rulesets that the GM changed and then switched away from, by id, so that switching back restores the changes.
   */
  spareRulesets: byId(Ruleset),
  /** The id of the party that the GM is running, which the shared screen follows. */
  spotlight: single(stored.id),
  met: single(z.array(stored.words).readonly()),
  history: single(History),
  calendar: single(Calendar.nullable()),
  clocks: byId(Clock, LIMITS.clocks),

  /** The id of the map that the GM has open on the Map tab, in place of the party's. */
  openMap: single(stored.id.nullable()),
  maps: byId(HexMap, LIMITS.maps),
  chunks: owned(chunkLayers, chunkId),
  regions: owned(Region, stored.numeral, LIMITS.regions),
  key: owned(KeyEntry, stored.id, LIMITS.keyEntries),
  /** By entry, for those that the party has found. */
  finds: owned(Find, stored.id),
  surveys: owned(Survey, stored.numeral),
  movers: owned(Mover, stored.id, LIMITS.movers),
  /** Pins are outside undo, so those of a map that was replaced are kept in case it comes back. */
  pins: owned(Pin, stored.id, LIMITS.pins),
  /** By hex. */
  hexNames: owned(HexName, stored.numeral, LIMITS.hexNames),
  // The limit has room to spare, because redo can bring back a lead from an encounter after the list has filled up.
  leads: byId(Lead, LIMITS.leads + LIMITS.undoSteps),
  writings: byId(Writing, LIMITS.writings),

  /** These six are by party. */
  parties: byId(Party),
  days: byId(Day),
  yesterdays: byId(JournalPage),
  rolls: owned(RoleRoll, stored.id),
  throws: owned(Throw, z.string().regex(/^\d{1,9}\|[\w|-]+$/)),
  animals: owned(Animal, stored.id, LIMITS.animals),

  /** These are kept by party, and remain after a party has joined another or come home. */
  volumes: byId(Volume, LIMITS.volumes),
  trips: byId(Trip, LIMITS.trips + LIMITS.undoSteps),

  // Undoing a removal brings a character back even if another has since taken its place.
  travellers: byId(Traveller, LIMITS.roster + LIMITS.undoSteps),
  /** By traveller. */
  seats: byId(Seat),
  tables: byId(RollTable, LIMITS.tables),
  /** By table, for those that are in use. */
  tableUses: byId(TableUse, LIMITS.tables),
  prepared: byId(Prepared, LIMITS.prepared),
  creatures: byId(OwnCreature, LIMITS.creatures),
  /** By `pageNumber`. Play only ever adds a page, so an open campaign holds none: they are read from the store. */
  journal: byId(JournalPage, undefined, stored.numeral),
};

type Held<Each> =
  Each extends Kind<infer Value, 0>
    ? Value
    : Each extends Kind<infer Value, 1>
      ? Record<string, Value>
      : Each extends Kind<infer Value, 2>
        ? Record<string, Record<string, Value>>
        : never;

export type KindName = keyof typeof KINDS;

export type Campaign = { [Name in Exclude<KindName, 'key'>]: Held<(typeof KINDS)[Name]> } & {
  key: Record<string, Record<string, HeldEntry>>;
  /** By map. They are not records, and are there only if the keys are in outline, as an open table's are. */
  keySummaries: Record<string, KeySummary> | undefined;
};

/** The kinds that belong to a map or a party. */
export type OwnedKind = {
  [Name in KindName]: (typeof KINDS)[Name] extends Kind<unknown, 2> ? Name : never;
}[KindName];
