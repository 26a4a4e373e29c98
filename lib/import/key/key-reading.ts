import { readNumber } from '@/lib/hex/numbers';
import { GLYPH_NAME, LIMITS } from '@/lib/input/limits';
import { BLANK_WRITING, ENTRY_KINDS, WAYS_FOUND, type WayFound, type Writing } from '@/lib/terms/key';
import { matchPlace } from '../maps/terrain-names';
import { FileRefusal } from '../refusal';
import { asName, briefly, quoted, tidy } from '../words';
import type { Field, KeySheet } from './columns';

/** An entry whose hex is still a printed number, such as "0304". */
export interface NumberedEntry extends Writing {
  hex: string;
}

export interface KeyReading {
  kind: 'key';
  entries: NumberedEntry[];
  /** The file's own word for each hex's terrain, by number. */
  terrains: Record<string, string>;
  /** If it was a spreadsheet: its cells, so that its columns can be matched again. */
  sheet?: KeySheet;
  problems: string[];
}

/** A row, a section or a note, as it was written. */
export type Passage = { hex: string } & Partial<Record<Field, string>>;

const SYNONYMS: Record<WayFound, RegExp> = {
  charted: /^(?:charted|known|on the map)$/i,
  landmark: /^landmark/i,
  obvious: /^(?:obvious|visible|open|)$/i,
  hidden: /^hidden/i,
  secret: /^secret/i,
};

const cleaned = (text = '') => text.toWellFormed().replaceAll('\0', '').replace(/\r\n?/g, '\n').trim();

/** "25%", "0.25" and "1 in 4" are all 25. */
function percentOf(written: string): number {
  const [, times, of] = /^(\d+)[ -]*(?:in|\/)[ -]*(\d+)$/.exec(written) ?? [];
  const figure = times ? Number(times) / Number(of) : Number(written.replace('%', ''));
  return Math.round(times || (figure < 1 && !written.includes('%')) ? figure * 100 : figure);
}

/** A kind and a symbol, from words such as "Lair" or "Village". A word that is not a kind's own name stays as text. */
function sortOf(passage: Passage): Pick<Writing, 'kind' | 'glyph'> & { spare: string[] } {
  const [word, symbol] = [cleaned(passage.kind), cleaned(passage.symbol)];
  const named = ENTRY_KINDS.find((each) => each === word.toLowerCase());
  const like = named ? null : matchPlace(word);
  const kind = named ?? (like?.kind === 'settlement' ? like.kind : undefined);
  const isGlyph = GLYPH_NAME.test(symbol);
  const glyph = isGlyph ? symbol : like?.glyph;
  const spare = [word && !named && `**Type:** ${word}`, symbol && !isGlyph && `**Symbol:** ${symbol}`];
  return { ...(kind && { kind }), ...(glyph && { glyph }), spare: spare.filter((each) => !!each) as string[] };
}

function entryOf(passage: Passage, problems: string[]): NumberedEntry[] {
  const { hex } = passage;
  const [title, players, body] = [cleaned(passage.name), cleaned(passage.players), cleaned(passage.text)];
  const clues = cleaned(passage.clues).split('\n').map(cleaned).filter(Boolean);
  const { spare, ...sort } = sortOf(passage);
  if (!title && !players && !body && !cleaned(passage.kind) && clues.length === 0) return [];

  const figure = (field: 'range' | 'chance', read: (written: string) => number, most: number) => {
    const written = cleaned(passage[field]);
    const value = written ? read(written) : BLANK_WRITING[field];
    if (Number.isInteger(value) && value >= 0 && value <= most) return value;
    problems.push(
      `Hex ${hex} has the ${field} ${quoted(written)}, which is not from 0 to ${most}, so it was left out.`,
    );
    return BLANK_WRITING[field];
  };
  const way = cleaned(passage.found) || (sort.kind === 'lair' || sort.kind === 'feature' ? 'hidden' : '');
  const found = WAYS_FOUND.find((each) => SYNONYMS[each].test(way));
  if (!found)
    problems.push(`${quoted(way)} is not charted, landmark, obvious, hidden or secret, so such entries are secret.`);

  // Players read the name, so it is never taken from the GM's text. Whatever is too long for its field is kept there.
  const isLong = title.length > LIMITS.nameLength;
  const fitting = clues.filter((clue) => clue.length <= LIMITS.lineLength).slice(0, LIMITS.clues);
  const text = [isLong && title, body, ...spare, ...clues.filter((clue) => !fitting.includes(clue))]
    .filter(Boolean)
    .join('\n\n');
  if (Math.max(text.length, players.length) > LIMITS.entryLength)
    throw new FileRefusal(
      `Hex ${hex} has more than ${LIMITS.entryLength.toLocaleString('en')} characters. Split it up.`,
    );
  return [
    {
      hex,
      name: (isLong ? asName(title) : title) || `Hex ${hex}`,
      ...sort,
      found: found ?? 'secret',
      range: figure('range', parseFloat, LIMITS.landmarkRange),
      chance: figure('chance', percentOf, 100),
      text,
      players,
      clues: fitting,
    },
  ];
}

export function keyReading(passages: readonly Passage[], problems: string[]): KeyReading {
  const entries = passages.flatMap((passage) => entryOf(passage, problems));
  if (entries.length > LIMITS.keyEntries)
    throw new FileRefusal(`This key has too many entries: the limit is ${LIMITS.keyEntries.toLocaleString('en')}.`);
  const terrains = passages.flatMap(({ hex, terrain = '' }) => (tidy(terrain) ? [[hex, tidy(terrain)] as const] : []));
  return { kind: 'key', entries, terrains: Object.fromEntries(terrains), problems: briefly(problems) };
}

/** Whether numbers that nothing calls hexes are hexes all the same, and not the faces of a die or a list of years. */
export function areHexNumbers(written: readonly string[]): boolean {
  const numbers = written.flatMap((each) => (/^(?:\d{3,4}|\d\d\.\d\d)$/.test(each) && readNumber(each)) || []);
  if (numbers.length < 2 || numbers.length < written.length * 0.8) return false;
  const values = new Set(numbers.map(({ column, row }) => column * 100 + row));
  const sorted = [...values].sort((a, b) => a - b);
  const isRun = sorted.at(-1)! - sorted[0]! === sorted.length - 1;
  const hasNeighbours = [1, 100].every((step) => sorted.some((value) => values.has(value + step)));
  const isGrid =
    hasNeighbours && written.every((each) => each.length !== 3) && !sorted.some((value) => value % 100 === 99);
  if (sorted[0]! < 100) return isGrid;
  // A d6666 table is a grid too, but has only the digits 1 to 6.
  if (isGrid && written.some((each) => /[0789]/.test(each))) return true;
  return written.some((each) => /^0\d\d?\.?\d\d$/.test(each)) || (sorted[0] === 101 && !isRun);
}
