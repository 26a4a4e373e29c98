import { diceRange } from '@/lib/dice/notation';
import type { RollTable } from '@/lib/travel/records/random-table';

export interface Span {
  from: number;
  to: number;
}

/** Rolls that give no row, rolls that give several, or rows that no roll gives. */
export interface Fault extends Span {
  kind: 'gap' | 'overlap' | 'beyond';
}

export const spanText = ({ from, to }: Span): string =>
  (from === to ? String(from) : `${from}${from < 0 ? ' to ' : '–'}${to}`).replaceAll('-', '−');

export const extentOf = (rows: readonly Span[]): Span => ({
  from: Math.min(...rows.map((row) => row.from)),
  to: Math.max(...rows.map((row) => row.to)),
});

/** A d66 is two d6s read as tens and units. */
export const D66 = '1d6*10+1d6';

export function faultsOf({ dice, rows }: Pick<RollTable, 'dice' | 'rows'>): Fault[] {
  const range = diceRange(dice);
  if (!range) return [];
  const steps = new Map<number, number>([
    [range.min, 0],
    [range.max + 1, 0],
  ]);
  for (const { from, to } of rows) {
    steps.set(from, (steps.get(from) ?? 0) + 1);
    steps.set(to + 1, (steps.get(to + 1) ?? 0) - 1);
  }

  const edges = [...steps.keys()].sort((a, b) => a - b);
  const faults: Fault[] = [];
  let covering = 0;
  edges.slice(0, -1).forEach((from, n) => {
    covering += steps.get(from)!;
    const to = edges[n + 1]! - 1;
    const rollable = from >= range.min && from <= range.max;
    if (covering === (rollable ? 1 : 0)) return;
    if (dice === D66 && covering === 0 && (from % 10 > 6 || from % 10 === 0) && to <= Math.ceil(from / 10) * 10) return;
    const kind = !rollable ? 'beyond' : covering === 0 ? 'gap' : 'overlap';
    const last = faults.at(-1);
    if (last?.kind === kind && last.to === from - 1) last.to = to;
    else faults.push({ kind, from, to });
  });
  return faults;
}

export function faultText(fault: Fault, dice: string): string {
  if (fault.kind === 'gap') return `There is a gap at ${spanText(fault)}: ${dice} can roll it, but no row has it.`;
  if (fault.kind === 'overlap') return `Rows overlap at ${spanText(fault)}.`;
  return `${dice} cannot roll ${spanText(fault)}.`;
}

export const REAL_DICE = [4, 6, 8, 10, 12, 20, 100];

/** The dice whose least and most are the rows' own. Rows from 2 to 12 are a 2d6 table, with its curve. */
export function fittingDice(rows: readonly Span[]): string {
  const { from, to } = extentOf(rows);
  if (from < 1) return `1d${to - from + 1}${from - 1}`;
  if (from === 11 && to === 66) return D66;
  if (from >= 2 && from <= 5 && REAL_DICE.includes(to / from)) return `${from}d${to / from}`;
  return `1d${to}`;
}

/** Other dice to offer, if the table's own do not start and end where its rows do. */
export function betterDice({ dice, rows }: Pick<RollTable, 'dice' | 'rows'>): string | null {
  if (rows.length === 0) return null;
  const fitting = fittingDice(rows);
  const [own, other, { from, to }] = [diceRange(dice), diceRange(fitting), extentOf(rows)];
  return other?.min === from && other.max === to && (own?.min !== from || own.max !== to) ? fitting : null;
}
