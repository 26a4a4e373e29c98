const LINK = /\[\[([^[\]]{1,300})\]\]/g;
/** What Foundry and Roll20 write in the same brackets, whether or not we can roll it. */
const INLINE_ROLL = /^\/|@|^[\s\d(+*-]*(?:$|d[\d%]+(?![\d%]| \p{L}))/iu;

/** Whether the words before a link say to roll on it. */
export const leadsToRoll = (before: string): boolean => /\broll\w* (?:\w+ )?on (?:the )?$/i.test(before.slice(-40));

/** A row rolls on another table by naming it, as in "A hungry [[Beasts]]". "[[1d4]]" and "[[/r 1d4]]" are dice. */
export const replaceTableLinks = (text: string, replace: (name: string, before: string) => string): string =>
  text.replace(LINK, (link, name: string, place: number) =>
    INLINE_ROLL.test(name) ? link : replace(name.trim(), text.slice(0, place)),
  );

/** The names of the tables that a row rolls on. */
export function tablesLinkedIn(text: string): string[] {
  const names = new Set<string>();
  replaceTableLinks(text, (name) => (names.add(name), ''));
  return [...names];
}

export const tableLink = (name: string): string => `[[${name.replaceAll('[', '(').replaceAll(']', ')')}]]`;

/** Whether a link names this table. */
export const linksTo = (link: string, name: string): boolean =>
  tableLink(link).toLowerCase() === tableLink(name).toLowerCase();
