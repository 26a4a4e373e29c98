import * as z from 'zod';
import { between, glyph, hex, id, whole } from './fields';

/**
 * The parts that stored records are made of. Their bounds are far wider than play ever reaches, and owe nothing to the
 * limits on what may be typed, because a backup that is refused is a campaign lost.
 */
export const stored = {
  flag: z.boolean(),
  id,
  hex,
  glyph,
  words: z.string().max(100_000),
  figure: between(-1e15, 1e15),
  count: whole(0, 1e9),
  hours: between(-1, 100_000),
  /** The key of a record that is kept by number. */
  numeral: z.string().regex(/^(0|[1-9]\d{0,8})$/),
};
