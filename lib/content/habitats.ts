import { LAND_IDS, type LandId, type TerrainId } from '@/lib/terms/terrain';

/** Land under the sky and outside any walls. */
export const OPEN_COUNTRY = LAND_IDS.filter((land) => land !== 'caverns' && land !== 'city');

/**
 * The kinds of place that an entry can be written for. The coast is the shore, and the sea is open water out of reach
 * of it. An entry for a river or a road must hold in any country that one runs through.
 */
export const HABITATS = [...LAND_IDS, 'sea', 'river', 'road'] as const;
export type Habitat = (typeof HABITATS)[number];

/** By day the party is on the move, and can come upon things. By night it is in camp, and they must come near it. */
export type When = 'day' | 'night' | 'any';

/** Where the party is. It can be in several habitats at once, as on a road through hills. */
export interface Scene {
  habitats: readonly Habitat[];
  night: boolean;
}

export function habitatsOf(terrain: TerrainId, { road, river }: { road: boolean; river: boolean }): Habitat[] {
  if (terrain === 'water') return ['sea'];
  const habitats: Habitat[] = [terrain];
  if (road) habitats.push('road');
  if (river) habitats.push('river');
  return habitats;
}

export const canBeMet = ({ habitats, when = 'any' }: { habitats: readonly Habitat[]; when?: When }, scene: Scene) =>
  when !== (scene.night ? 'day' : 'night') && habitats.some((habitat) => scene.habitats.includes(habitat));

export const FIELDS: readonly LandId[] = ['plains', 'farmland', 'prairie'];
export const WOODS: readonly LandId[] = ['light-forest', 'medium-forest', 'deep-forest'];
export const HILLS: readonly LandId[] = ['hills', 'rugged-hills', 'barren-hills'];
export const PEAKS: readonly LandId[] = ['mountains', 'high-mountains'];
export const WASTES: readonly LandId[] = ['desert', 'wasteland', 'desolation'];
/** Country with a long view. */
export const OPEN: readonly LandId[] = [...FIELDS, ...HILLS, ...WASTES, 'coast', 'moor', 'tundra'];
/** Country with grass, trees and a farm somewhere within a day or two. */
export const GREEN: readonly LandId[] = [...FIELDS, ...WOODS, 'hills', 'rugged-hills', 'coast', 'moor'];
/** Country that a cart or a column can cross. */
export const CART_COUNTRY: readonly LandId[] = [...OPEN, 'light-forest', 'medium-forest'];
