import { z } from 'zod';
import { diceRange } from '@/lib/dice/notation';
import { stored } from '@/lib/input/stored';
import { BAND_IDS } from '@/lib/terms/bands';
import { LAND_IDS } from '@/lib/terms/terrain';

/** A GM's own random table. Its rows may leave gaps or overlap: they are never renumbered. */
export const RollTable = z.object({
  name: stored.words,
  /** Such as "1d100" or "2d6". */
  dice: stored.words.refine((dice) => diceRange(dice) !== null),
  rows: z.array(z.object({ from: stored.figure, to: stored.figure, text: stored.words })).min(1),
});
export type RollTable = z.infer<typeof RollTable>;

/** Where a table is put to use. An empty list of terrains or regions means anywhere. */
export const TableUse = z.object({
  /** Hex features, any encounter, or encounters of one band of the d100. */
  for: z.enum(['features', 'encounters', ...BAND_IDS.filter((band) => band !== 'nothing')]),
  terrains: z.array(z.enum(LAND_IDS)),
  regions: z.array(stored.count),
  /** In place of the built-in entries, or beside them at even odds. */
  mode: z.enum(['instead', 'beside']),
});
export type TableUse = z.infer<typeof TableUse>;
