import { z } from 'zod';
import type { Atlas } from '@/lib/atlas/atlas';
import { CHUNK_HEXES, chunkOf, LAYERS, LINKS } from '@/lib/atlas/chunks';
import { diceRange } from '@/lib/dice/notation';
import { LAST_HEX } from '@/lib/hex/hex';
import { BAND_IDS } from '@/lib/rules/tables/bands';
import { LAND_IDS, TERRAIN_IDS } from '@/lib/rules/tables/terrain';
import { CLIMATES } from '@/lib/rules/tables/weather';
import { LIMITS } from '@/lib/terms/limits';
import { PLACE_KINDS } from '@/lib/terms/places';
import { glyph, hex, id, label, line, name, someOf, text, whole } from './fields';

const hexes = z.array(hex).max(LIMITS.mapSide ** 2);
const side = whole(1, LIMITS.mapSide);
const terrain = z.enum(TERRAIN_IDS);
const regionNumber = whole(1, LIMITS.regions);
const layout = z.strictObject({ orientation: z.enum(['pointy', 'flat']), offset: z.enum(['odd', 'even']) });
const corner = whole(-LIMITS.mapSide, LIMITS.mapSide);

const region = z.strictObject({ name, hex, angle: z.number().min(-90).max(90) });
export const frame = layout.extend({ left: corner, top: corner, columns: side, rows: side });
export const chunkId = z
  .string()
  .regex(/^(0|[1-9]\d*)$/)
  .refine((id) => Number(id) <= chunkOf(LAST_HEX));
export const chunk = z.partialRecord(z.enum(LAYERS), z.string().length(CHUNK_HEXES));

const atlas: z.ZodType<Atlas, Atlas> = z.strictObject({
  frame,
  chunks: z.record(chunkId, chunk),
  regions: z.record(z.string().regex(/^([1-9]\d{0,2}|1000)$/), region),
  landmarks: z
    .array(
      z.strictObject({ hex, kind: z.enum(['settlement', 'feature']), name, glyph, hidden: z.boolean().optional() }),
    )
    .max(LIMITS.places),
  start: hex,
});

/** What the generator is asked for. */
export const mapOrder = z.strictObject({
  seed: label,
  columns: side.min(LIMITS.shortestGeneratedSide),
  rows: side.min(LIMITS.shortestGeneratedSide),
  climate: z.enum(CLIMATES),
  layout,
});

export const place = z.strictObject({
  hex,
  kind: z.enum(PLACE_KINDS),
  name,
  glyph,
  text,
  secret: text,
  clues: z.array(line).max(10),
  hidden: z.boolean(),
});

const pixels = z.number().min(-1e7).max(1e7);
const scale = z.number().min(1).max(20_000);
export const backdrop = z.strictObject({
  image: id,
  width: whole(1, 100_000),
  height: whole(1, 100_000),
  x: pixels,
  y: pixels,
  scaleX: scale,
  scaleY: scale,
});

const rowNumber = whole(-1_000_000, 1_000_000);
export const rollTable = z.strictObject({
  name: line.min(1, 'cannot be blank'),
  dice: label.refine((dice) => diceRange(dice) !== null, 'must be dice, such as 1d100 or 2d6'),
  rows: z
    .array(
      z
        .strictObject({ from: rowNumber, to: rowNumber, text })
        .refine(({ from, to }) => from <= to, 'a range must run from low to high'),
    )
    .min(1)
    .max(LIMITS.tableRows),
});

export const tableUse = z.strictObject({
  for: z.enum(['features', 'encounters', ...BAND_IDS.filter((band) => band !== 'nothing')]),
  terrains: someOf(LAND_IDS),
  regions: z.array(regionNumber).max(LIMITS.regions),
  mode: z.enum(['instead', 'beside']),
});

const growth = whole(0, LIMITS.mapSide);

export const WORLD_COMMANDS = {
  'map.paint': z.strictObject({ hexes, terrain }),
  /** Paints the hex and every one of its terrain that joins it. */
  'map.fill': z.strictObject({ hex, terrain }),
  /** Joins each hex to the next, or with `erase` takes that kind of link out of each. */
  'map.link': z.strictObject({ hexes, link: z.enum(LINKS), erase: z.boolean().optional() }),
  /** Sets one layer. With `known`, 1 only reveals: it never lowers a hex that is travelled or explored. */
  'map.mark': z.strictObject({
    hexes,
    layer: z.enum(['lake', 'giant', 'trail', 'known', 'mapped', 'region']),
    value: whole(0, LIMITS.regions),
  }),
  'map.grow': z.strictObject({ left: growth, right: growth, top: growth, bottom: growth, terrain }),
  /** Puts the party at the new map's start. Notes and pins go with the old map, unless `keepNotes` is set. */
  'map.replace': z.strictObject({
    atlas,
    backdrop: backdrop.optional(),
    climate: z.enum(CLIMATES).optional(),
    keepNotes: z.boolean().optional(),
  }),
  'map.backdrop': z.strictObject({ backdrop: backdrop.nullable() }),
  /** With no number, adds a region under the lowest free one. */
  'region.set': z.strictObject({ number: regionNumber.optional(), region }),
  'region.remove': z.strictObject({ number: regionNumber }),
  'place.set': z.strictObject({ place }),
  'place.remove': z.strictObject({ hex, kind: z.enum(PLACE_KINDS) }),
  'tables.add': z.strictObject({ tables: z.array(rollTable).min(1).max(LIMITS.tables) }),
  'table.edit': z.strictObject({ id, table: rollTable.optional(), use: tableUse.nullable().optional() }),
  'table.remove': z.strictObject({ id }),
};
