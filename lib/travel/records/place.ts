import { z } from 'zod';
import { stored } from '@/lib/input/stored';
import { PLACE_KINDS } from '@/lib/terms/places';
import { Meeting } from './meeting';

export const Place = z.object({
  hex: stored.hex,
  kind: z.enum(PLACE_KINDS),
  name: stored.words,
  glyph: stored.glyph,
  /** What the party can read once the place is on its map. */
  text: stored.words,
  /** For the GM alone. */
  secret: stored.words,
  clues: z.array(stored.words),
  /** Not on the party's map until it is found, even if its hex is. */
  hidden: stored.flag,
  /** The built-in entry or lair that it was rolled as, ready for the GM's card. */
  meeting: Meeting.nullable(),
});
export type Place = z.infer<typeof Place>;

/** The part of a place that is written, and read on its hex's card. */
export type WrittenPlace = Omit<Place, 'meeting'>;

/** A place that is only a mark on the map. */
export const barePlace = (given: Pick<Place, 'hex' | 'kind'> & Partial<Place>): Place => ({
  name: '',
  glyph: 'stone-block',
  text: '',
  secret: '',
  clues: [],
  hidden: false,
  meeting: null,
  ...given,
});
