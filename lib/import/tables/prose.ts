import { quoted } from '../words';
import { REAL_DICE } from './faults';
import type { FoundTable } from './tables-reading';

const STEP = /^(?:roll|choose|check|determine|decide|pick|consult|adjust|repeat|add|mark|record|then|first|finally)\b/i;
const NOT_A_TABLE = /\b(?:how|steps?|procedures?|rules|usage|instructions|contents|sequence|credits|changelog|tips)\b/i;

/** A list with no dice and no ranges may be anything. Says so where its words read like notes or steps. */
export function noteIfProse(table: FoundTable, numbered: boolean, problems: string[]): void {
  const { name, dice, id, rows } = table;
  if (dice || id || rows.length === 0 || rows.some(({ from, to }) => from < to)) return;
  const most = (pattern: RegExp) => rows.filter(({ text }) => pattern.test(text)).length * 2 > rows.length;
  const fitsDice = numbered && REAL_DICE.includes(rows.length);
  if (NOT_A_TABLE.test(name) || most(STEP) || (!fitsDice && name && most(/[.!?]$|^[^:]{1,25}: /))) {
    problems.push(
      `The list ${quoted(name || rows[0]!.text)} names no dice and looks like prose. Check that it is a table.`,
    );
  } else if (!numbered && name && rows.length < 4) {
    problems.push(`The list ${quoted(name)} is short and names no dice, so it may be prose. Check that it is a table.`);
  }
}
