import * as z from 'zod';
import { amount, id, name, whole } from '@/lib/input/fields';
import { LIMITS } from '@/lib/input/limits';
import { GAITS } from '@/lib/terms/animals';
import { SILVER_A_GOLD } from '@/lib/terms/supplies';
import { clipped } from '@/lib/text/clipped';
import { animalNamed } from '@/lib/travel/named';
import type { Animal } from '@/lib/travel/records/animal';
import { command, limit } from '../handler';
import { pay } from './stores';

const animal: z.ZodType<Animal, Animal> = z.strictObject({
  name,
  gait: z.enum(GAITS),
  speed: whole(5, 1000),
  capacity: amount,
  load: amount,
  feed: amount,
  water: amount,
  away: z.boolean(),
});

export const ANIMALS = {
  /** `price` is in gold for each, out of the purse; 0 for a gift. */
  'animal.add': command({
    fields: z.strictObject({ animal, price: amount, count: whole(1, 20).optional() }),
    who: 'gm',
    step: 'Add an animal',
    play({ trek, newId }, { animal, price, count = 1 }) {
      limit(Object.keys(trek.animals).length + count, LIMITS.animals, 'animals');
      pay(trek, price * SILVER_A_GOLD * count);
      for (let added = 0; added < count; added++) {
        const names = Object.values(trek.animals).map(({ name }) => name);
        let name = animal.name;
        for (let number = 2; names.includes(name); number++)
          name = `${clipped(animal.name, LIMITS.nameLength - 3)} ${number}`;
        trek.animals[newId()] = { ...animal, name };
      }
    },
  }),
  'animal.edit': command({
    fields: z.strictObject({ id, animal }),
    who: 'gm',
    step: 'Edit an animal',
    play: ({ trek }, { id, animal }) => Object.assign(animalNamed(trek, id), animal),
  }),
  'animal.remove': command({
    fields: z.strictObject({ id }),
    who: 'gm',
    step: 'Lose an animal',
    play({ trek }, { id }) {
      animalNamed(trek, id);
      delete trek.animals[id];
      for (const traveller of Object.values(trek.travellers)) if (traveller.mount === id) traveller.mount = null;
    },
  }),
};
