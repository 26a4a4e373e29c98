import { useState } from 'react';
import { atlasScene } from '@/components/gm/campaign/atlas-scene';
import { MapCanvas } from '@/components/map/map-canvas';
import type { Scene } from '@/components/map/scene';
import { KNOWLEDGE, terrainAt, write } from '@/lib/atlas/chunks';
import { generateAtlas } from '@/lib/atlas/generate/generate';
import { distance, within, type Hex } from '@/lib/hex/hex';
import { hexOf, inFrame } from '@/lib/hex/layout';
import { cheapestPath } from '@/lib/hex/path';

const SIGHT = 4;

/** A party a few days out of town, on a real map. */
function journeyUnderWay(): Scene {
  const atlas = generateAtlas({
    seed: 'salt',
    columns: 26,
    rows: 22,
    climate: 'temperate',
    layout: { orientation: 'pointy', offset: 'odd' },
  });
  const { frame, chunks, start, landmarks } = atlas;
  const middle = hexOf(frame, frame.columns / 2, frame.rows / 2);
  const awkwardness = (hex: Hex) => 2 * Math.abs(distance(hex, start) - 8) + distance(hex, middle);
  const goal = landmarks.reduce((best, each) => (awkwardness(each.hex) < awkwardness(best.hex) ? each : best));
  const step = (_: Hex, to: Hex) => ((terrainAt(chunks, to) ?? 'water') === 'water' ? Infinity : 1);
  const way = [start, ...(cheapestPath(start, goal.hex, step) ?? [])];
  const footsteps = way.slice(0, Math.ceil(way.length / 2));

  for (const hex of way.flatMap((each) => within(each, SIGHT))) {
    if (inFrame(frame, hex)) write(chunks, 'known', hex, KNOWLEDGE.seen);
  }
  const isInSight = ({ hex }: { hex: Hex }) => way.some((each) => distance(each, hex) < SIGHT);
  const scene = atlasScene(atlas);
  return {
    ...scene,
    fog: 'cloud',
    labels: scene.labels.filter(isInSight),
    markers: scene.markers.filter(isInSight),
    party: { hex: footsteps.at(-1)!, from: footsteps.at(-2) ?? null, progress: 1 },
    footsteps,
    route: way.slice(footsteps.length),
  };
}

export function HeroMap() {
  const [scene] = useState(journeyUnderWay);
  return (
    <div className="rise flex size-full items-center overflow-hidden mask-x-from-95% mask-y-from-88% lg:mask-y-from-96%">
      <MapCanvas
        scene={scene}
        camera="follow"
        label="A party’s map: the country it has seen, its trail and its route, with fog all round"
        className="h-[130vw] w-full lg:h-full"
      />
    </div>
  );
}
