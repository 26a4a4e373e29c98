import { diceRange } from '@/lib/dice/notation';
import { numberRows, RANGE, settleRows, writtenOf, type Written, type WrittenRow } from './numbers';
import { refuseRows, refuseTables, type FoundTable } from './tables-reading';
import { isTitle, titleOf, type Line } from './titles';

interface Numbered extends WrittenRow {
  /** What parts the number from the words, such as "." in "1. Wolves". */
  mark: string;
}

const NUMBERED = new RegExp(String.raw`^[([]?${RANGE}(?:$| ?([.):\]|])(?!\d) ?| ([-–—]) | )(.*)`, 'is');

export function numberedLine(text: string): Numbered | null {
  const match = NUMBERED.exec(text);
  return match && { written: writtenOf(match), mark: match[5] ?? match[6] ?? '', text: match[7]! };
}

const follows = (row: Written, last: Written) => row.from === last.to + 1 || (row.from === 0 && last.to % 10 === 9);
const startsSmall = (text: string) => /^\p{Ll}/u.test(text);
const endsOpen = (text: string) =>
  /(?:,|\b(?:of|and|or|with|by|the|an?|than|to|for|within|about|DC))$/.test(text.slice(-9));

/** In "3 goblins, 2 wolves, 5 orcs" the numbers are counts: a table's numbers run in order. */
function countsUp(numbered: readonly Numbered[], lineCount: number): boolean {
  const [first] = numbered;
  if (!first) return false;
  const steps = numbered.slice(1).filter(({ written }, n) => {
    const last = numbered[n]!.written;
    return follows(written, last) || follows(last, written);
  });
  const plain = numbered.filter(({ written, mark }) => written.from === written.to && !mark);
  if (steps.length > 0 && steps.length * 4 >= numbered.length) return true;
  return plain.length * 2 <= numbered.length && (numbered.length > 1 || lineCount <= 2);
}

interface Run {
  name: string;
  dice: string | null;
  rows: Numbered[];
}

/** Whether a line that starts with a number is only the rest of the row above, as "30 feet away" may be. */
function wraps(line: Numbered, next: Numbered | undefined, { rows, dice }: Run): boolean {
  const [first, last] = [rows[0]!, rows.at(-1)!];
  const pastTheDice = line.written.from > ((dice && diceRange(dice)?.max) || Infinity);
  const resumes = next !== undefined && follows(next.written, last.written);
  if (!last.text) return line.text !== '' && (resumes || !follows(line.written, last.written) || pastTheDice);
  const midSentence = (startsSmall(line.text) && !startsSmall(first.text)) || endsOpen(last.text);
  if (resumes || pastTheDice) return midSentence || line.mark !== first.mark || (resumes && !line.text);
  const isLast = next === undefined || next.written.from <= first.written.from;
  return midSentence && isLast && !follows(line.written, last.written) && line.written.from === line.written.to;
}

function tableOf({ name, dice, rows }: Run, problems: string[]): FoundTable {
  // Markdown counts for a writer who starts every item with "1.".
  const counted =
    rows.length > 1 && rows.every(({ written, mark }) => written.from === 1 && written.to === 1 && mark === '.');
  const texts = rows.map((row) => row.text);
  return { name, dice, rows: counted ? numberRows(texts, dice) : settleRows(rows, dice, problems) };
}

/** Tables written as lines that start with their numbers. Rows may wrap, as they do when pasted from a book. */
export function readNumberedLists(lines: readonly Line[], problems: string[]): FoundTable[] {
  const numbered = lines.flatMap((line, place) => {
    const row = line.heading ? null : numberedLine(line.text);
    return row ? [{ ...row, place }] : [];
  });
  if (!countsUp(numbered, lines.length)) return [];

  const runs: Run[] = [];
  const carryOn = (texts: string[]) => {
    const row = runs.at(-1)?.rows.at(-1);
    if (row && texts.length > 0) row.text = (row.text ? `${row.text} ` : '') + texts.join(' ');
  };
  /** Gives the last row of a table its wrapped lines, and returns the lines that come after it. */
  const endRow = (between: readonly Line[], titleFollows: boolean) => {
    const awaitsText = runs.at(-1)?.rows.at(-1)?.text === '';
    const end = between.findIndex((line, n) => {
      if (n === 0 && awaitsText) return false;
      return line.spaced || line.heading || (titleFollows && n >= between.length - 2 && isTitle(line));
    });
    const own = runs.length === 0 ? 0 : end < 0 ? between.length : end;
    carryOn(between.slice(0, own).map((line) => line.text));
    return between.slice(own);
  };

  numbered.forEach((row, n) => {
    const between = lines.slice((numbered[n - 1]?.place ?? -1) + 1, row.place);
    const next = numbered[n + 1];
    const run = runs.at(-1);
    const line = lines[row.place]!;
    if (run) {
      const [first, last] = [run.rows[0]!.written, run.rows.at(-1)!.written];
      const carriesOn = follows(row.written, last) || (next !== undefined && follows(next.written, last));
      const titled = between.some(
        (other) => other.heading || (other.spaced && isTitle(other)) || titleOf([other]).dice,
      );
      const again = row.written.from <= Math.max(first.from, 1) && last.to > first.from && !follows(last, row.written);
      const wrapped = !line.spaced && !between.some((other) => other.heading) && wraps(row, next, run);
      const restarts = !carriesOn && !wrapped && (again || (titled && row.written.from <= last.to));
      if (!restarts) {
        const header = (other: Line) =>
          other.heading || (run.dice !== null && other.text.startsWith(`${run.dice.slice(1)} `) && isTitle(other));
        carryOn(between.filter((other) => !header(other)).map((other) => other.text));
        if (wrapped || (between.length === 0 && run.rows.at(-1)!.text === '' && wraps(row, next, run)))
          carryOn([line.text]);
        else refuseRows(run.rows.push(row));
        return;
      }
    }
    const title = titleOf(endRow(between, true));
    refuseTables(runs.push({ ...title, rows: [row] }));
  });
  endRow(lines.slice(numbered.at(-1)!.place + 1), false);
  return runs.map((run) => tableOf(run, problems));
}
