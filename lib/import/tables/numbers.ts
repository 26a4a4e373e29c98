import { diceRange } from '@/lib/dice/notation';
import { D66, spanText, type Span } from './faults';
import { refuseRows, type FoundTable } from './tables-reading';

export const HIGHEST_ROLL = 10_000;

/** A row's numbers as written. What a 0 or a "19+" means depends on the rest of the table. */
export interface Written extends Span {
  /** How many noughts a last number of 0 was written with. */
  noughts: number;
  open: 'up' | 'down' | null;
}

export interface WrittenRow {
  written: Written;
  text: string;
}

const DASH = String.raw`[-\u2010-\u2015\u2212~]`;
export const RANGE = String.raw`(\d{1,4})(?: ?(?:${DASH}{1,2}|to|\.\.) ?(\d{1,4})|(\+| or (?:more|higher))|( or (?:less|lower)))?`;
const ONLY_RANGE = new RegExp(String.raw`^['=]?"?${RANGE}"?(?:[.,]0*|[):])?$`, 'i');
const NO_ENTRY = new RegExp(`^(?:${DASH}*|n/a)$`, 'i');

/** From a match of `RANGE`. */
export function writtenOf([, first, last, up, down]: RegExpExecArray): Written {
  const end = last ?? first!;
  const open = up ? 'up' : down ? 'down' : null;
  return { from: Number(first), to: Number(end), noughts: Number(end) === 0 ? end.length : 0, open };
}

export function readRange(cell: string): Written | null {
  const match = ONLY_RANGE.exec(cell);
  return match && writtenOf(match);
}

/** Weights as whole numbers in the same proportions: 0.5 and 1.5 are 5 and 15. */
export function readWeights(cells: readonly string[]): (Written | null)[] {
  const parts = cells.map((cell) => /^(\d{1,4})(?:[.,](?=\d)(\d{0,3}?)0*)? ?%?$/.exec(cell));
  const places = parts.reduce((most, match) => Math.max(most, match?.[2]?.length ?? 0), 0);
  return parts.map((match) => {
    const weight = match && Number(match[1] + (match[2] ?? '').padEnd(places, '0'));
    return weight === null ? null : { from: weight, to: weight, noughts: 0, open: null };
  });
}

export const isEmptyCell = (cell: string): boolean => NO_ENTRY.test(cell);

/** Dice in our spelling, if the text is nothing but dice: "D%" is "1d100". */
export function statedDice(text: string): string | null {
  const dice = text
    .toLowerCase()
    .replace(/\s/g, '')
    .replace(/(?<!\d)d/g, '1d')
    .replace(/d(?:%|00)/g, 'd100');
  if (dice === '1d66') return D66;
  return dice.includes('d') && diceRange(dice) ? dice : null;
}

const DICE = /(?<![\p{L}\d])\d{0,2}d(?:\d{1,4}|%)(?: ?\+ ?\d{0,2}d\d{1,4}| ?[-+] ?\d{1,2}(?!\d))?(?![\p{L}\d])/iu;

/** The first dice in a heading, and the words before and after them. */
export function diceIn(heading: string): { dice: string; before: string; after: string } | null {
  const match = DICE.exec(heading);
  const dice = match && statedDice(match[0]);
  if (!dice) return null;
  return { dice, before: heading.slice(0, match.index), after: heading.slice(match.index + match[0].length) };
}

/** A title's own dice lead or end it; in "Effect (lasts 1d10 minutes)" they are something else. */
export function readTitle(title: string): { name: string; dice: string | null } {
  const found = diceIn(title);
  if (found && /^(?:roll )?(?:an? )?[([]?$/i.test(found.before)) {
    return { name: found.after.replace(/^[\s:|)\]–—-]+/, ''), dice: found.dice };
  }
  if (found && /^[)\]]?:?$/.test(found.after)) {
    return { name: found.before.replace(/[\s:,([–—-]{0,4}(?:roll )?$/i, ''), dice: found.dice };
  }
  return { name: title.replace(/:$/, ''), dice: null };
}

/** Turns numbers as written into ranges. "00" and a last "0" are the die's highest face, unless they start the table. */
export function settleRows(rows: readonly WrittenRow[], dice: string | null, problems: string[]): FoundTable['rows'] {
  refuseRows(rows.length);
  const range = dice ? diceRange(dice) : null;
  const highest = Math.max(...rows.map(({ written }) => Math.max(written.from, written.to)));
  const countsDown = rows.length > 2 && rows[0]!.written.from > rows.at(-2)!.written.from;
  return rows.map(({ written, text }, n) => {
    let { from, to } = written;
    if (written.noughts && (from > 0 || (n > 0 && !countsDown))) {
      const places = Math.max(written.noughts, String(highest).length, range?.max === 100 ? 2 : 1);
      to = 10 ** places;
      from ||= to;
    }
    if (written.open === 'up') to = Math.max(to, range?.max ?? to);
    if (written.open === 'down') from = Math.min(from, range?.min ?? 1);
    if (from <= to) return { from, to, text };
    problems.push(`The range ${from}–${to} runs backwards, and was read as ${spanText({ from: to, to: from })}.`);
    return { from: to, to: from, text };
  });
}

/** Rows in their order, from the least that the dice can give. */
export function numberRows(texts: readonly string[], dice: string | null): FoundTable['rows'] {
  const least = (dice && diceRange(dice)?.min) || 1;
  return texts.map((text, n) => {
    const roll = dice === D66 ? 11 + Math.floor(n / 6) * 10 + (n % 6) : least + n;
    return { from: roll, to: roll, text };
  });
}
