import { diceRange } from '@/lib/dice/notation';
import { tableLink } from '@/lib/dice/table-links';
import { wordsIn } from '../html';
import { asNumber, at, documentsIn, isRecord, listAt, textAt } from '../json';
import { FileRefusal } from '../refusal';
import { quoted, tidy } from '../words';
import { HIGHEST_ROLL, statedDice } from './numbers';
import {
  orLeftOut,
  refuseRows,
  refuseTables,
  tablesReading,
  type FoundTable,
  type TablesReading,
} from './tables-reading';

const LINK = /[@&](\w{1,20})\[([^[\]]{1,300})\](?:\{([^{}]{0,300})\})?/g;

/** An export drops a table's id, and says instead where it came from. */
const idOf = (table: unknown) =>
  ['_id', '_stats.exportSource.uuid', 'flags.core.sourceId']
    .map((path) => textAt(table, path).split('.').at(-1)!)
    .find(Boolean) ?? '';

const linkTo = (name: string, id: string) =>
  tableLink('!' + name.replace(/[#^|/]/g, ' ') + (/^[a-z\d]{16}$/i.test(id) ? `#^${id}` : ''));

/** The words that Foundry would show for a label. `ids` are those of the file's own tables. */
function wordsOf(html: string, ids: ReadonlySet<string>): string {
  return tidy(
    wordsIn(html).replace(LINK, (_, kind: string, target: string, label?: string) => {
      const id = target.split('.').at(-1)!;
      return /RollTable/.test(kind + target) || ids.has(id) ? linkTo(label || id, id) : label || id;
    }),
  );
}

/** A result may be another document. Each version of Foundry has its own fields for which. */
function labelOf(result: unknown, ids: ReadonlySet<string>): string {
  const first = (...keys: string[]) => keys.map((key) => textAt(result, key)).find(Boolean) ?? '';
  const parts = [tidy(textAt(result, 'name')), wordsOf(first('description', 'text'), ids)];
  const [label = '', ...rest] = new Set(parts.filter(Boolean));
  const id = first('documentUuid', 'documentId', 'resultId').split('.').at(-1)!;
  const isDocument = !['0', 'text'].includes(textAt(result, 'type'));
  const isTable =
    ids.has(id) || /RollTable|^[^.]+\.[^.]*tables?$/i.test(first('documentUuid', 'documentCollection', 'collection'));
  return [isDocument && isTable && !label.includes('[[') ? linkTo(label || id, id) : label, ...rest].join(': ');
}

function readTable(table: unknown, ids: ReadonlySet<string>, problems: string[]): FoundTable {
  const name = textAt(table, 'name');
  const results = listAt(table, 'results');
  refuseRows(results.length);
  if (results.length === 0) throw new FileRefusal('This roll table has no rows.');
  if (!results.some(isRecord)) {
    throw new FileRefusal('This roll table holds only the ids of its results. Use Export Data in Foundry.');
  }

  const rows = results.flatMap((result) => {
    const text = labelOf(result, ids);
    const ends = listAt(result, 'range').map(asNumber);
    if (ends.length === 2 && ends.every((end) => Number.isInteger(end) && Math.abs(end!) <= HIGHEST_ROLL)) {
      return [{ from: Math.min(ends[0]!, ends[1]!), to: Math.max(ends[0]!, ends[1]!), text }];
    }
    problems.push(`${quoted(text)} has no range, so it was left out.`);
    return [];
  });

  const formula = textAt(table, 'formula');
  const dice = statedDice(formula) ?? (diceRange(formula) ? formula : null);
  if (formula && !dice) problems.push(`The formula ${quoted(formula)} is not plain dice, so the rows decide the dice.`);
  return { name, id: idOf(table), dice, rows: rows.sort((a, b) => a.from - b.from) };
}

const isRollTable = (json: unknown) =>
  Array.isArray(at(json, 'results')) &&
  (at(json, 'formula') !== undefined || listAt(json, 'results').some((result) => at(result, 'range')));

/** Roll tables from v0.6 to v13, alone, in a pack or in an adventure; null if the JSON holds none. */
export function readFoundryTables(json: unknown): TablesReading | null {
  const tables = documentsIn(json, isRollTable);
  if (tables.length === 0) return null;
  refuseTables(tables.length);
  const others = Array.isArray(json) ? json.filter((part) => documentsIn(part, isRollTable).length === 0) : [];
  const problems = others.map(
    (part) => `${quoted(textAt(part, 'name') || 'An entry')} is not a roll table, so it was left out.`,
  );
  const ids = new Set(tables.map(idOf).filter(Boolean));
  const found = tables.flatMap((table) => orLeftOut(textAt(table, 'name'), () => [readTable(table, ids, problems)]));
  return tablesReading(found, '', problems);
}
