import { diceRange } from '@/lib/dice/notation';
import { headingOf } from './headings';
import { numberRows, readTitle } from './numbers';
import { refuseTables, type FoundTable } from './tables-reading';
import { isTitle, titleOf, type Line } from './titles';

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

/** A spreadsheet with one column quotes the cells that hold a comma. */
const unquoted = (text: string) =>
  /^"(?:[^"]|"")*"$/.test(text.slice(0, 5000)) ? text.slice(1, -1).replaceAll('""', '"') : text;

function resultsOf(list: readonly Line[]): string[] {
  if (!list[0]?.bullet) return list.map((line) => unquoted(line.text));
  const results: string[] = [];
  for (const { text, bullet } of list) results.push(bullet ? text : `${results.pop()} ${text}`);
  return results;
}

/** Lists without numbers, whose results are all as likely. */
export function readBareLists(lines: readonly Line[]): FoundTable[] {
  const lists: { above: Line[]; items: Line[] }[] = [];
  const structured = lines.some((line) => line.heading || line.bullet);
  const paragraphs = paragraphsOf(lines);
  const doubleSpaced = paragraphs.filter((paragraph) => paragraph.length > 1).length === 0;
  let above: Line[] = [];

  for (const paragraph of !structured && doubleSpaced ? [[...lines]] : paragraphs) {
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
      if (titled) above.push({ ...paragraph[0]!, heading: !above.some((line) => line.heading) });
      refuseTables(lists.push({ above, items: paragraph.slice(titled ? 1 : 0) }));
      above = [];
    }
  }
  return lists.map((list) => {
    const title = titleOf(list.above);
    return { ...title, rows: numberRows(resultsOf(list.items), title.dice) };
  });
}
