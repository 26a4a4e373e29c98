import { STAPLES } from '@/lib/terms/supplies';
import { valueAt } from './changes';
import type { Ruleset } from './schema/ruleset';

/** The kinds of thing that a ruleset lists, which a GM can add to and remove from. */
export type ListedKind = 'role' | 'terrain' | 'pace' | 'supply' | 'affliction' | 'check';

/** The rules of which a ruleset has exactly one. */
type SingleKind =
  | 'about'
  | 'day'
  | 'speed'
  | 'conditions'
  | 'terrains'
  | 'navigation'
  | 'bands'
  | 'lookouts'
  | 'exploring'
  | 'sustenance'
  | 'vessels'
  | 'exhaustion';

/** As much of a ruleset as is changed in one form. A listed one with no id is yet to be added. */
export type Part = { kind: SingleKind; id?: undefined } | { kind: ListedKind; id?: string };

/** Where a document keeps each of its lists. */
export const LISTS: Record<ListedKind | 'period' | 'vessel', string[]> = {
  role: ['roles'],
  terrain: ['terrains'],
  pace: ['speed', 'paces'],
  supply: ['supplies'],
  affliction: ['afflictions'],
  check: ['encounters', 'checks'],
  period: ['day', 'periods'],
  vessel: ['vessels', 'kinds'],
};

export const listOf = (ruleset: Ruleset, kind: keyof typeof LISTS) =>
  (valueAt(ruleset, LISTS[kind]) ?? {}) as Record<string, { name?: string }>;

/** The temporary id of an entry that has not been saved yet. */
export const unnamed = (number: number): string => `unnamed-${number}`;

/** Gives each new entry an id made from its name, so that the ruleset's file reads well. */
export function withIds(ruleset: Ruleset): Ruleset {
  let text = JSON.stringify(ruleset);
  for (const kind of Object.keys(LISTS) as (keyof typeof LISTS)[]) {
    const list = listOf(ruleset, kind);
    const taken = new Set([...Object.keys(list), ...Object.keys(STAPLES), 'constructor']);
    for (const [id, { name = '' }] of Object.entries(list)) {
      if (!/^unnamed-\d+$/.test(id)) continue;
      const words = name
        .normalize('NFKD')
        .toLowerCase()
        .replace(/\p{M}|['’]/gu, '')
        .match(/[a-z][a-z0-9]*/g);
      const stem = words?.join('-').slice(0, 32) ?? kind;
      let fresh = stem;
      for (let number = 2; taken.has(fresh); number++) fresh = `${stem}-${number}`;
      taken.add(fresh);
      text = text.replaceAll(`"${id}"`, `"${fresh}"`);
    }
  }
  return JSON.parse(text);
}
