import type { Atlas } from '@/lib/atlas/atlas';
import {
  CHUNK_HEXES,
  hexInChunk,
  KNOWLEDGE,
  LAYERS,
  read,
  setLink,
  slotValue,
  terrainAt,
  terrainCode,
  write,
  type Chunks,
  type Layer,
} from '@/lib/atlas/chunks';
import { generateAtlas } from '@/lib/atlas/generate/generate';
import type { Campaign } from '@/lib/campaign/records';
import { line, neighbours, type Hex } from '@/lib/hex/hex';
import { hexesOf, inFrame } from '@/lib/hex/layout';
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
export function redraw(campaign: Campaign, draw: (chunks: Chunks) => void): void {
  const chunks = { ...settled(campaign.chunks) };
  draw(chunks);
  campaign.chunks = chunks;
}

function onMap(campaign: Campaign, hexes: readonly Hex[]): Hex[] {
  const frame = settled(campaign.map.frame);
  return hexes.filter((hex) => inFrame(frame, hex));
}

function replaceMap(campaign: Campaign, atlas: Atlas): void {
  refuseDuringEncounter(campaign);
  layOutAtlas(campaign, atlas);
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
  'map.paint': {
    ...editing,
    step: 'Paint terrain',
    run({ campaign }, { hexes, terrain }) {
      redraw(campaign, (chunks) =>
        onMap(campaign, hexes).forEach((hex) => write(chunks, 'terrain', hex, terrainCode(terrain))),
      );
    },
  },
  'map.fill': {
    ...editing,
    step: 'Fill terrain',
    run({ campaign }, { hex, terrain }) {
      const frame = settled(campaign.map.frame);
      redraw(campaign, (chunks) => {
        const old = read(chunks, 'terrain', hex);
        const edge = old === terrainCode(terrain) ? [] : [hex];
        for (let next = edge.pop(); next !== undefined; next = edge.pop()) {
          if (!inFrame(frame, next) || read(chunks, 'terrain', next) !== old) continue;
          write(chunks, 'terrain', next, terrainCode(terrain));
          edge.push(...neighbours(next));
        }
      });
    },
  },
  'map.link': {
    ...editing,
    step: 'Draw on the map',
    run({ campaign }, { hexes, link, erase }) {
      const points = onMap(campaign, hexes);
      const frame = settled(campaign.map.frame);
      redraw(campaign, (chunks) => {
        if (erase)
          return points.forEach((hex) => neighbours(hex).forEach((near) => setLink(chunks, link, hex, near, false)));
        const path = points
          .flatMap((hex, place) => line(points[place - 1] ?? hex, hex))
          .filter((hex) => inFrame(frame, hex));
        path.slice(1).forEach((hex, place) => {
          setLink(chunks, link, path[place]!, hex, true);
          if (link !== 'river') setLink(chunks, link === 'road' ? 'highway' : 'road', path[place]!, hex, false);
        });
      });
    },
  },
  'map.mark': {
    ...editing,
    step: 'Mark the map',
    run({ campaign }, { hexes, layer, value }) {
      if (value > HIGHEST[layer]) refuse('malformed', `The ${layer} layer runs from 0 to ${HIGHEST[layer]}.`);
      if (layer === 'region' && value > 0 && !campaign.regions[value]) refuse('missing', 'There is no such region.');
      const standing = campaign.party.drift ? null : campaign.party.position.hex;
      redraw(campaign, (chunks) => {
        for (const hex of onMap(campaign, hexes)) {
          if (terrainAt(chunks, hex) === null) continue;
          const keeps =
            layer === 'known' && (value === KNOWLEDGE.seen || (value === KNOWLEDGE.unknown && hex === standing));
          write(chunks, layer, hex, keeps ? Math.max(value, read(chunks, layer, hex)) : value);
          // The party cannot have mapped what it has never seen.
          if (layer === 'mapped' && value > 0)
            write(chunks, 'known', hex, Math.max(KNOWLEDGE.seen, read(chunks, 'known', hex)));
        }
      });
    },
  },
  'map.grow': {
    ...editing,
    step: 'Grow the map',
    run({ campaign }, { left, right, top, bottom, terrain }) {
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
      redraw(campaign, (chunks) => {
        for (const hex of hexesOf(frame)) if (!inFrame(old, hex)) write(chunks, 'terrain', hex, terrainCode(terrain));
      });
    },
  },
  'map.generate': {
    ...editing,
    step: 'Generate a new map',
    run({ campaign }, order) {
      replaceMap(campaign, generateAtlas(order));
      campaign.settings.climate = order.climate;
    },
  },
  'map.replace': {
    ...editing,
    step: 'Replace the map',
    run({ campaign }, { atlas }) {
      checkAtlas(atlas);
      replaceMap(campaign, atlas);
    },
  },
  'map.backdrop': {
    ...editing,
    step: 'Change the map image',
    run: ({ campaign }, { backdrop }) => (campaign.map.backdrop = backdrop),
  },
};
