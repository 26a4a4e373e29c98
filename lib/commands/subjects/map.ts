import { current } from 'mutative';
import * as z from 'zod';
import type { Atlas } from '@/lib/atlas/atlas';
import {
  CHUNK_HEXES,
  hexInChunk,
  KNOWLEDGE,
  LAYERS,
  LINKS,
  read,
  slotValue,
  terrainAt,
  type Layer,
} from '@/lib/atlas/chunks';
import { withRiverTurned } from '@/lib/atlas/flow';
import { Backdrop, chunkId, chunkLayers, gridLayout, typedRegion } from '@/lib/atlas/records';
import { afterStroke, MARKS, type Stroke } from '@/lib/atlas/strokes';
import type { Campaign } from '@/lib/campaign/campaign';
import { partiesOn } from '@/lib/campaign/maps';
import { partyName } from '@/lib/campaign/parties';
import { trekOf, withTrek } from '@/lib/campaign/treks';
import type { Hex } from '@/lib/hex/hex';
import { covers, hexesOf, inFrame } from '@/lib/hex/layout';
import { glyph, hex, id, name, whole } from '@/lib/input/fields';
import { LIMITS } from '@/lib/input/limits';
import { refuse } from '@/lib/input/refusals';
import { TERRAIN_IDS, type TerrainId } from '@/lib/terms/terrain';
import { MAP_CLIMATES } from '@/lib/terms/weather';
import { arriveOnMap } from '@/lib/travel/movement/position';
import { driftOf } from '@/lib/travel/navigation/belief';
import { encounterOf } from '@/lib/travel/play';
import { copyOf, type Trek } from '@/lib/travel/trek';
import { command, PREPARATION, refuseDuringEncounter } from '../handler';
import { climateFor, drawMap, eraseMap, moorAfresh, redirectEntrances, unuseRegions } from '../map-records';

const ALL_SIDES = 63;
const HIGHEST: Record<Layer, number> = {
  terrain: TERRAIN_IDS.length,
  road: ALL_SIDES,
  highway: ALL_SIDES,
  river: ALL_SIDES,
  lake: 1,
  giant: 1,
  trail: 2,
  known: KNOWLEDGE.explored,
  mapped: 1,
  region: LIMITS.regions,
  own: 0,
  flow: ALL_SIDES,
  turned: ALL_SIDES,
};

export function redraw(trek: Trek, stroke: Stroke): void {
  trek.chunks = afterStroke(trek.chunks, trek.map.frame, stroke);
}

/** Where one of the ruleset's own terrains is in the map's palette, counted from 1. With none, it is 0. */
function placeInPalette(trek: Trek, terrain: TerrainId, own: string | undefined): number {
  if (own === undefined) return 0;
  if (trek.ruleset.terrains[own]?.like !== terrain)
    refuse('missing', 'This campaign’s rules no longer have that terrain.');
  return trek.map.palette.indexOf(own) + 1;
}

export function checkAtlas({ frame, chunks, start, landmarks }: Atlas): void {
  for (const [id, chunk] of Object.entries(chunks)) {
    for (const layer of LAYERS) {
      for (let slot = 0; chunk[layer] !== undefined && slot < CHUNK_HEXES; slot++) {
        const value = slotValue(chunk[layer], slot);
        if (value < 0 || value > HIGHEST[layer])
          refuse('malformed', `The map’s ${layer} layer holds a value that means nothing.`);
        if (value > 0 && !inFrame(frame, hexInChunk(Number(id), slot)))
          refuse('malformed', 'The map has hexes outside its own edges.');
      }
    }
  }
  if (terrainAt(chunks, start) === null) refuse('malformed', 'The party’s starting hex is not on the map.');
  if (landmarks.some(({ hex }) => !inFrame(frame, hex))) refuse('malformed', 'A place lies outside the map’s edges.');
}

/** Puts a party that is not the one in play at the start of the map that has replaced its own. `draft` is changed in place. */
function beginAgain(draft: Campaign, id: string, start: Hex): void {
  const campaign = current(draft);
  const trek = copyOf(trekOf(campaign, id));
  if (encounterOf(trek)) refuse('not-now', `${partyName(campaign, id)} is in an encounter. End it first, or drop it.`);
  arriveOnMap(trek, start);
  Object.assign(draft, withTrek(campaign, id, trek));
}

export const hexes = z.array(hex).max(LIMITS.mapSide ** 2);
const side = whole(1, LIMITS.mapSide);
const corner = whole(-LIMITS.mapSide, LIMITS.mapSide);
const growth = whole(0, LIMITS.mapSide);
const terrain = z.enum(TERRAIN_IDS);
/** With `own`, it is that one of the ruleset's own terrains, and `terrain` is the one that it is like. */
const paint = { terrain, own: id.optional() };

export const typedAtlas: z.ZodType<Atlas, Atlas> = z.strictObject({
  frame: gridLayout.extend({ left: corner, top: corner, columns: side, rows: side }),
  chunks: z.record(chunkId, chunkLayers),
  regions: z.record(z.string().regex(/^([1-9]\d{0,2}|1000)$/), typedRegion),
  landmarks: z
    .array(
      z.strictObject({ hex, kind: z.enum(['settlement', 'feature']), name, glyph, hidden: z.boolean().optional() }),
    )
    .max(LIMITS.places),
  start: hex,
});

export const MAP = {
  'map.paint': command({
    ...PREPARATION,
    fields: z.strictObject({ hexes, ...paint }),
    step: 'Paint terrain',
    play: ({ trek }, { hexes, terrain, own }) =>
      redraw(trek, { type: 'map.paint', hexes, terrain, palette: placeInPalette(trek, terrain, own) }),
  }),
  /** Paints the hex and every one of its terrain that joins it. */
  'map.fill': command({
    ...PREPARATION,
    fields: z.strictObject({ hex, ...paint }),
    step: 'Fill terrain',
    play: ({ trek }, { hex, terrain, own }) =>
      redraw(trek, { type: 'map.fill', hex, terrain, palette: placeInPalette(trek, terrain, own) }),
  }),
  /** Joins each hex to the next, or with `erase` takes that kind of link out of each. */
  'map.link': command({
    ...PREPARATION,
    fields: z.strictObject({ hexes, link: z.enum(LINKS), erase: z.boolean().optional() }),
    step: 'Draw on the map',
    play: ({ trek }, fields) => redraw(trek, { ...fields, type: 'map.link' }),
  }),
  'river.turn': command({
    ...PREPARATION,
    fields: z.strictObject({ hex }),
    step: 'Turn a river round',
    play({ trek }, { hex }) {
      if (read(trek.chunks, 'river', hex) === 0) refuse('missing', 'There is no river in that hex.');
      trek.chunks = withRiverTurned(trek.chunks, hex);
    },
  }),
  /** Sets one layer. With `known`, 1 only reveals: it never lowers a hex that is travelled or explored. */
  'map.mark': command({
    ...PREPARATION,
    fields: z.strictObject({ hexes, layer: z.enum(MARKS), value: whole(0, LIMITS.regions) }),
    step: 'Mark the map',
    play({ trek }, { hexes, layer, value }) {
      if (value > HIGHEST[layer]) refuse('malformed', `The ${layer} layer runs from 0 to ${HIGHEST[layer]}.`);
      if (layer === 'region' && value > 0 && !trek.regions[value]) refuse('missing', 'There is no such region.');
      // The party always sees the hex that it stands in.
      const hides = layer === 'known' && value === KNOWLEDGE.unknown && !driftOf(trek.party);
      const standing = hides ? trek.party.position.hex : null;
      redraw(trek, { type: 'map.mark', hexes: hexes.filter((hex) => hex !== standing), layer, value });
    },
  }),
  'map.grow': command({
    ...PREPARATION,
    fields: z.strictObject({ left: growth, right: growth, top: growth, bottom: growth, terrain }),
    step: 'Grow the map',
    play({ trek }, { left, right, top, bottom, terrain }) {
      if (left + right + top + bottom === 0) refuse('malformed', 'Give at least one row or column to add.');
      const old = trek.map.frame;
      const frame = {
        ...old,
        left: old.left - left,
        top: old.top - top,
        columns: old.columns + left + right,
        rows: old.rows + top + bottom,
      };
      if (Math.max(frame.columns, frame.rows, -frame.left, -frame.top) > LIMITS.mapSide)
        refuse('too-large', `A map can be at most ${LIMITS.mapSide} × ${LIMITS.mapSide} hexes.`);
      trek.map = { ...trek.map, frame };
      redraw(trek, { type: 'map.paint', hexes: hexesOf(frame).filter((hex) => !inFrame(old, hex)), terrain });
    },
  }),
  /** Puts every party that is on it at the new map's start. The key and pins go with the old map, unless `keepKey` is set. */
  'map.replace': command({
    ...PREPARATION,
    fields: z.strictObject({
      atlas: typedAtlas,
      backdrop: Backdrop.optional(),
      climate: z.enum(MAP_CLIMATES).optional(),
      keepKey: z.boolean().optional(),
    }),
    step: 'Replace the map',
    edit(
      { campaign, trek, partyId, newId },
      { atlas, backdrop = null, climate = climateFor(atlas, trek.map), keepKey },
    ) {
      checkAtlas(atlas);
      refuseDuringEncounter(trek);
      if (keepKey && !covers(atlas.frame, trek.map.frame))
        refuse('not-now', 'The key and pins can stay only if the new map has the same grid, and is no smaller.');
      const old = trek.party.map;
      const id = keepKey ? old : newId();
      const { entrances, ...kept } = trek.map;
      const map = {
        ...kept,
        frame: atlas.frame,
        backdrop,
        climate,
        start: atlas.start,
      };
      if (keepKey) {
        delete campaign.surveys[old];
        unuseRegions(campaign, old, () => true);
      } else {
        eraseMap(campaign, old);
        redirectEntrances(campaign, old, () => ({ map: id, hex: atlas.start }));
        moorAfresh(campaign, old, { map: id, hex: atlas.start });
        if (campaign.openMap === old) campaign.openMap = id;
      }
      drawMap(campaign, id, keepKey && entrances ? { ...map, entrances } : map, atlas);
      const moving = partiesOn(campaign, old);
      for (const party of moving) campaign.parties[party]!.map = id;
      for (const party of moving) if (party !== partyId) beginAgain(campaign, party, atlas.start);
    },
    play({ campaign, trek, partyId }, { atlas }) {
      if (campaign.parties[partyId]!.map === trek.party.map) arriveOnMap(trek, atlas.start);
    },
  }),
  'map.backdrop': command({
    ...PREPARATION,
    fields: z.strictObject({ backdrop: Backdrop.nullable() }),
    step: 'Change the map image',
    play: ({ trek }, { backdrop }) => (trek.map = { ...trek.map, backdrop }),
  }),
};
