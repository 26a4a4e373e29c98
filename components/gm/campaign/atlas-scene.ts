import type { Scene } from '@/components/map/scene';
import type { Atlas } from '@/lib/atlas/atlas';

/** A whole map with nothing hidden. */
export const atlasScene = ({ frame, chunks, regions, landmarks }: Atlas): Scene => ({
  frame,
  chunks,
  fog: 'none',
  labels: Object.values(regions),
  markers: landmarks.map(({ hex, glyph, name }) => ({ hex, glyph, name, look: 'place' })),
  party: null,
});
