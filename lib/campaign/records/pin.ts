import * as z from 'zod';
import { stored } from '@/lib/input/stored';

/** A player's note, or the GM's rumour. Everyone sees it, even on an unknown hex. */
export const Pin = z.object({
  hex: stored.hex,
  text: stored.words,
  /** Whose it is. Null for a rumour, and for a note whose writer is not known. */
  traveller: stored.id.nullable(),
  /** The name that its writer then had, shown once they have left the party. Null for a rumour. */
  by: stored.words.nullable(),
});
export type Pin = z.infer<typeof Pin>;
