import * as z from 'zod';
import { RowCreature } from '@/lib/content/parts';
import { diceRange } from '@/lib/dice/notation';
import { keysOf } from '@/lib/input/fields';
import { stored } from '@/lib/input/stored';
import { BAND_IDS } from '@/lib/terms/bands';
import { ROW_MOODS } from '@/lib/terms/moods';
import { TERRAIN_IDS } from '@/lib/terms/terrain';

/** `creatures` and `mood` are the GM's corrections. Without them, both are read from the text when it is rolled. */
export const TableRow = z.object({
  from: stored.figure,
  to: stored.figure,
  text: stored.words,
  creatures: z.array(RowCreature).optional(),
  mood: keysOf(ROW_MOODS).optional(),
});
export type TableRow = z.infer<typeof TableRow>;

/** A GM's own random table. Its rows may leave gaps or overlap: they are never renumbered. */
export const RollTable = z.object({
  name: stored.words,
  /** Such as "1d100" or "2d6". */
  dice: stored.words.refine((dice) => diceRange(dice) !== null),
  rows: z.array(TableRow).min(1),
});
export type RollTable = z.infer<typeof RollTable>;

/** Where a table is put to use. An empty list of terrains or regions means anywhere. */
export const TableUse = z.object({
  /** Hex features, any encounter that the d100 brings, those of one of its bands, or every check with no d100. */
  for: z.enum(['features', 'encounters', 'direct', ...BAND_IDS.filter((band) => band !== 'nothing')]),
  terrains: z.array(z.enum(TERRAIN_IDS)),
  regions: z.array(stored.count),
  /** The id of the map whose regions those are. Without it, they are the first map's. */
  map: stored.id.optional(),
  /** Only on one of these. */
  along: z.array(z.enum(['road', 'river'])).optional(),
  when: z.enum(['day', 'night']).optional(),
  /** In place of the built-in entries, or beside them at even odds. */
  mode: z.enum(['instead', 'beside']),
});
export type TableUse = z.infer<typeof TableUse>;
