import { listed } from '@/lib/text/figures';
import { quoted } from '../words';
import { areAlternatives } from './alternatives';
import { columnLeftOut, columnsOf, hasRanges, joinEnds, textsOf, type Block, type Column } from './column';
import { rangeBehindDate } from './dates';
import { spanText } from './faults';
import type { Heading } from './headings';
import { diceIn, numberRows, readTitle, runOn, settleRows } from './numbers';
import { orLeftOut, refuseTables, type FoundTable } from './tables-reading';
import { isGeneric } from './titles';

/** The rows of each region, where a blank cell means "as above". */
function groupsOf(column: Column): Map<string, number[]> {
  const groups = new Map<string, { name: string; members: number[] }>();
  let name = '';
  column.cells.forEach((cell, n) => {
    name = cell || name;
    const group = groups.get(name.toLowerCase()) ?? { name, members: [] };
    groups.set(name.toLowerCase(), group);
    group.members.push(n);
  });
  return new Map([...groups.values()].map((group) => [group.name, group.members]));
}

function rowsOf(rolls: Column, texts: string[], members: number[], dice: string | null, problems: string[]) {
  const rows = members.flatMap((n) => {
    const [cell, written, text] = [rolls.cells[n]!, rolls.numbers![n], texts[n]!];
    if (cell && !written) problems.push(`${quoted(cell)} is not a number or a range, so its row was left out.`);
    if (written && rolls.heading !== 'weight' && rangeBehindDate(cell)) {
      problems.push(`A spreadsheet turned a range into the date ${quoted(cell)}. It was read as ${spanText(written)}.`);
    }
    return written ? [{ written, text }] : [];
  });
  if (rolls.heading !== 'weight') return settleRows(rows, dice, problems);
  let total = 0;
  return rows.flatMap(({ written, text }) =>
    written.to ? [{ from: total + 1, to: (total += written.to), text }] : [],
  );
}

/** With no header to say so, numbers are weights if a region repeats one: rolls never do. */
function repeatsWithin(rolls: Column, groups: Map<string, number[]>): boolean {
  const single = rolls.numbers!.every((written) => !written || written.from === written.to);
  const rising = (members: number[]) =>
    members.every((n, place) => rolls.numbers![n]?.from === (rolls.numbers![members[0]!]?.from ?? 0) + place);
  return single && ![...groups.values()].every(rising);
}

/** With no header, the numbers after the first column of rolls are rolls too only if they look the part. */
function unheadedRolls(numeric: Column[], columns: Column[], problems: string[]): Column[] {
  const [first, last] = [numeric[0]!, numeric.at(-1)!];
  const together = columns.indexOf(last) - columns.indexOf(first) === numeric.length - 1;
  const isMatrix =
    together && numeric.some((column) => column !== first && (hasRanges(column) || column.cells.includes('')));
  const inPairs = columns.length === numeric.length * 2 && numeric.every((column, n) => column === columns[n * 2]);
  if (numeric.length < 2 || !(isMatrix || inPairs) || !numeric.every((column) => runOn(column.numbers!)))
    return [first];
  problems.push('There is no header, so each column of numbers was read as rolls. Check the tables, and name them.');
  return numeric;
}

/** Each alternative's own columns: its results, and its count or description where every one has its own. */
function alternativesIn(columns: Column[], problems: string[]): Column[][] {
  const parts: Column[][] = [];
  for (const column of columns) {
    if (!column.numbers && !['aside', 'count', 'detail'].includes(column.heading ?? '')) parts.push([column]);
    else parts.at(-1)?.push(column);
  }
  const kept = parts.every((part) => part.length > 1) ? parts : parts.map((part) => part.slice(0, 1));
  problems.push(...columns.filter((column) => !kept.flat().includes(column)).map(columnLeftOut));
  return kept;
}

/** The name that a table's one column of results gives it: "Marsh sounds", but not "Result". */
function nameIn(columns: Column[]): string {
  const { name } = readTitle(columns.find((column) => !column.numbers)?.name ?? '');
  return isGeneric(name) ? '' : name;
}

function tablesOf(block: Block, problems: string[]): FoundTable[] {
  const columns = joinEnds(columnsOf(block));
  const title = readTitle(block.title);
  const everyRow = block.rows.map((_, n) => n);
  const named = (part: string) => (title.name && part ? `${title.name}: ${part}` : title.name || part);
  const table = (part: string, rolls: Column, texts: string[], members = everyRow): FoundTable => {
    const dice = rolls.heading === 'weight' ? null : (diceIn(rolls.name)?.dice ?? title.dice);
    return { name: named(part), dice, rows: rowsOf(rolls, texts, members, dice, problems) };
  };

  const numeric = columns.filter((column) => column.numbers);
  const headed = (heading: Heading | null) => numeric.filter((column) => column.heading === heading);
  const candidates = [headed('roll'), headed('weight'), headed(null), numeric].find((some) => some.length > 0);
  if (!candidates) {
    const texts = textsOf(columns, problems);
    const dice = readTitle(columns[0]!.name).dice ?? title.dice;
    return [{ name: title.name, column: nameIn(columns), dice, rows: numberRows(texts, dice) }];
  }
  const rollColumns = block.header ? candidates : unheadedRolls(candidates, columns, problems);
  const others = columns.filter((column) => !rollColumns.includes(column));
  const rolls = rollColumns[0]!;

  if (rollColumns.length > 1) {
    const besides = rollColumns.map(({ place }, n) =>
      others.filter((column) => column.place > place && column.place < (rollColumns[n + 1]?.place ?? Infinity)),
    );
    if (besides.some((beside) => beside.length === 0)) {
      const texts = textsOf(others, problems);
      return rollColumns.map((column) => table(readTitle(column.name).name, column, texts));
    }
    const sides = rollColumns.map((column, n) => table(besides[n]![0]!.name, column, textsOf(besides[n]!, problems)));
    const runsOn = sides.every((side, n) => n === 0 || (side.rows[0]?.from ?? 0) > (sides[0]!.rows[0]?.from ?? 0));
    return runsOn ? [{ ...sides[0]!, name: title.name, rows: sides.flatMap((side) => side.rows) }] : sides;
  }

  const words = others.filter((column) => !column.numbers);
  const alternatives = areAlternatives(words);
  if (alternatives) {
    const parts = alternativesIn(others, problems);
    const names = parts.map((part) => part[0]!.name);
    if (alternatives === 'guess') problems.push(`The columns ${listed(names.map(quoted))} were read as a table each.`);
    return parts.map((part, n) => table(names[n]!, rolls, textsOf(part, problems)));
  }

  const region = block.header
    ? words.find((column) => column.heading === 'group')
    : words.find((column) => column.place < rolls.place);
  const groups = region && words.length > 1 ? groupsOf(region) : null;
  const starts = rolls.numbers!.filter((written) => written?.from === 1).length;
  const restarts = starts > 1 || new Set(rolls.cells).size < rolls.cells.length || rolls.heading === 'weight';
  if (groups && groups.size * 1.5 <= everyRow.length && (restarts || !block.header)) {
    refuseTables(groups.size);
    const guessed = rolls.heading === null && repeatsWithin(rolls, groups);
    if (guessed) problems.push('The numbers do not count up, so they were read as weights.');
    const texts = textsOf(
      others.filter((column) => column !== region),
      problems,
    );
    return [...groups].map(([name, members]) =>
      table(name, guessed ? { ...rolls, heading: 'weight' } : rolls, texts, members),
    );
  }

  const texts = textsOf(others, problems);
  texts.forEach((text, n) => {
    if (text && !rolls.cells[n]) problems.push(`${quoted(text)} has no number beside it, so it was left out.`);
  });
  const own = readTitle(rolls.name);
  return [{ ...table('', rolls, texts), column: nameIn(others) || (!rolls.heading && own.dice ? own.name : '') }];
}

/** The tables of one block: one, or one for each terrain's column, each region's rows or each side-by-side pair. */
export const readColumns = (block: Block, problems: string[]): FoundTable[] =>
  orLeftOut(readTitle(block.title).name || (block.header ?? []).filter(Boolean).join(', '), () =>
    tablesOf(block, problems),
  );
