import type { Atlas } from '@/lib/atlas/atlas';
import { setLink, terrainAt, terrainCode, write, type Chunks } from '@/lib/atlas/chunks';
import { distance, line, type Hex } from '@/lib/hex/hex';
import { hexOf } from '@/lib/hex/layout';
import type { TerrainId } from '@/lib/terms/terrain';
import type { MapReading } from './map-reading';

/**
 * The map as the GM has matched it: `matches` has our terrain for each of `reading.terrains`, or null to leave its
 * hexes out. The party starts in the most central settlement, or else on the most central land. Null if none is land.
 */
export function toAtlas(
  reading: MapReading,
  matches: readonly (TerrainId | null)[],
  hideFeatures = false,
): Atlas | null {
  const { frame } = reading;
  const chunks: Chunks = {};
  reading.terrains.forEach(({ hexes }, n) => {
    for (const hex of hexes) write(chunks, 'terrain', hex, terrainCode(matches[n] ?? null));
  });
  const onMap = (hex: Hex) => terrainAt(chunks, hex) !== null;
  const isLand = (hex: Hex) => onMap(hex) && terrainAt(chunks, hex) !== 'water';

  for (const { link, points } of reading.paths) {
    const hexes = points.flatMap((point, n) => (n === 0 ? [point] : line(points[n - 1]!, point).slice(1)));
    hexes.slice(1).forEach((hex, n) => {
      if (onMap(hex) && onMap(hexes[n]!)) setLink(chunks, link, hexes[n]!, hex, true);
    });
  }

  const landmarks = reading.landmarks
    .filter(({ hex }) => onMap(hex))
    .map((place) => (hideFeatures && place.kind === 'feature' ? { ...place, hidden: true } : place));
  const settled = landmarks
    .filter(({ kind, hex, hidden }) => kind === 'settlement' && !hidden && isLand(hex))
    .map(({ hex }) => hex);
  const starts = settled.length > 0 ? settled : reading.terrains.flatMap(({ hexes }) => hexes).filter(isLand);
  if (starts.length === 0) return null;
  const middle = hexOf(frame, frame.columns >> 1, frame.rows >> 1);
  const start = starts.reduce((best, hex) => (distance(hex, middle) < distance(best, middle) ? hex : best));
  const regions = Object.fromEntries(reading.labels.filter(({ hex }) => onMap(hex)).map((label, n) => [n + 1, label]));
  return { frame, chunks, regions, landmarks, start };
}
