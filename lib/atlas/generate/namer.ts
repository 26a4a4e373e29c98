import type { Random } from '@/lib/dice/random';

/** Any word may fill the `*` of any form. Words are separated by spaces. */
export interface NameStock {
  words: string;
  forms: readonly string[];
}

export type Namer = (stock: NameStock) => string;

/** Only the largest maps use up a stock and need these. */
const QUALIFIERS = ['', 'Great ', 'Little ', 'Far ', 'Upper ', 'Nether ', 'Outer '];

/** Hands out names that never repeat, and uses every word and form of a stock before it comes back to one. */
export function createNamer(random: Random): Namer {
  const given = new Set<string>();
  const uses = new Map<string, number>();
  const freshestFirst = (parts: readonly string[]) =>
    parts
      .map((part) => ({ part, wear: (uses.get(part) ?? 0) + random() }))
      .sort((a, b) => a.wear - b.wear)
      .map(({ part }) => part);

  return (stock) => {
    const forms = freshestFirst(stock.forms);
    const words = freshestFirst(stock.words.split(' '));
    for (const qualifier of QUALIFIERS) {
      for (const word of words) {
        for (const form of forms) {
          const name = form.replace('*', word).replace(/^(The )?/, `$1${qualifier}`);
          // "Hushholt" and "Gulllow" read as slips.
          if (given.has(name) || /(\w{4}).*\1|(\w)\2\2|hh|ww/i.test(name)) continue;
          given.add(name);
          for (const part of [word, form]) uses.set(part, (uses.get(part) ?? 0) + 1);
          return name;
        }
      }
    }
    throw new Error(`No name is left of the form ${forms[0]}`);
  };
}
