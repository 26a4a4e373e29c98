import * as z from 'zod';
import { stored } from '@/lib/input/stored';
import { WAYS } from '@/lib/terms/terrain';
import { CONDITION_IDS } from '@/lib/terms/weather';

/** What a figure in the party's speed comes from. A terrain, a role and an affliction are given by name. */
const Cause = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('ground'), terrain: stored.words, way: z.enum(WAYS), favoured: stored.flag }),
  z.object({ kind: z.literal('condition'), condition: z.enum(CONDITION_IDS) }),
  z.object({ kind: z.enum(['pace', 'role', 'vessel', 'carrying', 'affliction']), name: stored.words }),
  z.object({ kind: z.literal('highest-pace'), name: stored.words, terrain: stored.words }),
  z.object({ kind: z.enum(['exhaustion', 'upstream', 'gm']) }),
]);
export type RateCause = z.infer<typeof Cause>;

/** The party's speed with its working. */
export const Rate = z.object({
  /** Miles an hour before any factor, and where that comes from if it is not the pace that was ordered. */
  base: stored.figure,
  from: Cause.nullable(),
  factors: z.array(z.object({ cause: Cause, value: stored.figure })),
  /** Miles an hour that a river adds, after the factors. */
  current: stored.figure.optional(),
  milesAnHour: stored.figure,
  /** Who holds the party to it: one by name, or all of the walkers alike. */
  slowest: z.union([z.object({ name: stored.words }), z.literal('walkers')]).nullable(),
});
export type Rate = z.infer<typeof Rate>;
