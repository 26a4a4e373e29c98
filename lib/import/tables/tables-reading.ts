import { diceRange } from '@/lib/dice/notation';
import { LIMITS } from '@/lib/input/limits';
import type { RollTable } from '@/lib/travel/records/random-table';
import { FileRefusal } from '../refusal';
import { briefly, clip, quoted } from '../words';
import { betterDice, extentOf, faultsOf, faultText, fittingDice, spanText } from './faults';
import { namesOf, withLinksNamed } from './names';

export interface TablesReading {
  kind: 'tables';
  tables: RollTable[];
  /** What was guessed or left out. Gaps and overlaps are apart, since editing can mend them: see `tableProblems`. */
  problems: string[];
}

/** A table as a reader found it: the name may be empty, and the dice unstated. */
export interface FoundTable extends Omit<RollTable, 'dice'> {
  dice: string | null;
  /** What other tables in the file know it by. */
  id?: string;
  /** The name of its column of results, and the heading that it is under. */
  column?: string;
  under?: string;
  whyLeftOut?: string;
}

const NO_TABLE = 'No table was found. Give each result a line of its own, such as “1-3 Wolves”.';
export const UNNUMBERED = 'It has no numbers or dice.';

export const leftOut = (name: string, whyLeftOut: string): FoundTable => ({ name, dice: null, rows: [], whyLeftOut });

/** One table that cannot be read does not stop the others in its file. */
export function orLeftOut(name: string, read: () => FoundTable[]): FoundTable[] {
  try {
    return read();
  } catch (error) {
    if (error instanceof FileRefusal) return [leftOut(name, error.message)];
    throw error;
  }
}

export function refuseRows(count: number): void {
  if (count > LIMITS.tableRows) {
    throw new FileRefusal(`A table here has too many rows: the limit is ${LIMITS.tableRows.toLocaleString('en')}.`);
  }
}

export function refuseTables(count: number): void {
  if (count > LIMITS.tables) throw new FileRefusal(`There are too many tables here: the limit is ${LIMITS.tables}.`);
}

function diceOf({ dice, rows }: FoundTable): string {
  if (!dice) return fittingDice(rows);
  const { from, to } = extentOf(rows);
  // On a table that runs from 0 to 9 or from 00 to 99, the die's highest face is read as 0.
  return from === 0 && dice === `1d${to + 1}` ? `${dice}-1` : dice;
}

/** With its dice settled and its empty rows gone. */
function checked(table: FoundTable, problems: string[]): FoundTable[] {
  if (table.whyLeftOut) return [table];
  refuseRows(table.rows.length);
  const rows = table.rows.filter((row) => row.text);
  if (rows.length === 0) throw new FileRefusal(NO_TABLE);
  const dice = diceOf(table);
  if (!diceRange(dice)) throw new FileRefusal('This table’s numbers are too high for any dice.');
  for (const row of table.rows) {
    if (!row.text)
      problems.push(
        `The row for ${spanText(row)}${table.name && ` of ${quoted(table.name)}`} is empty, so it was left out.`,
      );
  }
  return [{ ...table, dice, rows }];
}

function finish(table: FoundTable, all: readonly FoundTable[], problems: string[]): RollTable {
  const rows = table.rows.map((row) => {
    const text = withLinksNamed(row.text, table, all, problems);
    if (text.length > LIMITS.textLength) {
      problems.push(`Row ${spanText(row)} of ${quoted(table.name)} was cut to ${LIMITS.textLength} characters.`);
    }
    return { from: row.from, to: row.to, text: clip(text, LIMITS.textLength) };
  });
  return { name: table.name, dice: table.dice!, rows };
}

export function tablesReading(found: FoundTable[], fileName: string, problems: string[]): TablesReading {
  const all = found.flatMap((table) => orLeftOut(table.name, () => checked(table, problems)));
  const kept = all.filter((table) => !table.whyLeftOut);
  refuseTables(kept.length);
  if (kept.length === 0)
    throw new FileRefusal(all.find((table) => table.whyLeftOut !== UNNUMBERED)?.whyLeftOut ?? NO_TABLE);
  const missing = all.flatMap(({ name, whyLeftOut }) => {
    if (!whyLeftOut) return [];
    const what = kept.some((table) => table.name === name) ? `Part of ${quoted(name)}` : quoted(name);
    return [`${name ? what : 'A table'} was left out. ${whyLeftOut === NO_TABLE ? 'It has no results.' : whyLeftOut}`];
  });
  const named = namesOf(kept, fileName).map((name, n) => ({ ...kept[n]!, name }));
  const tables = named.map((table) => finish(table, named, problems));
  return { kind: 'tables', tables, problems: briefly([...missing, ...problems]) };
}

/** A table's gaps and overlaps, as sentences that name it. */
export function tableProblems(table: RollTable): string[] {
  const better = betterDice(table);
  return [
    ...faultsOf(table).map((fault) => faultText(fault, table.dice)),
    ...(better ? [`${better} would fit its rows.`] : []),
  ].map((sentence) => `${table.name}: ${sentence}`);
}
