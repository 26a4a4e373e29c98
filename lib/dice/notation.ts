import { isMention } from './mentions';

/** Rolls one die, giving a face from 1 to `sides`. */
type Die = (sides: number) => number;

interface DiceRange {
  min: number;
  max: number;
}

const MOST_DICE = 100;
const MOST_SIDES = 10_000;
const LONGEST_NOTATION = 60;

/** `kept` is how many faces count: the highest, or if negative the lowest. */
type Formula =
  | number
  | { count: number; sides: number; kept: number }
  | { operator: '+' | '-' | '*'; left: Formula; right: Formula };

function parseOperand(tokens: string[]): Formula | null {
  const token = tokens.shift() ?? '';
  if (token === '(') {
    const inner = parseSum(tokens);
    return tokens.shift() === ')' ? inner : null;
  }
  if (/^\d{1,7}$/.test(token)) return Number(token);
  const dice = /^(\d*)d(\d+|%)(?:k([hl]?)(\d*))?$/.exec(token);
  if (!dice) return null;
  const count = Number(dice[1] || 1);
  const sides = dice[2] === '%' || dice[2] === '00' ? 100 : Number(dice[2]);
  const kept = dice[4] === undefined ? count : Number(dice[4] || 1);
  if (kept < 1 || kept > count || count > MOST_DICE || sides < 1 || sides > MOST_SIDES) return null;
  return { count, sides, kept: dice[3] === 'l' ? -kept : kept };
}

function parseChain(tokens: string[], operators: string[], parsePart: typeof parseOperand): Formula | null {
  let left = parsePart(tokens);
  while (left !== null && operators.includes(tokens[0] ?? '')) {
    const operator = tokens.shift() as '+' | '-' | '*';
    const right = parsePart(tokens);
    left = right === null ? null : { operator, left, right };
  }
  return left;
}

const parseProduct = (tokens: string[]) => parseChain(tokens, ['*'], parseOperand);
const parseSum = (tokens: string[]): Formula | null => parseChain(tokens, ['+', '-'], parseProduct);

const plainly = (notation: string) =>
  notation
    .toLowerCase()
    .replace(/[×x]/g, '*')
    .replace(/[−\u2010-\u2013]/g, '-')
    .replace(/,(?=\d{3})/g, '');

function parse(notation: string): Formula | null {
  if (notation.length > LONGEST_NOTATION) return null;
  const tokens = [...(plainly(notation).match(/[\w%]+|\S/g) ?? [])];
  const formula = parseSum(tokens);
  return tokens.length === 0 ? formula : null;
}

const apply = (operator: string, a: number, b: number) => (operator === '+' ? a + b : operator === '-' ? a - b : a * b);

function rangeOf(formula: Formula): DiceRange {
  if (typeof formula === 'number') return { min: formula, max: formula };
  if ('sides' in formula) return { min: Math.abs(formula.kept), max: Math.abs(formula.kept) * formula.sides };
  const left = rangeOf(formula.left);
  const right = rangeOf(formula.right);
  const corners = [left.min, left.max].flatMap((a) => [right.min, right.max].map((b) => apply(formula.operator, a, b)));
  return { min: Math.min(...corners), max: Math.max(...corners) };
}

function roll(formula: Formula, die: Die): number {
  if (typeof formula === 'number') return formula;
  if ('operator' in formula) return apply(formula.operator, roll(formula.left, die), roll(formula.right, die));
  const { count, sides, kept } = formula;
  let faces: number[] = [];
  while (faces.length < count) faces.push(die(sides));
  if (Math.abs(kept) < count) faces = faces.sort((a, b) => (kept > 0 ? b - a : a - b)).slice(0, Math.abs(kept));
  return faces.reduce((sum, face) => sum + face, 0);
}

/** The least and most that notation such as "2d6", "d%" or "(1d4+1) × 10" can give; null if it is not notation. */
export function diceRange(notation: string): DiceRange | null {
  const formula = parse(notation);
  return formula === null ? null : rangeOf(formula);
}

/** A forecast rolls the same few notations many thousands of times. */
const formulas = new Map<string, Formula | null>();
const FORMULAS_KEPT = 1_000;

/** Throws on anything for which `diceRange` gives null. */
export function rollNotation(notation: string, die: Die): number {
  if (formulas.size >= FORMULAS_KEPT) formulas.clear();
  if (!formulas.has(notation)) formulas.set(notation, parse(notation));
  const formula = formulas.get(notation)!;
  if (formula === null) throw new Error(`“${notation}” is not dice notation, such as 1d20 or 2d6.`);
  return roll(formula, die);
}

const DICE = String.raw`\d{0,7}d(?:\d{1,7}|%)(?:k[hl]?\d{0,3})?`;
const NUMBER = String.raw`\d{1,7}(?:,\d{3})?`;
const TIMES = String.raw`\s?[×x*]\s?${NUMBER}`;
const CHAIN = String.raw`${DICE}(?:\s?[-+−\u2010-\u2013]\s?(?:${DICE}|${NUMBER})|\s?[×x*]\s?(?:${DICE}|${NUMBER})){0,8}`;
const INLINE_ROLL = String.raw`\[\[(?:/\w{1,12} )?([^[\]#]{1,${LONGEST_NOTATION}})(?:#[^[\]]{0,99})?\]\](?:\{[^{}]{0,99}\})?`;
const BARE_ROLL = String.raw`(?<![\p{Script=Latin}\d+])(?:\(${CHAIN}\)${TIMES}|(?:${NUMBER}\+)?${CHAIN})(?!\d)(?=\P{Script=Latin}|$|[cegps]p\b|ft\b)`;
const ROLL_IN_TEXT = new RegExp(`${INLINE_ROLL}|${BARE_ROLL}`, 'giu');

/** Replaces the dice in a text that stand for a number. `replace` is given each in one spelling, such as "1d6+2". */
export function replaceDiceIn(text: string, replace: (notation: string) => string): string {
  return text.replace(ROLL_IN_TEXT, (written, inline: string | undefined, place: number) => {
    const end = place + written.length;
    if (!inline && isMention(text.slice(Math.max(0, place - 40), place), written, text.slice(end, end + 80)))
      return written;
    const notation = tidyNotation(inline ?? written);
    return parse(inline ?? written) === null || parse(notation) === null ? written : replace(notation);
  });
}

/** "D6 + 2" is "1d6+2". */
export const tidyNotation = (notation: string): string =>
  plainly(notation)
    .replace(/\s/g, '')
    .replace(/(?<!\d)d/g, '1d');

/** A count is never below 0, so "1d4-3" gives 0 or 1. */
export const rollCount = (notation: string, die: Die): number => Math.max(0, rollNotation(notation, die));

/** Text with each of its dice replaced by the count that they roll. */
export const rollDiceIn = (text: string, die: Die): string =>
  replaceDiceIn(text, (notation) => rollCount(notation, die).toLocaleString('en'));
