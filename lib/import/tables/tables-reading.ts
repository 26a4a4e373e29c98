import { diceRange } from '@/lib/dice/notation';
import { LIMITS } from '@/lib/terms/limits';
import type { RollTable } from '@/lib/terms/table';
import { FileRefusal } from '../refusal';
import { asName, briefly, clip, quoted } from '../words';
import { betterDice, extentOf, faultsOf, faultText, fittingDice, spanText } from './faults';

export interface TablesReading {
  kind: 'tables';
  tables: RollTable[];
  /** What was guessed or left out. Gaps and overlaps are apart, since editing can mend them: see `tableProblems`. */
  problems: string[];
}

/** A table as a reader found it: the name may be empty, and the dice unstated. */
export type FoundTable = Omit<RollTable, 'dice'> & { dice: string | null };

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

function finish(found: FoundTable, name: string, problems: string[]): RollTable {
  const dice = diceOf(found);
  if (!diceRange(dice)) throw new FileRefusal(`The numbers of ${quoted(name)} are too high for any dice.`);
  const rows = found.rows.map((row) => {
    if (row.text.length > LIMITS.textLength) {
      problems.push(`Row ${spanText(row)} of ${quoted(name)} was cut to ${LIMITS.textLength} characters.`);
    }
    return { from: row.from, to: row.to, text: clip(row.text, LIMITS.textLength) };
  });
  return { name, dice, rows };
}

export function tablesReading(found: FoundTable[], untitled: string, problems: string[]): TablesReading {
  refuseTables(found.length);
  const withText = found.flatMap((table) => {
    refuseRows(table.rows.length);
    const rows = table.rows.filter((row) => row.text);
    for (const row of table.rows)
      if (!row.text) problems.push(`The row for ${spanText(row)} is empty, so it was left out.`);
    return rows.length > 0 ? [{ ...table, dice: diceOf(table), rows }] : [];
  });
  if (withText.length === 0) {
    throw new FileRefusal('No table was found. Give each result a line of its own, such as “1-3 Wolves”.');
  }
  const uses = new Map<string, number>();
  const tables = withText.map((table) => {
    const name = asName(table.name) || asName(untitled) || 'New table';
    const use = (uses.get(name) ?? 0) + 1;
    uses.set(name, use);
    return finish(table, use > 1 ? `${clip(name, LIMITS.nameLength - 4)} ${use}` : name, problems);
  });
  return { kind: 'tables', tables, problems: briefly(problems) };
}

/** A table's gaps and overlaps, as sentences that name it. */
export function tableProblems(table: RollTable): string[] {
  const better = betterDice(table);
  return [
    ...faultsOf(table).map((fault) => faultText(fault, table.dice)),
    ...(better ? [`${better} would fit its rows.`] : []),
  ].map((sentence) => `${table.name}: ${sentence}`);
}
