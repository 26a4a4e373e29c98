import { diceRange } from '@/lib/dice/notation';
import { numberRows, RANGE, readTitle, settleRows, writtenOf, type Written, type WrittenRow } from './numbers';
import { withPlainNumbers } from './ordinals';
import { orLeftOut, refuseTables, type FoundTable } from './tables-reading';
import { isStatLine, isTitle, titleOf, type Line, type Title } from './titles';

interface Numbered extends WrittenRow {
  /** What parts the number from the words, such as "." in "1. Wolves". */
  mark: string;
}

/** A table that is still being read. */
interface Run extends Title {
  rows: Numbered[];
}

const NUMBERED = new RegExp(String.raw`^[([]?${RANGE}(?:[,;]*$| ?([.):\]|])(?!\d) ?| ([-–—]) | )(.*)`, 'is');

export function numberedLine(text: string): Numbered | null {
  // Text copied from a PDF can lose the space in "1-3 Wolves".
  const match = NUMBERED.exec(text.replace(/(?<=^\d{1,3}(?:\p{Pd}\d{1,3})?)(?=\p{Lu}\p{Ll})/u, ' '));
  return match && { written: writtenOf(match), mark: match[5] ?? match[6] ?? '', text: match[7]! };
}

const follows = (row: Written, last: Written) => row.from === last.to + 1 || (row.from === 0 && last.to % 10 === 9);
const startsSmall = (text: string) => /^\p{Ll}/u.test(text);
const endsOpen = (text: string) =>
  /(?:,|\b(?:of|and|or|with|by|the|an?|than|to|for|within|about|DC))$/.test(text.slice(-9));

/** "4 - 6 elk" is a range, unless the numbers around it show that it is row 4, of six elk. */
function partedByDash(row: Numbered, typed: string, next: Numbered | undefined, first: Numbered): Numbered {
  const [, mark, text] = /^\d+ ([-–—]) (\d.*)/.exec(typed) ?? [];
  if (!mark || !text || row.mark || row.written.noughts) return row;
  const single = { ...row.written, to: row.written.from };
  const isCount = row.written.to < single.to || (next ? follows(next.written, single) : first.mark === mark);
  return isCount && row.written.to !== single.to ? { ...row, written: single, mark, text } : row;
}

/** In a list of "3 goblins", "Bandits" and "2 wolves" the numbers are counts. A table's numbers run in order. */
function areRolls(numbered: readonly Numbered[], lines: readonly Line[]): boolean {
  const others = lines.length - numbered.length;
  const allCounts = numbered.every(
    ({ written, mark, text }) => written.from === written.to && !mark && startsSmall(text),
  );
  if (allCounts && (others > 2 || numbered.length < 2 || numbered[0]!.written.from > 2)) return false;

  const steps = numbered.filter(({ written }, n) =>
    numbered
      .slice(Math.max(0, n - 3), n)
      .some((above) => follows(written, above.written) || follows(above.written, written)),
  );
  if (steps.length > 0 && steps.length * 3 >= numbered.length) return true;
  if (numbered.length < 2) return numbered.some(({ written }) => written.from < written.to) && others <= 1;
  const rising = numbered.every(({ written }, n) =>
    n === 0 ? written.from <= 1 : written.from > numbered[n - 1]!.written.to,
  );
  const plain = numbered.filter(({ written, mark }) => written.from === written.to && !mark);
  return rising || plain.length * 2 <= numbered.length;
}

/** Whether a line that starts with a number is only the rest of the row above, as "30 feet away" may be. */
function wraps(line: Numbered, next: Numbered | undefined, { rows, dice }: Run): boolean {
  const [first, last] = [rows[0]!, rows.at(-1)!];
  const inTurn = follows(line.written, last.written);
  const pastTheDice = line.written.from > ((dice && diceRange(dice)?.max) || Infinity);
  const resumes = next !== undefined && follows(next.written, last.written);
  if (!last.text) return line.text !== '' && (resumes || !inTurn || pastTheDice);
  const midSentence = (startsSmall(line.text) && !startsSmall(first.text)) || endsOpen(last.text);
  if (resumes || pastTheDice) return midSentence || line.mark !== first.mark || (resumes && !line.text);
  const strays = next === undefined || !follows(next.written, line.written);
  return midSentence && strays && !inTurn && line.written.from === line.written.to;
}

/** Whether a row begins a new table: the numbers start again, or go back under a new title. */
function restarts(row: Numbered, next: Numbered | undefined, between: readonly Line[], { rows }: Run): boolean {
  const [first, last] = [rows[0]!.written, rows.at(-1)!.written];
  if (follows(row.written, last)) return false;
  if (between.some((line) => line.heading || (isTitle(line) && (line.spaced || readTitle(line.text).dice)))) {
    return row.written.from <= last.to;
  }
  const countsDown = follows(last, row.written) && (first.from > 1 || row.written.from < 1);
  const resumes = next !== undefined && follows(next.written, last);
  return (
    row.written.from <= (first.from < 0 ? first.from : Math.max(first.from, 1)) &&
    last.to > first.from &&
    !countsDown &&
    !resumes
  );
}

function carryOn({ rows }: Run, lines: readonly Line[]): void {
  const row = rows.at(-1)!;
  for (const { text } of lines) row.text = row.text ? `${row.text} ${text}` : text;
}

/** How many of the lines after a table's last row belong to that row. */
function wrappedAtEnd({ rows }: Run, after: readonly Line[], titleFollows: boolean): number {
  const end = after.findIndex((line, n) => {
    if (n === 0 && !rows.at(-1)!.text) return false;
    return line.spaced || line.heading || (titleFollows && n >= after.length - 2 && isTitle(line));
  });
  return end < 0 ? after.length : end;
}

function tableOf({ rows, ...title }: Run, problems: string[]): FoundTable {
  const { dice } = title;
  // Markdown counts for a writer who starts every item with "1.".
  const counted =
    rows.length > 1 && rows.every(({ written, mark }) => written.from === 1 && written.to === 1 && mark === '.');
  const texts = rows.map((row) => row.text);
  return { ...title, rows: counted ? numberRows(texts, dice) : settleRows(rows, dice, problems) };
}

/** "+1 sword" and "-2 to hit" are no rows. Signed numbers are rows in a list that counts up from below 0. */
function withoutModifiers<Row extends Numbered>(rows: Row[]): Row[] {
  const countsUp = rows.some(({ written }, n) => written.from < 0 && written.to + 1 === rows[n + 1]?.written.from);
  const countsDown = rows.some(({ written }, n) => written.to === -1 && rows[n - 1]?.written.from === 0);
  return countsUp || countsDown ? rows : rows.filter(({ written }) => !written.signed);
}

/**
 * Tables written as lines that start with their numbers, in their order among the stretches of other lines. Rows may
 * wrap, as they do when pasted from a book.
 */
export function readNumberedLists(typed: readonly Line[], problems: string[]): (FoundTable | Line[])[] {
  const lines = withPlainNumbers(typed);
  const found = withoutModifiers(
    lines.flatMap((line, place) => {
      const row = line.heading || isStatLine(line.text) ? null : numberedLine(line.text);
      return row ? [{ ...row, place }] : [];
    }),
  );
  const numbered = found.map((row, n) => ({
    ...row,
    ...partedByDash(row, lines[row.place]!.text, found[n + 1], found[0]!),
  }));
  if (!areRolls(numbered, lines)) return [[...typed]];

  const runs: Run[] = [];
  const above: Line[][] = [];
  numbered.forEach((row, n) => {
    const [line, next, run] = [lines[row.place]!, numbered[n + 1], runs.at(-1)];
    const between = lines.slice((numbered[n - 1]?.place ?? -1) + 1, row.place);
    const begins = !run || restarts(row, next, between, run);
    // A new page repeats the header.
    const isHeader = (other: Line) =>
      other.heading || (run?.dice && readTitle(other.text).dice === run.dice && isTitle(other));
    const own = !run ? 0 : begins ? wrappedAtEnd(run, between, true) : between.length;
    if (run)
      carryOn(
        run,
        between.slice(0, own).filter((other) => !isHeader(other)),
      );

    const adjoins = run && own === between.length && (!line.spaced || !run.rows.at(-1)!.text);
    if (adjoins && wraps(row, next, run)) carryOn(run, [line]);
    else if (begins) {
      above.push(between.slice(own));
      refuseTables(runs.push({ ...titleOf(above.at(-1)!), rows: [row] }));
    } else run.rows.push(row);
  });
  const after = lines.slice(numbered.at(-1)!.place + 1);
  const wrapped = wrappedAtEnd(runs.at(-1)!, after, false);
  carryOn(runs.at(-1)!, after.slice(0, wrapped));
  const parts = runs.flatMap((run, n) => [above[n]!, ...orLeftOut(run.name, () => [tableOf(run, problems)])]);
  return [...parts, after.slice(wrapped)];
}
