import { diceRange } from '@/lib/dice/notation';
import { D66 } from './faults';
import { headingOf } from './headings';
import { numberRows, readTitle } from './numbers';
import { refuseTables, type FoundTable } from './tables-reading';
import { isStatLine, isTitle, titleOf, type Line } from './titles';

/** Whether a list's first line is its title. "d6 Goods" is one; "2d4 wolves" is a result. */
function leadsWithTitle([first, ...rest]: readonly Line[]): boolean {
  if (!first || first.bullet || rest.length < 2) return false;
  if (rest[0]!.bullet || first.text.endsWith(':') || headingOf(first.text)) return true;
  if (/^d\d+ \P{Ll}/u.test(first.text) && !rest.some((line) => /^d\d/.test(line.text))) return true;
  const { dice } = readTitle(first.text);
  const range = dice ? diceRange(dice) : null;
  return range !== null && range.max - range.min + 1 === rest.length && (/^1?d/i.test(first.text) || isTitle(first));
}

/** Runs of lines with no blank line or heading among them. */
function paragraphsOf(lines: readonly Line[]): Line[][] {
  const paragraphs: Line[][] = [];
  lines.forEach((line, n) => {
    const above = lines[n - 1];
    if (!above || line.heading || above.heading || (line.spaced && !(line.bullet && above.bullet))) paragraphs.push([]);
    paragraphs.at(-1)!.push(line);
  });
  return paragraphs;
}

const SHORTEST_SPACED_LIST = 3;
const isItem = ([line, ...rest]: Line[]) =>
  rest.length === 0 &&
  !line!.heading &&
  !line!.bullet &&
  line!.text.length <= 60 &&
  !line!.text.endsWith(':') &&
  !isStatLine(line!.text);

/** Several short paragraphs in a row are a list with blank lines in it. */
function withSpacedLists(paragraphs: readonly Line[][]): Line[][] {
  const runs: Line[][][] = [];
  paragraphs.forEach((paragraph, n) => {
    if (n > 0 && isItem(paragraph) && isItem(paragraphs[n - 1]!)) runs.at(-1)!.push(paragraph);
    else runs.push([paragraph]);
  });
  return runs.flatMap((run) => (run.length >= SHORTEST_SPACED_LIST ? [run.flat()] : run));
}

/** The lines without the last few, which are the title and header of the table that follows. */
function withoutNextTitle(lines: readonly Line[]): readonly Line[] {
  const start = lines.findLastIndex((line) => line.spaced || line.heading || line.bullet);
  const end = Math.max(lines[start]?.bullet ? start + 1 : start, 0);
  return lines.length - end <= 3 && (lines.length - end <= 2 || start < 0) ? lines.slice(0, end) : lines;
}

/** A spreadsheet with one column quotes the cells that hold a comma. */
const unquoted = (text: string) =>
  /^"(?:[^"]|"")*"$/.test(text.slice(0, 5000)) ? text.slice(1, -1).replaceAll('""', '"') : text;

function resultsOf(list: readonly Line[]): string[] {
  if (!list[0]?.bullet) return list.map((line) => unquoted(line.text));
  const results: string[] = [];
  for (const { text, bullet } of list) results.push(bullet ? text : `${results.pop()} ${text}`);
  return results;
}

/** Dice above a list are its own if they fit it or lead their line. In "Claws (d8)" they are something else. */
function hasStrayDice({ text, section }: Line, results: number): boolean {
  const { dice } = readTitle(text);
  if (!dice || /^(?:roll|\d*d[\d%])/i.test(text)) return false;
  const range = diceRange(dice)!;
  const faces = dice === D66 ? 36 : range.max - range.min + 1;
  return section ? results * 2 <= faces : results !== faces;
}

/** Lists without numbers, whose results are all as likely. */
export function readBareLists(all: readonly Line[], tableFollows: boolean): FoundTable[] {
  const lines = tableFollows ? withoutNextTitle(all) : all;
  if (lines.length === 0) return [];
  const lists: { above: Line[]; items: Line[] }[] = [];
  const structured = lines.some((line) => line.heading || line.bullet || line.trail.length > 0);
  const paragraphs = paragraphsOf(lines);
  const doubleSpaced = paragraphs.every(
    (paragraph, n) => paragraph.length === 1 && (n === 0 || !paragraph[0]!.text.endsWith(':')),
  );
  let above: Line[] = [];

  for (const paragraph of !structured && doubleSpaced ? [[...lines]] : withSpacedLists(paragraphs)) {
    const titled = leadsWithTitle(paragraph);
    const last = lists.at(-1);
    if (
      !structured &&
      last &&
      !titled &&
      above.length === 0 &&
      !(paragraph.length === 1 && paragraph[0]!.text.endsWith(':'))
    ) {
      // A stray blank line does not end a list.
      for (const line of paragraph) last.items.push(line);
    } else if (paragraph.length === 1) {
      above.push(paragraph[0]!);
    } else {
      if (titled)
        above.push({
          ...paragraph[0]!,
          heading: !above.some((line) => line.heading) && !isStatLine(paragraph[0]!.text),
        });
      refuseTables(lists.push({ above, items: paragraph.slice(titled ? 1 : 0) }));
      above = [];
    }
  }
  return lists.map((list) => {
    const results = resultsOf(list.items);
    const title = titleOf(
      list.above.flatMap((line) => {
        if (!hasStrayDice(line, results.length)) return [line];
        return line.section || list.above.length === 1 ? [{ ...line, text: readTitle(line.text).name }] : [];
      }),
    );
    return { ...title, rows: numberRows(results, title.dice) };
  });
}
