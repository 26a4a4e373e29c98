import type { Hex } from '@/lib/hex/hex';
import type { Writing } from './key';

export interface KeyChanges<Entry> {
  added: Entry[];
  changed: [id: string, entry: Entry][];
  same: number;
  /** The ids of the entries that the file does not have. */
  missing: string[];
}

const alike = <Entry extends object>(a: Entry, b: Entry) =>
  (Object.keys(a) as (keyof Entry)[]).every((field) => JSON.stringify(a[field]) === JSON.stringify(b[field]));

/**
 * What importing would do to a key. An entry is the same one if it is in the same hex and has the same name, or else
 * the same text. Nothing looser will do, since a match passes on whether the party has found it.
 */
export function keyChanges<Entry extends Writing & { hex: Hex }>(
  key: Readonly<Record<string, Entry>>,
  incoming: readonly Entry[],
): KeyChanges<Entry> {
  // Of two entries that match equally well, the same one is taken whatever order the key was read in.
  const left = new Map(Object.entries(key).sort(([a], [b]) => (a < b ? -1 : 1)));
  const changes: KeyChanges<Entry> = { added: [...incoming], changed: [], same: 0, missing: [] };
  const marks: ((entry: Entry) => string)[] = [
    ({ name, kind, glyph, found, range, chance, text, players, clues }) =>
      JSON.stringify([name, kind, glyph, found, range, chance, text, players, clues]),
    ({ name, found, text }) => `${name}|${found}|${text}`,
    ({ name, found }) => `${name.toLowerCase()}|${found}`,
    ({ name }) => name.toLowerCase(),
    ({ text }) => text,
  ];
  for (const markOf of marks) {
    const waiting = new Map<string, string[]>();
    for (const [id, old] of left) {
      const mark = `${old.hex}|${markOf(old)}`;
      if (!waiting.has(mark)) waiting.set(mark, []);
      waiting.get(mark)!.push(id);
    }
    changes.added = changes.added.filter((entry) => {
      const id = markOf(entry) && waiting.get(`${entry.hex}|${markOf(entry)}`)?.shift();
      if (!id) return true;
      const old = key[id]!;
      // A file that gives no kind leaves a town a town, with its symbol and its place on the party's map.
      const updated = { ...old, ...entry, ...(old.kind && !entry.kind && { found: old.found }) };
      if (alike(updated, old)) changes.same++;
      else changes.changed.push([id, updated]);
      left.delete(id);
      return false;
    });
  }
  return { ...changes, missing: [...left.keys()] };
}
