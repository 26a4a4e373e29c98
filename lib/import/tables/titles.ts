import { LIMITS } from '@/lib/input/limits';
import { headingOf } from './headings';
import { diceIn, readTitle } from './numbers';

/** A line of a document that is not blank, without its markup. */
export interface Line {
  text: string;
  /** A Markdown heading, or a line all in bold. */
  heading: boolean;
  /** A Markdown heading. */
  section?: boolean;
  bullet: boolean;
  /** A blank line comes before it. */
  spaced: boolean;
  /** The headings that it is under, the outermost first. */
  trail: string[];
}

export interface Title {
  name: string;
  dice: string | null;
  /** The nearest heading above the name, which tells apart two tables called "Night". */
  under: string;
}

/** A creature's figures, whose numbers are no rolls and whose dice are its attacks. */
export const isStatLine = (text: string): boolean =>
  /^\W{0,2}\d+ ?(?:HP|HD)\b.*,|\b\d+ (?:STR|DEX|WIL)\b|^\W{0,2}(?:HP|HD|AC|Armou?r Class|Hit Points|Hit Dice|Attacks?|Damage)\b:? ?\d|^(?:Attacks?|Damage|Hit):/i.test(
    text.slice(0, 200),
  );

/** A title has one roll at most. A line with several explains something. */
const isRemark = (text: string) => diceIn(diceIn(text.slice(0, 200))?.after ?? '') !== null;

const isPhrase = (text: string) =>
  text.length <= LIMITS.nameLength * 2 && !/(?<!\.)[.!”"]$/.test(text) && !isStatLine(text);

/** A line that starts small may be the end of a wrapped row, so it is not enough to part two tables. */
export const isTitle = ({ text, heading }: Line): boolean =>
  heading || (isPhrase(text) && !/^\p{Ll}/u.test(readTitle(text).name));

/** "Roll Result" heads the columns of any table, and names none. */
export const isGeneric = (name: string): boolean => !name || name.split(' ').every(headingOf);

/** The innermost heading that says something, other than the name itself. */
export const headingOver = (trail: readonly string[], name = ''): string =>
  trail.map((heading) => readTitle(heading).name).findLast((heading) => heading !== name && !isGeneric(heading)) ?? '';

/** The name and dice that the lines above a table give it. */
export function titleOf(lines: readonly Line[]): Title {
  const above = lines.filter((line) => line.section || !isRemark(line.text));
  const lastHeading = above.findLastIndex((line) => line.heading);
  const standsAlone = (line: Line) => line === above.at(-1) && line.spaced && isPhrase(line.text);
  const isNear = (line: Line, n: number) =>
    n >= Math.max(above.length - 2, lastHeading - 1) && !line.bullet && (isTitle(line) || standsAlone(line));
  const titles = above
    .filter((line, n) => n === lastHeading || isNear(line, n))
    .map((line) => ({ ...readTitle(line.text.replace(/^table ?[-:–—] ?/i, '')), line }));
  const stated = titles.findLast((title) => title.dice);
  const names = titles.filter((title) => !isGeneric(title.name));
  const last = names.at(-1);
  // Under a heading, a line may be a remark. It is the name if it has the dice, or is a short label such as "Town:".
  const isLabel = last && (last === stated || /^(?!roll|use)(?:\S+ ){0,3}\S+:$/i.test(last.line.text));
  const best = isLabel
    ? last
    : (names.findLast(({ line }) => line.heading) ??
      names.find((title) => title === stated) ??
      (last?.line.spaced ? last : names[0]));

  const trail = above.at(-1)?.trail ?? [];
  const name = best?.name ?? ((titles.length > 0 && headingOver(trail)) || titles[0]?.name) ?? '';
  return { name, dice: stated?.dice ?? null, under: headingOver(trail, name) };
}
