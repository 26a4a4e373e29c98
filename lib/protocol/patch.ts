import type { Edit } from './wire';

type Branch = Record<string, unknown>;

const isBranch = (value: unknown): value is Branch => typeof value === 'object' && value !== null;

function collect(before: unknown, after: unknown, path: string[], edits: Edit[]): void {
  if (!isBranch(before) || !isBranch(after) || Array.isArray(before) !== Array.isArray(after)) {
    edits.push(after === undefined ? [path] : [path, after]);
    return;
  }
  const isList = Array.isArray(after);
  if (isList && after.length < (before.length as number)) {
    edits.push([path, after]);
    return;
  }
  const first = edits.length;
  for (const key in after) if (before[key] !== after[key]) collect(before[key], after[key], [...path, key], edits);
  for (const key in before) if (!(key in after) && before[key] !== undefined) edits.push([[...path, key]]);
  // A list whose items have all shifted is shorter sent whole.
  if (isList && edits.length - first > Math.max(2, after.length / 2)) edits.splice(first, Infinity, [path, after]);
}

/** The edits that turn one value into the other. Parts that keep their identity are not looked into. */
export function editsBetween(before: unknown, after: unknown, path: string[]): Edit[] {
  const edits: Edit[] = [];
  if (before !== after) collect(before, after, path, edits);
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
