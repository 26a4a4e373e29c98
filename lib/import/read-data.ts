import { readCharacter } from './characters/read-character';
import { at } from './json';
import { refuseStranger } from './other-programs';
import type { Kind, Reading } from './reading';
import { FileRefusal } from './refusal';
import { readFoundryTables } from './tables/foundry';

/** Reads what was parsed from JSON or YAML. An adventure holds both tables and actors, and `wanted` chooses. */
export function readData(json: unknown, name: string, wanted?: Kind): Reading {
  const readers = wanted === 'character' ? [readCharacter, readFoundryTables] : [readFoundryTables, readCharacter];
  for (const read of readers) {
    const reading = read(json);
    if (reading) return reading;
  }
  if (at(json, 'success') === false) {
    throw new FileRefusal(
      'This is an error from Beyond, not a character. Make the character public and save it again.',
    );
  }
  refuseStranger({ name, json: Array.isArray(json) ? json[0] : json });
  throw new FileRefusal('This file holds neither a Foundry roll table nor a Foundry or Beyond character.');
}
