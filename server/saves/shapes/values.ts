import { z } from 'zod';
import { between, whole } from '@/lib/protocol/commands/fields';

// These bounds are far wider than play ever reaches: a backup that is refused is a campaign lost.

export const flag = z.boolean();
export const words = z.string().max(100_000);
export const figure = between(-1e15, 1e15);
export const count = whole(0, 1e9);
export const hours = between(-1, 100_000);
/** The key of a record that is kept by number. */
export const numeral = z.string().regex(/^(0|[1-9]\d{0,8})$/);

/** Compiles only if the schema takes every value of the type and no other, so that neither can change alone. */
export const exactly =
  <Value>() =>
  <Shape extends Value>(schema: z.ZodType<Shape> & ([Value] extends [Shape] ? unknown : never)): z.ZodType<Value> =>
    schema;
