import type { BandId } from '@/lib/rules/tables/bands';
import type { LandId } from '@/lib/rules/tables/terrain';

/** A GM's own random table. Its rows may leave gaps or overlap: they are never renumbered. */
export interface RollTable {
  name: string;
  /** Such as "1d100" or "2d6". */
  dice: string;
  rows: { from: number; to: number; text: string }[];
}

/** Where a table is put to use. An empty list of terrains or regions means anywhere. */
export interface TableUse {
  /** Hex features, any encounter, or encounters of one band of the d100. */
  for: 'features' | 'encounters' | Exclude<BandId, 'nothing'>;
  terrains: LandId[];
  regions: number[];
  /** In place of the built-in entries, or beside them at even odds. */
  mode: 'instead' | 'beside';
}
