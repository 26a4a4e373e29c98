import type { Atlas } from '@/lib/atlas/atlas';
import { CHUNK_HEXES, hexInChunk, KNOWLEDGE, LAYERS, slotValue, terrainAt, type Layer } from '@/lib/atlas/chunks';
import { afterStroke, type Stroke } from '@/lib/atlas/strokes';
import type { Campaign } from '@/lib/campaign/records';
import { covers, hexesOf, inFrame } from '@/lib/hex/layout';
import type { WORLD_COMMANDS } from '@/lib/protocol/commands/world';
import { refuse } from '@/lib/protocol/refusals';
import { LIMITS } from '@/lib/terms/limits';
import { layOutAtlas } from '../new-map';
import { settled } from '../play';
import { refuseDuringEncounter } from '../resolve';
import { TERRAIN_IDS } from '../tables/terrain';
import type { Handlers } from './handler';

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
};

/** A stroke can touch every hex, so it is made on plain chunks and not through the draft. */
export function redraw(campaign: Campaign, stroke: Stroke): void {
  campaign.chunks = afterStroke(settled(campaign.chunks), settled(campaign.map.frame), stroke);
}

function checkAtlas({ frame, chunks, start, landmarks }: Atlas): void {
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

const editing = { who: 'gm', preparation: true } as const;

export const MAP: Handlers<Pick<typeof WORLD_COMMANDS, Extract<keyof typeof WORLD_COMMANDS, `map.${string}`>>> = {
  'map.paint': { ...editing, step: 'Paint terrain', run: ({ campaign }, stroke) => redraw(campaign, stroke) },
  'map.fill': { ...editing, step: 'Fill terrain', run: ({ campaign }, stroke) => redraw(campaign, stroke) },
  'map.link': { ...editing, step: 'Draw on the map', run: ({ campaign }, stroke) => redraw(campaign, stroke) },
  'map.mark': {
    ...editing,
    step: 'Mark the map',
    run({ campaign }, stroke) {
      const { hexes, layer, value } = stroke;
      if (value > HIGHEST[layer]) refuse('malformed', `The ${layer} layer runs from 0 to ${HIGHEST[layer]}.`);
      if (layer === 'region' && value > 0 && !campaign.regions[value]) refuse('missing', 'There is no such region.');
      // The party always sees the hex that it stands in.
      const hides = layer === 'known' && value === KNOWLEDGE.unknown && !campaign.party.drift;
      const standing = hides ? campaign.party.position.hex : null;
      redraw(campaign, { ...stroke, hexes: hexes.filter((hex) => hex !== standing) });
    },
  },
  'map.grow': {
    ...editing,
    step: 'Grow the map',
    run({ campaign }, { left, right, top, bottom, terrain }) {
      if (left + right + top + bottom === 0) refuse('malformed', 'Give at least one row or column to add.');
      const old = settled(campaign.map.frame);
      const frame = {
        ...old,
        left: old.left - left,
        top: old.top - top,
        columns: old.columns + left + right,
        rows: old.rows + top + bottom,
      };
      if (Math.max(frame.columns, frame.rows, -frame.left, -frame.top) > LIMITS.mapSide) {
        refuse('too-large', `A map can be at most ${LIMITS.mapSide} × ${LIMITS.mapSide} hexes.`);
      }
      campaign.map.frame = frame;
      redraw(campaign, { type: 'map.paint', hexes: hexesOf(frame).filter((hex) => !inFrame(old, hex)), terrain });
    },
  },
  'map.replace': {
    ...editing,
    step: 'Replace the map',
    run({ campaign, newId }, { atlas, backdrop = null, climate, keepNotes }) {
      checkAtlas(atlas);
      refuseDuringEncounter(campaign);
      if (keepNotes && !covers(atlas.frame, campaign.map.frame))
        refuse('not-now', 'Notes and pins can stay only if the new map has the same grid, and is no smaller.');
      layOutAtlas(campaign, atlas);
      campaign.map.backdrop = backdrop;
      if (!keepNotes) campaign.map.id = newId();
      if (climate) campaign.settings.climate = climate;
    },
  },
  'map.backdrop': {
    ...editing,
    step: 'Change the map image',
    run: ({ campaign }, { backdrop }) => (campaign.map.backdrop = backdrop),
  },
};
