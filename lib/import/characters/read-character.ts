import type { Sheet } from '@/lib/character/sheet';
import { documentsIn, textAt } from '../json';
import { briefly, quoted } from '../words';
import { isBeyondCharacter, readBeyond } from './beyond';
import { sheetOf } from './figures';
import { isFoundryActor, readFoundryActor } from './foundry';

/** Only what travel needs: the file itself may name other people's accounts, and never leaves the browser. */
export interface CharacterReading {
  kind: 'character';
  sheet: Sheet;
  exhaustion: number;
  problems: string[];
}

/** The character in the JSON, bare or wrapped in an export; null if there is none. */
export function readCharacter(json: unknown): CharacterReading | null {
  const found = documentsIn(json, (part) => isFoundryActor(part) || isBeyondCharacter(part));
  const character = found.find((actor) => textAt(actor, 'type') === 'character') ?? found[0];
  if (!character) return null;
  const problems: string[] = [];
  const figures = (isFoundryActor(character) ? readFoundryActor : readBeyond)(character, problems);
  if (found.length > 1) {
    problems.unshift(
      `The file holds ${found.length} characters, and only ${quoted(figures.name)} was read. Export each one by itself.`,
    );
  }
  return { kind: 'character', ...sheetOf(figures, problems), problems: briefly(problems) };
}
