import { blankAtlas } from '@/lib/atlas/strokes';
import { hexOf } from '@/lib/hex/layout';

export const FRAME = { orientation: 'pointy', offset: 'odd', left: 0, top: 0, columns: 40, rows: 40 };
export const at = (column, row) => hexOf(FRAME, column, row);

/** Empty plains, with whatever is given on top. */
export const sceneWith = (parts = {}) => ({
  frame: FRAME,
  chunks: blankAtlas(FRAME, 'plains').chunks,
  fog: 'veil',
  labels: [],
  markers: [],
  party: null,
  ...parts,
});
