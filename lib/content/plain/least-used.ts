import type { Dice } from '@/lib/dice/dice';

/** Starts the id of every plain entry. The rest is a path, with a step for each choice that made the entry. */
export const PLAIN = 'plain/';

/**
 * Makes a plain entry's choices in turn. Each falls on a key that has least often followed the choices so far, so that
 * the whole path repeats a recent one only when all of its fellows have been used.
 */
export function chooser(recent: readonly string[], dice: Dice) {
  let path = PLAIN;
  return {
    choose<Item>(items: readonly Item[], keyOf: (item: Item) => string | number): Item {
      const earlier = recent.filter((id) => id.startsWith(path));
      const uses = items.map((item) => earlier.filter((id) => id.startsWith(`${path}${keyOf(item)}/`)).length);
      const fewest = Math.min(...uses);
      const least = items.filter((_, place) => uses[place] === fewest);
      const item = least[dice(least.length, `plain|${path.split('/').length}`) - 1]!;
      path += `${keyOf(item)}/`;
      return item;
    },
    id: () => path,
  };
}
