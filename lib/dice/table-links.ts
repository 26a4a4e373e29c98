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

const keyOf = (name: string) => tableLink(name).toLowerCase();

/** Whether a link names this table. */
export const linksTo = (link: string, name: string): boolean => keyOf(link) === keyOf(name);

/** The links in these rows that lead to none of `names`, each once. */
export function deadLinksIn(rows: Linking['rows'], names: readonly string[]): string[] {
  const links = new Set(rows.flatMap(({ text }) => tablesLinkedIn(text)));
  const keys = new Set(names.map(keyOf));
  return [...links].filter((link) => !keys.has(keyOf(link)));
}

interface Linking {
  name: string;
  rows: readonly { text: string }[];
}

/** The shortest way by which one of `changed` comes to roll on itself, as the tables on that way, from it onwards. */
export function loopAmong<Table extends Linking>(
  changed: readonly Table[],
  others: readonly Table[] = [],
): Table[] | null {
  const all = [...changed, ...others];
  const linked = new Map(
    all.map((table) => {
      const names = new Set(table.rows.flatMap(({ text }) => tablesLinkedIn(text)).map(keyOf));
      return [table, all.filter(({ name }) => names.has(keyOf(name)))];
    }),
  );
  for (const start of changed) {
    const ways = new Map([[start, [start]]]);
    for (const [table, way] of ways) {
      for (const next of linked.get(table)!) {
        if (next === start) return way;
        if (!ways.has(next)) ways.set(next, [...way, next]);
      }
    }
  }
  return null;
}

export function loopText([first, ...rest]: readonly Linking[]): string {
  const onwards =
    rest.length === 0 ? 'itself' : [...rest, first!].map(({ name }) => `“${name}”`).join(', which rolls on ');
  return `“${first!.name}” rolls on ${onwards}. Tables cannot roll in a loop.`;
}
