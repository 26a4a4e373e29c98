import type { Edition } from '@/lib/terms/characters';
import type { RowMood } from '@/lib/terms/moods';
import { BESTIARY, creatureFinder } from '../bestiary/figures';
import { pluralOf } from '../bestiary/names';
import type { RowCreature } from '../parts';
import { moodOfRow } from './mood';
import { recogniser, type Known } from './recognise';

interface Row {
  text: string;
  creatures?: RowCreature[] | undefined;
  mood?: RowMood | undefined;
}

/** All that a screen needs in order to show how a row will be played. `extra` are a GM's own creatures. */
export function rowReader(edition: Edition, extra: readonly Known[] = []) {
  const find = creatureFinder(edition, extra);
  const recognise = recogniser(edition, extra);
  const readings = new WeakMap<Row, { creatures: RowCreature[]; mood: RowMood | null }>();

  return {
    names: [...new Set([...extra, ...BESTIARY[edition]].map(({ name }) => name))],
    knows: (name: string) => find(name) !== undefined,

    /** With the GM's corrections. */
    read(row: Row) {
      if (!readings.has(row)) {
        const creatures = row.creatures ?? recognise(row.text);
        const known = creatures.flatMap(({ name }) => find(name) ?? []);
        readings.set(row, { creatures, mood: row.mood ?? moodOfRow(row.text, known) });
      }
      return readings.get(row)!;
    },

    /** Such as "1d6+2 zombies, 1 wight". */
    words: (creatures: readonly RowCreature[]) =>
      creatures
        .map(({ name, count, or }, n) => {
          const known = find(name)?.name ?? name;
          return `${n === 0 ? '' : or ? ', or ' : ', '}${count} ${count === 1 ? known : pluralOf(known)}`;
        })
        .join(''),
  };
}

export type RowReader = ReturnType<typeof rowReader>;
