import { LIMITS } from '@/lib/terms/limits';
import { headingOf } from './headings';
import { withoutMarkup } from './markdown';
import { readTitle } from './numbers';

/** A line of a document that is not blank, without its markup. */
export interface Line {
  text: string;
  /** A Markdown heading, or a line all in bold. */
  heading: boolean;
  bullet: boolean;
  /** A blank line comes before it. */
  spaced: boolean;
}

export function lineOf(typed: string, spaced: boolean): Line {
  const heading = /^#{1,6} /.test(typed) || /^\*\*(?!\d+\W)[^*]+\*\*:?$/.test(typed);
  const bare = typed.replace(/^(?:#{1,6} |[-*+•◦▪] (?:\[[ x]\] )?)/, '');
  return { text: withoutMarkup(bare), heading, bullet: !heading && bare !== typed, spaced };
}

const isPhrase = (text: string) => text.length <= LIMITS.nameLength * 2 && !/(?<!\.)[.!”"]$/.test(text);

/** A line that starts small may be the end of a wrapped row, so it is not enough to part two tables. */
export const isTitle = ({ text, heading }: Line): boolean =>
  heading || (isPhrase(text) && !/^\p{Ll}/u.test(readTitle(text).name));

/** The name and dice that the lines above a table give it. */
export function titleOf(above: readonly Line[]): { name: string; dice: string | null } {
  const lastHeading = above.findLastIndex((line) => line.heading);
  const standsAlone = (line: Line) => line === above.at(-1) && line.spaced && isPhrase(line.text);
  const near = above.filter(
    (line, n) =>
      n === lastHeading || (n >= Math.max(above.length - 2, lastHeading - 1) && (isTitle(line) || standsAlone(line))),
  );
  const titles = near.map((line) => ({
    ...readTitle(line.text.replace(/^table ?[-:–—] ?/i, '')),
    heading: line.heading,
  }));
  const stated = titles.findLast((title) => title.dice);
  // "d8 Encounter" heads the columns; the line above it, if there is one, names the table.
  const names = titles.filter((title) => title.name && !title.name.split(' ').every(headingOf));
  const best = names.find((title) => title === stated) ?? names.find((title) => title.heading) ?? names[0];
  return { name: (best ?? titles[0])?.name ?? '', dice: stated?.dice ?? null };
}
