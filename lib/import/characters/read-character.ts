import type { Sheet } from '@/lib/terms/sheet';
import { briefly } from '../words';
import { readBeyond } from './beyond';
import { sheetOf } from './figures';
import { readFoundryActor } from './foundry';

/** Only what travel needs: the file itself may name other people's accounts, and never leaves the browser. */
export interface CharacterReading {
  kind: 'character';
  sheet: Sheet;
  exhaustion: number;
  problems: string[];
}

/** Null if the JSON is not a character. */
export function readCharacter(json: unknown): CharacterReading | null {
  const problems: string[] = [];
  const figures = readFoundryActor(json, problems) ?? readBeyond(json, problems);
  return figures && { kind: 'character', ...sheetOf(figures, problems), problems: briefly(problems) };
}
