import { FileRefusal } from './refusal';
import { tidy } from './words';

/** An object, or a list of them. A line of a table may start with a bracket too, as in "[[1d4]] wolves". */
export const looksLikeJson = (text: string): boolean => /^\s*(?:\{\s*(?:["}]|$)|\[\s*(?:[{\]"]|$))/.test(text);

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    throw new FileRefusal(`This JSON is cut short or damaged (${tidy(cause)}). Export it again.`);
  }
}

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** What lies at a dotted path. Other programs' files change shape between versions, so nothing is assumed. */
export const at = (value: unknown, path: string): unknown =>
  path.split('.').reduce((parent, key) => (isRecord(parent) ? parent[key] : undefined), value);

export function listAt(value: unknown, path: string): unknown[] {
  const found = at(value, path);
  return Array.isArray(found) ? found : [];
}

export function textAt(value: unknown, path: string): string {
  const found = at(value, path);
  return typeof found === 'string' || typeof found === 'number' ? String(found).trim() : '';
}

/** Forms often store a number as text. */
export function asNumber(value: unknown): number | null {
  const number = typeof value === 'string' && value.trim() ? Number(value) : value;
  return typeof number === 'number' && Number.isFinite(number) ? number : null;
}

export const numberAt = (value: unknown, path: string): number | null => asNumber(at(value, path));
