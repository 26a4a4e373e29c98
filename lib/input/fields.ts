import * as z from 'zod';
import { LAST_HEX } from '@/lib/hex/hex';
import { GLYPH_NAME, LIMITS } from './limits';

// A check that is marked `abort` ends the reading of a long list at its first bad item.

/** PostgreSQL cannot store NUL or half a surrogate pair. */
export const words = (longest: number) =>
  z
    .string()
    .max(longest, `must be at most ${longest} characters`)
    .overwrite((text) => text.toWellFormed().replaceAll('\0', '').trim());

export const label = words(LIMITS.nameLength);
export const name = label.min(1, 'cannot be blank');
export const line = words(LIMITS.lineLength);
export const text = words(LIMITS.textLength);

/** Ids key plain objects, so none may be a name that every object has. */
export const id = z
  .string()
  .regex(/^[\w-]{1,64}$/, { abort: true })
  .refine((value) => !(value in Object.prototype), { abort: true });

export const between = (least: number, most: number, error = `must be a number from ${least} to ${most}`) =>
  z.number({ error }).min(least, { error, abort: true }).max(most, { error, abort: true });

export const whole = (least: number, most: number, error = `must be a whole number from ${least} to ${most}`) =>
  between(least, most, error).int({ error });

export const amount = between(0, 10_000_000);
export const hex = whole(0, LAST_HEX);
export const hexMiles = between(1, 100);
export const glyph = z.string().regex(GLYPH_NAME);
export const nothing = z.strictObject({});

export const keysOf = <Key extends string>(table: Record<Key, unknown>) => z.enum(Object.keys(table) as Key[]);
export const someOf = <Id extends string>(ids: readonly Id[]) =>
  z
    .array(z.enum(ids))
    .max(ids.length)
    .overwrite((chosen) => [...new Set(chosen)]);

export const face = (sides: number) => whole(1, sides, `a d${sides} shows a whole number from 1 to ${sides}`);
