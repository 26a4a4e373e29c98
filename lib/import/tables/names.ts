import { leadsToRoll, replaceTableLinks, tableLink } from '@/lib/dice/table-links';
import { LIMITS } from '@/lib/input/limits';
import { capitalised } from '@/lib/text/capitalised';
import { asName, clip, quoted } from '../words';
import { readTitle } from './numbers';
import type { FoundTable } from './tables-reading';

/** "marsh-sounds" is "Marsh sounds". */
function inWords(slug: string): string {
  const words = slug.replace(/[-_]+/g, ' ').replace(/^\d*d\d+ /, '');
  return capitalised(words);
}

/** Obsidian makes up ids such as "a3f9c1", and writers call many a table "main". */
const nameInId = (id = '') => (/^(?:main|table|list|(?=.*\d)[a-z\d]{6})$/i.test(id) ? '' : inWords(id));

/** What Obsidian shows for a link. */
const labelOf = (link: string) =>
  link.split('|')[1] ||
  link
    .replace(/(?<=[^!#])#?\^.*/, '')
    .split(/[!#^/]/)
    .at(-1)!;

const keyOf = (name: string) => name.toLowerCase().replace(/[^\p{L}\d]+/gu, '');

/** A different name for each table: its title, or else its column's, its id, its heading or its file's. */
export function namesOf(tables: readonly FoundTable[], fileName: string): string[] {
  // A heading over several tables is the name of none, if each has its own.
  const sharesHeading = (table: FoundTable, next?: FoundTable) =>
    table.column && next?.column && !next.name && next.under === table.name;
  const names = tables.map((table, n) => {
    const title = sharesHeading(table, tables[n + 1]) ? '' : table.name;
    return (
      [title, table.column, nameInId(table.id), table.under, inWords(fileName)]
        .map((name) => asName(replaceTableLinks(name ?? '', labelOf)))
        .find(Boolean) ?? 'New table'
    );
  });
  const used = new Set<string>();
  return names.map((own, n) => {
    const { under } = tables[n]!;
    const isShared = names.some((other, m) => other === own && tables[m]!.under !== under);
    const name = isShared && under && under !== own ? asName(`${replaceTableLinks(under, labelOf)}: ${own}`) : own;
    let unique = name;
    for (let use = 2; used.has(unique); use++) unique = `${clip(name, LIMITS.nameLength - 4)} ${use}`;
    used.add(unique);
    return unique;
  });
}

const FOUNDRY_ID = /^[a-z\d]{16}$/i;

/** The file's tables that a link points to, and the name to go by if there are none. */
function targetsOf(
  link: string,
  from: FoundTable,
  tables: readonly FoundTable[],
): { found: FoundTable[]; name: string } {
  const [, path = '', isId, anchor = '', column] = /^!?([^#^|]*)#?(\^)?([^|]*)(?:\|(.*))?$/s.exec(link) ?? [];
  const note = path.split('/').at(-1)!.replace(/\.md$/, '');
  const name = isId
    ? (!FOUNDRY_ID.test(anchor) && nameInId(anchor)) || note || anchor
    : anchor.split('#').at(-1) || note;
  // Every note may have a "^main", so a link that names a note does not mean its own table.
  const others = tables.filter((table) => table !== from || !note);
  const byId = others.filter((table) => isId && table.id?.toLowerCase() === anchor.toLowerCase());
  const key = keyOf(readTitle(name).name);
  const byName = others.filter((table) => key && [table.name, table.name.split(': ')[0]!].map(keyOf).includes(key));
  const found = byId.length > 0 ? byId : byName;
  const chosen = found.filter((table) => column && keyOf(table.name).endsWith(keyOf(column)));
  return { found: chosen.length > 0 ? chosen : found, name: asName(name) };
}

/** "Roll on the Beasts table" is a link too, if this file has such a table. */
function withRollsLinked(text: string, from: FoundTable, tables: readonly FoundTable[]): string {
  if (!/\broll/i.test(text)) return text;
  const longestFirst = tables
    .filter((table) => table !== from)
    .map((table) => table.name)
    .sort((a, b) => b.length - a.length);
  return text.replace(/(?<=\bon (?:the )?)(?!the )[\p{L}\d][^.,;:()[\]]*/giu, (words, place: number) => {
    const isNamed = (name: string) =>
      words.toLowerCase().startsWith(name.toLowerCase()) &&
      /^(?: table\b| and | or | twice| ?$)/i.test(words.slice(name.length));
    const name = leadsToRoll(text.slice(0, place)) && longestFirst.find(isNamed);
    return name ? tableLink(name) + words.slice(name.length) : words;
  });
}

/**
 * Rewrites a row's links so that each holds a table's name, or is only words. As found, a link is "Note",
 * "Note#Heading" or "Note#^id", and then perhaps "|Column" or "|label". It starts with "!" if it is surely a roll.
 */
export function withLinksNamed(
  text: string,
  from: FoundTable,
  tables: readonly FoundTable[],
  problems: string[],
): string {
  return replaceTableLinks(withRollsLinked(text, from, tables), (link, before) => {
    const isRoll = link.startsWith('!') || leadsToRoll(before);
    const { found, name } = targetsOf(link, from, tables);
    if (found.length > 0 && (isRoll || !link.includes('|')))
      return found.map((table) => tableLink(table.name)).join(', ');
    if (!isRoll || !name) return labelOf(link) || link;
    if (keyOf(name) !== keyOf(from.name)) {
      problems.push(
        `${quoted(from.name)} rolls on ${quoted(name)}, which is not in this file. Add a table of that name too.`,
      );
    }
    return tableLink(name);
  });
}
