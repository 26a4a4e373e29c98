import { chunkOf, read, slotOf, slotValue, type Chunks } from '@/lib/atlas/chunks';
import { sideTowards, type Hex } from '@/lib/hex/hex';
import type { TerrainRule } from '@/lib/ruleset/schema/movement';
import { TERRAIN_IDS, type TerrainId, type Way } from '@/lib/terms/terrain';
import type { Trek } from '../trek';

export const WATERWAYS = ['open', 'lake', 'downstream', 'upstream'] as const;
export type Waterway = (typeof WATERWAYS)[number];

/** A hex as it is met from one side. */
export interface Ground {
  terrain: TerrainId;
  /** If one of the ruleset's own terrains is painted here, 1 + its place in the map's palette. Otherwise 0. */
  own: number;
  way: Way;
  giant: boolean;
  /** It holds a river, and was entered off the road. */
  fording: boolean;
  /** An animal that is a boat can be used. */
  afloat: boolean;
  /** The water by which a vessel can come this way. */
  water: Waterway | null;
}

const ROAD_TRAIL = 2;

/** What a hex that the party has never seen is taken to be. */
export const GUESSED_TERRAIN: TerrainId = 'hills';

/** With no `from`, it is the open country of the hex, as exploring finds it. */
export function groundAt(chunks: Chunks, from: Hex | null, hex: Hex, guess = GUESSED_TERRAIN): Ground {
  // A search for a route asks this at every step, so the hex's chunk is looked up only once.
  const chunk = chunks[chunkOf(hex)];
  const slot = slotOf(hex);
  const terrain = TERRAIN_IDS[slotValue(chunk?.terrain, slot) - 1] ?? guess;
  const own = slotValue(chunk?.own, slot);
  const giant = slotValue(chunk?.giant, slot) > 0;
  const side = from === null ? null : sideTowards(hex, from);
  const open = terrain === 'water';
  let water: Ground['water'] = open ? 'open' : null;
  if (side === null) return { terrain, own, way: 'trackless', giant, fording: false, afloat: open, water };

  const link = 1 << side;
  const river = slotValue(chunk?.river, slot);
  const road = slotValue(chunk?.road, slot) & link || slotValue(chunk?.trail, slot) >= ROAD_TRAIL;
  const way = slotValue(chunk?.highway, slot) & link ? 'highway' : road ? 'road' : 'trackless';
  const fording = way === 'trackless' && river > 0;
  if (river & link) water ??= slotValue(chunk?.flow, slot) & link ? 'upstream' : 'downstream';
  else if (slotValue(chunk?.lake, slot) > 0 && read(chunks, 'lake', from!) > 0) water ??= 'lake';
  return { terrain, own, way, giant, fording, afloat: open || (river & link) > 0, water };
}

export const hasRoad = (chunks: Chunks, hex: Hex): boolean =>
  read(chunks, 'road', hex) + read(chunks, 'highway', hex) > 0;

/** The id of the ruleset's terrain that a hex is played as. An own terrain that is gone plays as the one it was like. */
export function terrainIdOf({ ruleset, map }: Trek, { terrain, own }: Ground): string {
  const id = own > 0 && map.palette[own - 1];
  return id && ruleset.terrains[id] ? id : terrain;
}

export const figuresOn = (trek: Trek, ground: Ground): TerrainRule => trek.ruleset.terrains[terrainIdOf(trek, ground)]!;

export function dcOn(trek: Trek, ground: Ground, which: 'navigation' | 'forage' | 'search'): number {
  const figures = figuresOn(trek, ground);
  if (which === 'forage') return figures.forageDc;
  if (which === 'search' && figures.searchDc) return figures.searchDc;
  const onRoad = ground.way !== 'trackless' && ground.terrain !== 'water';
  return (onRoad && trek.ruleset.navigation.roadDc) || figures.navigationDc;
}
