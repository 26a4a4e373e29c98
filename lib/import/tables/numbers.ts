import { diceRange } from '@/lib/dice/notation';
import { D66, spanText, type Span } from './faults';
import { refuseRows, type FoundTable } from './tables-reading';

export const HIGHEST_ROLL = 10_000;

/** A row's numbers as written. What a 0 or a "19+" means depends on the rest of the table. */
export interface Written extends Span {
  /** How many noughts a last number of 0 was written with. */
  noughts: number;
  open: 'up' | 'down' | null;
  /** Written with a plus or a minus, so perhaps a modifier and no roll. */
  signed?: boolean;
}

export interface WrittenRow {
  written: Written;
  text: string;
}

const DASH = String.raw`[-\u2010-\u2015\u2212~]`;
const NUMBER = String.raw`[-+\u2013\u2212]?\d{1,4}`;
export const RANGE = String.raw`(${NUMBER})(?: ?(?:${DASH}{1,2}?|to|\.\.) ?(${NUMBER})|(\+| or (?:more|higher))|( or (?:less|lower)))?`;
const ONLY_RANGE = new RegExp(String.raw`^['=]?"?${RANGE}"?(?:[.,]0*|[):])?$`, 'i');
const NO_ENTRY = new RegExp(`^(?:${DASH}*|n/a)$`, 'i');

const valueOf = (number: string) => Number(number.replace(/[\u2013\u2212]/, '-')) || 0;

/** From a match of `RANGE`. */
export function writtenOf([, first, last, up, down]: RegExpExecArray): Written {
  const end = last ?? first!;
  const from = valueOf(first!);
  // In "1--3" both strokes are one dash.
  const to = from < 0 ? valueOf(end) : Math.abs(valueOf(end));
  const open = up ? 'up' : down ? 'down' : null;
  return { from, to, noughts: /^0+$/.test(end) ? end.length : 0, open, signed: /^\D/.test(first!) };
}

/** "≤3", ">18" and "6, 7" as "3 or less", "19+" and "6-7". */
function respelled(cell: string): string {
  const [, sign, equal, number] = /^([<>≤≥])(=?) ?(-?\d{1,4})$/.exec(cell) ?? [];
  if (sign) {
    const step = sign === '<' && !equal ? -1 : sign === '>' && !equal ? 1 : 0;
    return `${Number(number) + step}${'<≤'.includes(sign) ? ' or less' : '+'}`;
  }
  const each = /^\d{1,3}(?:, ?\d{1,3}){1,19}$/.test(cell) ? cell.split(',').map(Number) : [];
  return each.length > 0 && each.every((roll, n) => roll === each[0]! + n) ? `${each[0]}-${each.at(-1)}` : cell;
}

export function readRange(cell: string): Written | null {
  const match = ONLY_RANGE.exec(respelled(cell));
  return match && writtenOf(match);
}

/** Whether most of the numbers, once in order, carry on where the one before ends, as a table's rolls do. */
export function runOn(numbers: readonly (Written | null)[]): boolean {
  const spans = numbers.filter((written) => written !== null).sort((a, b) => a.from - b.from);
  const breaks = spans.filter((span, n) => n > 0 && span.from !== spans[n - 1]!.to + 1 && !spans[n - 1]!.noughts);
  return breaks.length * 4 <= spans.length;
}

/** Weights as whole numbers in the same proportions: 0.5 and 1.5 are 5 and 15. They are rounded until a die has room. */
export function readWeights(cells: readonly string[]): (Written | null)[] {
  const parts = cells.map((cell) => /^(\d{1,4})(?:[.,](?=\d)(\d{0,20}?)0*)? ?%?$/.exec(cell));
  const figures = parts.map((match) => match && Number(`${match[1]}.${match[2] ?? ''}`));
  let places = parts.reduce((most, match) => Math.max(most, match?.[2]?.length ?? 0), 0);
  const weightOf = (figure: number | null) => (figure ? Math.max(1, Math.round(figure * 10 ** places)) : 0);
  while (places > 0 && figures.reduce<number>((sum, figure) => sum + weightOf(figure), 0) > HIGHEST_ROLL) places--;
  return figures.map((figure) =>
    figure === null ? null : { from: weightOf(figure), to: weightOf(figure), noughts: 0, open: null },
  );
}

export const isEmptyCell = (cell: string): boolean => NO_ENTRY.test(cell);

/** Dice in our spelling, if the text is nothing but dice: "D%" is "1d100". */
export function statedDice(text: string): string | null {
  const dice = text
    .toLowerCase()
    .replace(/\s/g, '')
    .replace(/(?<!\d)d/g, '1d')
    .replace(/d(?:%|00)/g, 'd100')
    // A Fudge die shows -1, 0 or 1.
    .replace(/^(\d+)df/, (_, count: string) => `${count}d3-${Number(count) * 2}`);
  if (dice === '1d66') return D66;
  return dice.includes('d') && diceRange(dice) ? dice : null;
}

const DICE = /(?<![\p{L}\d])\d{0,2}d(?:\d{1,4}|%|f)(?: ?\+ ?\d{0,2}d\d{1,4}| ?[-+] ?\d{1,2}(?!\d))?(?![\p{L}\d])/iu;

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
  const passesZero = rows.some(({ written }) => written.from < 0);
  return rows.map(({ written, text }, n) => {
    let { from, to } = written;
    if (written.noughts && !passesZero && (from > 0 || (n > 0 && !countsDown))) {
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
