const FUNCTIONS = new Map<string, (...values: number[]) => number>([
  ['floor', Math.floor],
  ['ceil', Math.ceil],
  ['round', Math.round],
  ['abs', Math.abs],
  ['min', Math.min],
  ['max', Math.max],
]);

const LONGEST_FORMULA = 200;

/**
 * The value of a Foundry formula such as "floor(@prof / 2) + 1"; null if it rolls dice or names something unknown.
 * `lookUp` gives the figure behind a name such as "prof".
 */
export function evaluate(formula: string, lookUp: (name: string) => number | null): number | null {
  if (formula.length > LONGEST_FORMULA) return null;
  // Words in square brackets only label a term.
  const tokens = [...(formula.replace(/\[[^\]]*\]/g, '').match(/@[\w.]+(?:-[a-z][\w.]*)*|[\w.]+|\S/gi) ?? [])];
  const take = (token: string) => tokens[0] === token && tokens.shift() !== undefined;

  function operand(): number {
    if (take('+')) return operand();
    if (take('-')) return -operand();
    const apply = tokens[0] === '(' ? (value: number) => value : FUNCTIONS.get(tokens[0] ?? '');
    if (!apply) {
      const token = tokens.shift() ?? 'nothing';
      return token.startsWith('@') ? (lookUp(token.slice(1)) ?? NaN) : Number(token);
    }
    if (tokens[0] !== '(') tokens.shift();
    if (!take('(')) return NaN;
    const [first, others] = [sum(), [] as number[]];
    while (take(',')) others.push(sum());
    return take(')') ? apply(first, ...others) : NaN;
  }
  function product(): number {
    let value = operand();
    while (tokens[0] === '*' || tokens[0] === '/')
      value = tokens.shift() === '*' ? value * operand() : value / operand();
    return value;
  }
  function sum(): number {
    let value = product();
    // The sign is left for the next operand to take.
    while (tokens[0] === '+' || tokens[0] === '-') value += product();
    return value;
  }

  const value = sum();
  return tokens.length === 0 && Number.isFinite(value) ? value : null;
}
