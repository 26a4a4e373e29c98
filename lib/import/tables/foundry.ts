import { Parser } from 'htmlparser2';
import { diceRange } from '@/lib/dice/notation';
import { LIMITS } from '@/lib/terms/limits';
import { asNumber, at, isRecord, listAt, textAt } from '../json';
import { FileRefusal } from '../refusal';
import { quoted, tidy } from '../words';
import { HIGHEST_ROLL, statedDice } from './numbers';
import { refuseRows, refuseTables, tablesReading, type FoundTable, type TablesReading } from './tables-reading';

const LINK = /[@&]\w{1,20}\[([^[\]]{1,300})\](?:\{([^{}]{0,300})\})?/g;
const BREAKS = /^(?:p|br|div|li|tr|td|th|h\d|hr|section|blockquote)$/;
const LONGEST_HTML = LIMITS.textLength * 10;

/** The words that Foundry would show for a label. */
function wordsOf(html: string): string {
  let text = '';
  let unseen = false;
  const edge = (opens: boolean) => (tag: string) => {
    if (tag === 'script' || tag === 'style') unseen = opens;
    if (BREAKS.test(tag)) text += ' ';
  };
  const ontext = (words: string) => void (text += unseen ? '' : words);
  new Parser({ onopentagname: edge(true), onclosetag: edge(false), ontext }).end(html.slice(0, LONGEST_HTML));
  return tidy(text.replace(LINK, (_, target: string, label?: string) => label || target.split('.').at(-1)!));
}

function labelOf(result: unknown): string {
  const parts = [tidy(textAt(result, 'name')), wordsOf(textAt(result, 'description') || textAt(result, 'text'))];
  return [...new Set(parts.filter(Boolean))].join(': ');
}

function readTable(table: unknown, problems: string[]): FoundTable {
  const name = textAt(table, 'name');
  const title = name ? quoted(name) : 'This roll table';
  const results = listAt(table, 'results');
  refuseRows(results.length);
  if (results.length === 0) throw new FileRefusal(`${title} has no rows.`);
  if (!results.some(isRecord)) {
    throw new FileRefusal(`${title} holds only the ids of its results, not the table. Use Export Data in Foundry.`);
  }

  const rows = results.flatMap((result) => {
    const text = labelOf(result);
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
  return { name, dice, rows: rows.sort((a, b) => a.from - b.from) };
}

/** One roll table or a list of them, from v0.6 to v13; null if the JSON is something else. */
export function readFoundryTables(json: unknown): TablesReading | null {
  const tables = (Array.isArray(json) ? json : [json]).filter((table) => Array.isArray(at(table, 'results')));
  if (tables.length === 0) return null;
  refuseTables(tables.length);
  const problems: string[] = [];
  const found = tables.map((table) => readTable(table, problems));
  return tablesReading(found, '', problems);
}
