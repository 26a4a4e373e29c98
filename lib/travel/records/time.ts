import * as z from 'zod';
import { between, keysOf, whole } from '@/lib/input/fields';
import { stored } from '@/lib/input/stored';
import { CONTACTS, ROUTE_ENDS } from '@/lib/terms/movers';
import { believedHex, trueHex } from './hexes';
import { Prepared } from './prepared';

const { count, flag, words } = stored;
const period = whole(1, 1e9);

/** It falls due at the dawn of `day`, and then `every` so many days. Its `words` are for the GM alone. */
export const Clock = z.object({ name: words, words, day: count, every: period.nullable(), secret: flag });
export type Clock = z.infer<typeof Clock>;

/** Something that travels a map by itself. Where it is follows from the time alone. */
export const Mover = z.object({
  name: words,
  glyph: stored.glyph,
  /** For the GM alone. */
  words,
  /** The hexes that the GM chose, from which `route` was worked out. */
  stops: z.array(trueHex),
  straight: flag,
  route: z.array(trueHex).min(1),
  milesADay: between(0.01, 10_000),
  start: count,
  atEnd: keysOf(ROUTE_ENDS),
  /** From how many hexes away it is seen by day. */
  seenFrom: whole(0, 20),
  /** For how many days its trail can be found. */
  trailDays: whole(0, 100),
  /** With any of these, meeting it is an encounter. */
  creatures: Prepared.shape.creatures.optional(),
  /** Its creatures mean the party no harm. */
  peaceful: flag.optional(),
});
export type Mover = z.infer<typeof Mover>;

/** The last that one party knew of a mover. */
export const Sighting = z.object({
  map: stored.id,
  name: words,
  glyph: stored.glyph,
  how: z.enum(CONTACTS),
  hex: trueHex,
  /** Where the party marked it, which differs while it is adrift. */
  drawn: believedHex,
  /** When the mover was there, and the day on which the party learnt so. */
  moment: stored.figure,
  day: count,
});
export type Sighting = z.infer<typeof Sighting>;
