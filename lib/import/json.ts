import { FileRefusal } from './refusal';
import { linesOf } from './words';

/** An object, or a list of them. A line of a table may start with a bracket too, as in "[[1d4]] wolves". */
export const looksLikeJson = (text: string): boolean => /^\s*(?:\{\s*(?:["}]|$)|\[\s*(?:[{\]"]|$))/.test(text);

/** A Foundry pack has a document on each line. A later line replaces or deletes the one with the same id. */
function parsePack(text: string): unknown[] {
  const documents = new Map<unknown, unknown>();
  linesOf(text).forEach((line, n) => {
    if (line.trim()) {
      const document = parseWhole(line, `Line ${n + 1} of this pack`);
      documents.set(at(document, '_id') ?? n, document);
    }
  });
  return [...documents.values()].filter((document) => !at(document, '$$deleted'));
}

/** Where a parser gave up, such as " near line 4". Each engine words it differently, and some do not say. */
export function nearLine(text: string, error: unknown): string {
  const [, line, position] = /(?:at line (\d+)|at position (\d+))\b[^"]*$/.exec(String(error).split('\n')[0]!) ?? [];
  const number = position ? text.slice(0, Number(position)).split('\n').length : line;
  return number && text.trim().includes('\n') ? ` near line ${number}` : '';
}

function parseWhole(text: string, what: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new FileRefusal(`${what} is cut short or damaged${nearLine(text, error)}. Export it again.`);
  }
}

export const parseJson = (text: string): unknown =>
  /^\{.*\}[ \t]*[\r\n]\s*\{/.test(text) ? parsePack(text) : parseWhole(text, 'This JSON');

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

const DEEPEST_WRAPPING = 4;

/** The documents of one kind, whether the JSON is one, a list of them, or an export that wraps them. */
export function documentsIn(json: unknown, isWanted: (part: unknown) => boolean, depth = 0): unknown[] {
  if (typeof json !== 'object' || json === null) return [];
  if (isWanted(json)) return [json];
  return depth === DEEPEST_WRAPPING
    ? []
    : Object.values(json).flatMap((part) => documentsIn(part, isWanted, depth + 1));
}
