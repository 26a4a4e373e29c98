import * as z from 'zod';
import { LAST_HEX } from '@/lib/hex/hex';
import { between, hex, name, whole } from '@/lib/input/fields';
import { LIMITS } from '@/lib/input/limits';
import { stored } from '@/lib/input/stored';
import { MAP_CLIMATES } from '@/lib/terms/weather';
import { CHUNK_HEXES, chunkOf, LAYERS } from './chunks';

const corner = whole(-512, 511);
/** Whatever walks a whole map relies on this limit, so it holds for a stored map too. */
const side = whole(1, LIMITS.mapSide);

/** A named stretch of country. One with no hexes painted as its own is just a label. */
export const Region = z.object({
  name: stored.words,
  /** Where its name is written. Players see the name once they know this hex. */
  hex: stored.hex,
  /** Degrees clockwise. */
  angle: stored.figure,
});
export type Region = z.infer<typeof Region>;

/** The GM's own map image, laid under the grid. */
export const Backdrop = z.object({
  image: stored.id,
  width: whole(1, 100_000),
  height: whole(1, 100_000),
  /** The pixel under the centre of hex 0, 0, and the pixels across and down for each hex radius. */
  x: between(-1e7, 1e7),
  y: between(-1e7, 1e7),
  scaleX: between(1, 20_000),
  scaleY: between(1, 20_000),
});
export type Backdrop = z.infer<typeof Backdrop>;

export const chunkId = stored.numeral.refine((number) => Number(number) <= chunkOf(LAST_HEX));
export const chunkLayers = z.partialRecord(z.enum(LAYERS), z.string().length(CHUNK_HEXES));
export const gridLayout = z.strictObject({ orientation: z.enum(['pointy', 'flat']), offset: z.enum(['odd', 'even']) });

/** A hex of one of the campaign's maps. */
export const Spot = z.object({ map: stored.id, hex: stored.hex });
export type Spot = z.infer<typeof Spot>;

/** A cave mouth, a port or a gate, which leads to a hex of another map. */
export const Entrance = z.object({
  name: stored.words,
  /** Off the party's map until the party has taken it. */
  hidden: stored.flag,
  to: Spot,
  /** A party has been through it, in either direction, so players know where it leads. */
  taken: stored.flag.optional(),
});
export type Entrance = z.infer<typeof Entrance>;

/** What holds for the whole of one map. Its hexes, regions and places are records of their own, keyed under it. */
export const HexMap = z.object({
  /** A campaign's first map has none until the GM gives it one. */
  name: stored.words.optional(),
  frame: gridLayout.extend({ left: corner, top: corner, columns: side, rows: side }),
  backdrop: Backdrop.nullable(),
  /** How far it is across a hex. */
  hexMiles: between(0.01, 10_000),
  climate: z.enum(MAP_CLIMATES),
  /** The ids of all the own terrains that the ruleset has had. The `own` layer holds 1 + a place in this list. */
  palette: z.array(stored.id),
  /** The number of its first column and row, and whether players see numbers. Without it they start at 1, for the GM alone. */
  numbers: z.object({ first: z.literal([0, 1]), shared: stored.flag }).optional(),
  /** By hex. */
  entrances: z.record(stored.numeral, Entrance).optional(),
  /** A party has been on it and left, so players may look at what they know of it. */
  visited: stored.flag.optional(),
  /** Where a party starts on a map that was added or replaced. It is offered as the way in. */
  start: stored.hex.optional(),
});
export type HexMap = z.infer<typeof HexMap>;

/** A region as the GM may type it. */
export const typedRegion = z.strictObject({ name, hex, angle: between(-90, 90) });
