import type { Edit } from './wire';

type Branch = Record<string, unknown>;

const isRecord = (value: unknown): value is Branch =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** The parts of a view that hold rules, in which the order of periods, paces and roles matters. */
const ORDERED = new Set(['rules', 'ruleset', 'nextRuleset', 'spareRulesets']);

/** An edit puts a new key last. */
function losesOrder(before: Branch, after: Branch, path: string[]): boolean {
  if (!path.some((step) => ORDERED.has(step))) return false;
  const keys = Object.keys(after);
  return Object.keys(before)
    .filter((key) => key in after)
    .some((key, place) => key !== keys[place]);
}

/** `path` is a stack that grows and shrinks on the way, so only an edit pays for a copy of it. */
function collect(before: unknown, after: unknown, path: string[], edits: Edit[]): void {
  const isEdited = Array.isArray(after)
    ? Array.isArray(before) && collectItems(before, after, path, edits)
    : isRecord(before) && isRecord(after) && collectFields(before, after, path, edits);
  if (!isEdited) edits.push(after === undefined ? [path.slice()] : [path.slice(), after]);
}

/** False, with no edit made, if edits would leave the fields in the wrong order. */
function collectFields(before: Branch, after: Branch, path: string[], edits: Edit[]): boolean {
  const keys = Object.keys(after);
  const oldKeys = Object.keys(before);
  // Two builds of a view nearly always have the same fields, which are far quicker to compare by place than by name.
  const isAlike = keys.length === oldKeys.length && keys.every((key, place) => key === oldKeys[place]);
  if (!isAlike && losesOrder(before, after, path)) return false;
  const values = Object.values(after);
  const oldValues = isAlike ? Object.values(before) : keys.map((key) => before[key]);
  for (let place = 0; place < keys.length; place++)
    if (oldValues[place] !== values[place]) collectAt(keys[place]!, oldValues[place], values[place], path, edits);
  if (!isAlike)
    for (const key of oldKeys) if (!(key in after) && before[key] !== undefined) edits.push([[...path, key]]);
  return true;
}

function collectAt(key: string, before: unknown, after: unknown, path: string[], edits: Edit[]): void {
  path.push(key);
  collect(before, after, path, edits);
  path.pop();
}

/** False, with no edit made, if the list has shrunk or so many items have changed that it is shorter sent whole. */
function collectItems(before: unknown[], after: unknown[], path: string[], edits: Edit[]): boolean {
  if (after.length < before.length) return false;
  const first = edits.length;
  const most = first + Math.max(2, after.length / 2);
  for (let place = 0; place < after.length; place++) {
    if (before[place] !== after[place]) collectAt(String(place), before[place], after[place], path, edits);
    if (edits.length > most) {
      edits.length = first;
      return false;
    }
  }
  return true;
}

/** The edits that turn one value into the other. Parts that keep their identity are not looked into. */
export function editsBetween(before: unknown, after: unknown, path: string[]): Edit[] {
  const edits: Edit[] = [];
  if (before !== after) collect(before, after, [...path], edits);
  return edits;
}

/** A new value with the edits made. Whatever they leave alone keeps its identity. */
export function applyEdits<Value extends object>(value: Value, edits: readonly Edit[]): Value {
  const copies = new Set<unknown>();
  const copied = (branch: unknown): Branch => {
    if (copies.has(branch)) return branch as Branch;
    const copy = Array.isArray(branch) ? [...branch] : { ...(branch as Branch) };
    copies.add(copy);
    return copy as Branch;
  };
  const root = copied(value);
  for (const edit of edits) {
    const [path] = edit;
    const parent = path.slice(0, -1).reduce((branch, key) => (branch[key] = copied(branch[key])), root);
    if (edit.length === 1) delete parent[path.at(-1)!];
    else parent[path.at(-1)!] = edit[1];
  }
  return root as Value;
}
