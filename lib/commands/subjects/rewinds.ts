import * as z from 'zod';
import { whole } from '@/lib/input/fields';
import { command } from '../handler';

/** The number that the GM's view gave for the step, so that nothing else is undone if play has moved on. */
const step = whole(0, 1e9);

/** These have no handlers, because they read earlier entries from the store. `rewind` carries them out. */
export const REWINDS = {
  /** A whole day goes back to the dawn of the day that is under way, or else of the last one resolved. */
  'history.undo': command({ fields: z.strictObject({ whole: z.enum(['step', 'day']), step }), who: 'gm', step: null }),
  'history.redo': command({ fields: z.strictObject({ step }), who: 'gm', step: null }),
};
