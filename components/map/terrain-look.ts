import { read, terrainAt } from '@/lib/atlas/chunks';
import type { Hex } from '@/lib/hex/hex';
import { TERRAINS } from '@/lib/terms/terrain';
import type { Scene } from './scene';

/** A hex's terrain as it is named and drawn. A ruleset's own has its name and colour, and borrows the rest. */
export function lookOf({ chunks, palette }: Pick<Scene, 'chunks' | 'palette'>, hex: Hex) {
  const terrain = terrainAt(chunks, hex);
  if (!terrain) return null;
  const own = palette?.length ? palette[read(chunks, 'own', hex) - 1] : null;
  return own ? { ...TERRAINS[terrain], name: own.name, fill: own.colour } : TERRAINS[terrain];
}
