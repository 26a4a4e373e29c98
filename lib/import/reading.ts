import type { CharacterReading } from './characters/read-character';
import type { KeyReading } from './key/key-reading';
import type { MapReading } from './maps/map-reading';
import { FileRefusal } from './refusal';
import type { RulesetReading } from './ruleset';
import type { TablesReading } from './tables/tables-reading';

export type Reading = TablesReading | CharacterReading | MapReading | RulesetReading | KeyReading;
export type Kind = Reading['kind'];
export type ReadingOf<Wanted> = Extract<Reading, { kind: Wanted }>;

export const KNOWN =
  'a table (text, Markdown, CSV or Foundry), a character (Foundry or Beyond), a map (Text Mapper or Worldographer), a hex key or a ruleset';

const KINDS = {
  tables: 'a table',
  character: 'a character',
  map: 'a map',
  ruleset: 'a ruleset',
  key: 'a hex key',
} as const;

export function ofKind<Wanted extends Kind>(reading: Reading, kind: Wanted): ReadingOf<Wanted> {
  if (reading.kind !== kind) throw new FileRefusal(`This looks like ${KINDS[reading.kind]}, not ${KINDS[kind]}.`);
  return reading as ReadingOf<Wanted>;
}
