import * as z from 'zod';
import { parsed } from '@/lib/input/faults';
import { id } from '@/lib/input/fields';
import { refuse } from '@/lib/input/refusals';
import { isMapWork } from '@/lib/terms/maps';
import { ANIMALS } from './subjects/animals';
import { CALLS } from './subjects/calls';
import { CHECKS } from './subjects/checks';
import { DAY } from './subjects/day';
import { ENCOUNTER } from './subjects/encounter';
import { ENTRANCES } from './subjects/entrances';
import { KEY } from './subjects/key';
import { MAP } from './subjects/map';
import { PARTIES } from './subjects/parties';
import { MAPS } from './subjects/maps';
import { PARTY_RECORD } from './subjects/party-record';
import { PINS } from './subjects/pins';
import { PROPOSALS } from './subjects/proposals';
import { PREPARED } from './subjects/prepared';
import { REGIONS } from './subjects/regions';
import { REWINDS } from './subjects/rewinds';
import { ROLES } from './subjects/roles';
import { ROOM } from './subjects/room';
import { ROUTE } from './subjects/route';
import { RULES } from './subjects/rules';
import { SHRINKING } from './subjects/shrinking';
import { STORES } from './subjects/stores';
import { TABLES } from './subjects/tables';
import { TIME } from './subjects/time';
import { TRAVELLERS } from './subjects/travellers';
import { TRIPS } from './subjects/trips';
import { VESSELS } from './subjects/vessels';
import { WATCHES } from './subjects/watches';

/** Every command, with its fields and its handler. Browsers import only the types. */
export const COMMANDS = {
  ...ROOM,
  ...PINS,
  ...PARTY_RECORD,
  ...TRAVELLERS,
  ...PARTIES,
  ...TRIPS,
  ...ANIMALS,
  ...VESSELS,
  ...STORES,
  ...ROLES,
  ...CHECKS,
  ...CALLS,
  ...DAY,
  ...ROUTE,
  ...PROPOSALS,
  ...WATCHES,
  ...ENCOUNTER,
  ...MAP,
  ...MAPS,
  ...SHRINKING,
  ...ENTRANCES,
  ...REGIONS,
  ...KEY,
  ...TIME,
  ...TABLES,
  ...PREPARED,
  ...RULES,
  ...REWINDS,
};

export type CommandType = keyof typeof COMMANDS;
type FieldsOf<Type extends CommandType> = z.infer<(typeof COMMANDS)[Type]['fields']>;
export type CommandOf<Type extends CommandType> = { type: Type } & (string extends keyof FieldsOf<Type>
  ? unknown
  : FieldsOf<Type>);
/** `onMap` is the map that a piece of map work is for, if that is not the party's. */
export type Command = { [Type in CommandType]: CommandOf<Type> }[CommandType] & { onMap?: string };

/** Each command's schema is compiled when it is first used. */
const shapes = new Map<string, z.ZodType<object>>();

export function parseCommand(message: unknown): Command {
  const { type, ...fields } = (typeof message === 'object' && message !== null ? message : {}) as { type?: unknown };
  if (typeof type !== 'string' || !Object.hasOwn(COMMANDS, type)) refuse('malformed', 'That is not a command.');
  const shape = shapes.getOrInsertComputed(type, () => z.compile(COMMANDS[type as CommandType].fields));
  if (!isMapWork(type) || !('onMap' in fields)) return { ...parsed<object>(shape, fields), type } as Command;
  const { onMap, ...own } = fields;
  return { ...parsed<object>(shape, own), ...parsed(z.object({ onMap: id }), { onMap }), type } as Command;
}
