import type { CommandOf } from '@/lib/commands/all';
import type { GmView } from './gm-view';

// An undo or a redo names the step that the GM was shown, so that it can never take back a different one.

export const undoing = (history: GmView['history'], whole: 'step' | 'day'): CommandOf<'history.undo'> => ({
  type: 'history.undo',
  whole,
  step: (whole === 'day' ? history.day : history.undo)?.step ?? 0,
});

export const redoing = (history: GmView['history']): CommandOf<'history.redo'> => ({
  type: 'history.redo',
  step: history.redo?.step ?? 0,
});
