import type * as z from 'zod';
import type { Hex } from '@/lib/hex/hex';
import { stored } from '@/lib/input/stored';

// A party that has drifted is in one hex, and believes that it is in another. The two kinds cannot be given for each
// other, and `toTrue` and `toBelieved` are the only way across. A plain hex, such as one that the GM picked, is either.

export type TrueHex = Hex & { readonly seenBy?: 'the GM' };
export type BelievedHex = Hex & { readonly seenBy?: 'the party' };

export const trueHex: z.ZodType<TrueHex> = stored.hex;
export const believedHex: z.ZodType<BelievedHex> = stored.hex;
