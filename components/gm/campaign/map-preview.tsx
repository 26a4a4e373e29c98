import { useDeferredValue, useMemo } from 'react';
import { MapCanvas } from '@/components/map/map-canvas';
import { generateAtlas, type AtlasOrder } from '@/lib/atlas/generate/generate';
import { LIMITS } from '@/lib/input/limits';
import { atlasScene } from './atlas-scene';

const fits = (side: number) => Number.isInteger(side) && side >= LIMITS.shortestGeneratedSide && side <= LIMITS.mapSide;

/** The map that this order makes. */
export function MapPreview({ order }: { order: AtlasOrder }) {
  const shown = useDeferredValue(order);
  const scene = useMemo(() => fits(shown.columns) && fits(shown.rows) && atlasScene(generateAtlas(shown)), [shown]);

  return (
    <div className="grid aspect-[3/2] overflow-hidden rounded-xl bg-table">
      {scene ? (
        <MapCanvas
          key={JSON.stringify(shown)}
          scene={scene}
          camera="follow"
          textScale={0.7}
          label="A preview of the map"
        />
      ) : (
        <p className="m-auto p-6 text-center text-muted">
          Each side takes from {LIMITS.shortestGeneratedSide} to {LIMITS.mapSide} hexes.
        </p>
      )}
    </div>
  );
}
