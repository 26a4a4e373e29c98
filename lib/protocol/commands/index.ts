import type { z } from 'zod';
import { parsed } from '../faults';
import { refuse } from '../refusals';
import { DAY_COMMANDS } from './day';
import { ENCOUNTER_COMMANDS } from './encounter';
import { PARTY_COMMANDS } from './party';
import { ROOM_COMMANDS } from './room';
import { SETTINGS_COMMANDS } from './settings';
import { WORLD_COMMANDS } from './world';

/** The fields of each command, besides its `type`. Browsers import only the types. */
export const COMMANDS = {
  ...ROOM_COMMANDS,
  ...PARTY_COMMANDS,
  ...DAY_COMMANDS,
  ...ENCOUNTER_COMMANDS,
  ...WORLD_COMMANDS,
  ...SETTINGS_COMMANDS,
};

export type CommandType = keyof typeof COMMANDS;
type Fields<Type extends CommandType> = z.infer<(typeof COMMANDS)[Type]>;
export type CommandOf<Type extends CommandType> = { type: Type } & (string extends keyof Fields<Type>
  ? unknown
  : Fields<Type>);
export type Command = { [Type in CommandType]: CommandOf<Type> }[CommandType];

export function parseCommand(message: unknown): Command {
  const { type, ...fields } = (typeof message === 'object' && message !== null ? message : {}) as { type?: unknown };
  if (typeof type !== 'string' || !Object.hasOwn(COMMANDS, type)) refuse('malformed', 'That is not a command.');
  return { ...parsed<object>(COMMANDS[type as CommandType], fields), type } as Command;
}
