import * as z from 'zod';
import { stored } from '@/lib/input/stored';
import { VesselRule } from '@/lib/ruleset/schema/vessels';
import { believedHex, trueHex } from './hexes';

const Mooring = z.object({
  map: stored.id,
  hex: trueHex,
  /** Where the party's map shows it. */
  believed: believedHex,
  /** The party is still in this hex and has chosen to stay ashore, so setting off along a river does not board it. */
  justLeft: stored.flag,
});
export type Mooring = z.infer<typeof Mooring>;

/** A boat or a ship, or several alike that travel together. */
export const Vessel = z.object({
  id: stored.id,
  name: stored.words,
  count: stored.count,
  /** The id of its kind in the ruleset. If the ruleset loses that kind, it keeps the figures that it was bought with. */
  kind: stored.id,
  asBought: VesselRule,
  /** Null for the one vessel that goes with the party. */
  mooring: Mooring.nullable(),
});
export type Vessel = z.infer<typeof Vessel>;
