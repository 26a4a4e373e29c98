import { deepEqual } from 'fast-equals';

/** One value in a document, as it was and as it is to be. Either is left out where there is none. */
export interface Change {
  path: string[];
  from?: unknown;
  to?: unknown;
}

type Branch = Record<string, unknown>;

const isBranch = (value: unknown): value is Branch =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** The lists whose order is itself a rule. */
const ORDERED = ['day/periods', 'speed/paces', 'roles'];

function isReordered(before: Branch, after: Branch): boolean {
  const appended = Object.keys({ ...before, ...after }).filter((key) => key in after);
  return !deepEqual(appended, Object.keys(after));
}

/** The smallest changes that turn one document into the other, so that edits of different rules never conflict. */
export function changesBetween(from: unknown, to: unknown, path: string[] = []): Change[] {
  if (!isBranch(from) || !isBranch(to)) return deepEqual(from, to) ? [] : [{ path, from, to }];
  if (ORDERED.includes(path.join('/')) && isReordered(from, to)) return [{ path, from, to }];
  return Object.keys({ ...from, ...to }).flatMap((key) => changesBetween(from[key], to[key], [...path, key]));
}

export const valueAt = (document: unknown, path: readonly string[]): unknown =>
  path.reduce((part, key) => (isBranch(part) && Object.hasOwn(part, key) ? part[key] : undefined), document);

function withValue(part: unknown, [key, ...rest]: readonly string[], value: unknown): unknown {
  if (key === undefined) return value;
  if (!isBranch(part)) return part;
  const changed = { ...part, [key]: withValue(valueAt(part, [key]), rest, value) };
  if (changed[key] === undefined) delete changed[key];
  return changed;
}

/** A change to something that is no longer there is passed over. */
export const withChanges = <Document>(document: Document, changes: readonly Change[]): Document =>
  changes.reduce((sofar, { path, to }) => withValue(sofar, path, to) as Document, document);

/** Whether a change would overwrite a value that someone else has altered since the change was made. */
export function clashes(document: unknown, { path, from, to }: Change): boolean {
  if (!isBranch(valueAt(document, path.slice(0, -1)))) return to !== undefined;
  const now = valueAt(document, path);
  return !deepEqual(now, from) && !deepEqual(now, to);
}
