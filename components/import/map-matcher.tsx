import { useMemo, useState } from 'react';
import { atlasScene } from '@/components/gm/campaign/atlas-scene';
import { useMapAddition } from '@/components/gm/editor/use-map-addition';
import { useMapReplacement } from '@/components/gm/editor/use-map-replacement';
import { MapCanvas } from '@/components/map/map-canvas';
import type { Scene } from '@/components/map/scene';
import { Button } from '@/components/ui/button';
import { Tick } from '@/components/ui/field';
import { Problem } from '@/components/ui/problem';
import type { Atlas } from '@/lib/atlas/atlas';
import { terrainAt } from '@/lib/atlas/chunks';
import type { Hex } from '@/lib/hex/hex';
import { squareOf } from '@/lib/hex/layout';
import type { MapReading } from '@/lib/import/maps/map-reading';
import { toAtlas } from '@/lib/import/maps/to-atlas';
import type { TerrainId } from '@/lib/terms/terrain';
import { counted } from '@/lib/text/figures';
import { TerrainMatches } from './terrain-matches';
import { ThingsToCheck } from './things-to-check';

const isLand = ({ chunks }: Atlas, hex: Hex) => (terrainAt(chunks, hex) ?? 'water') !== 'water';

function startOf({ frame, landmarks, start }: Atlas): string {
  const settlement = landmarks.find(({ hex, kind }) => hex === start && kind === 'settlement');
  const { column, row } = squareOf(frame, start);
  return settlement ? `at ${settlement.name}` : `in column ${column - frame.left + 1}, row ${row - frame.top + 1}`;
}

/** At this size, a marker for every feature would cover the terrain that is being matched. */
function previewOf(atlas: Atlas): Scene {
  const scene = atlasScene({ ...atlas, landmarks: atlas.landmarks.filter(({ kind }) => kind === 'settlement') });
  const flag = { hex: atlas.start, glyph: 'flying-flag', name: 'Start', look: 'pin' } as const;
  return { ...scene, selected: atlas.start, markers: [flag, ...scene.markers] };
}

/** Shows how each of a file's terrain names was matched, and the map that would come of it. */
export function MapMatcher({ reading, onDone }: { reading: MapReading; onDone: () => void }) {
  const [matches, setMatches] = useState<(TerrainId | null)[]>(() =>
    reading.terrains.map((terrain) => terrain.suggested),
  );
  const [hideFeatures, setHideFeatures] = useState(true);
  const [picked, setPicked] = useState<Hex | null>(null);
  const matched = useMemo(() => toAtlas(reading, matches, hideFeatures), [reading, matches, hideFeatures]);
  const atlas = useMemo(
    () => (matched && picked !== null && isLand(matched, picked) ? { ...matched, start: picked } : matched),
    [matched, picked],
  );
  const scene = useMemo(() => atlas && previewOf(atlas), [atlas]);
  const { replace, question, ...replacing } = useMapReplacement(onDone);
  const [name, setName] = useState('');
  const adding = useMapAddition(name, setName, onDone);
  const barred = !atlas || replacing.pending || adding.pending;
  const { frame, landmarks, labels } = reading;

  return (
    <>
      <div className="grid h-72 overflow-hidden rounded-xl bg-table">
        {scene ? (
          <MapCanvas
            scene={scene}
            label="The new map. Pick the hex where the party starts."
            onPick={(hex) => isLand(matched!, hex) && setPicked(hex)}
          />
        ) : (
          <Problem className="m-auto p-6">The party needs land to stand on. Match at least one name to land.</Problem>
        )}
      </div>
      <p role="status" className="text-muted">
        {frame.columns} × {frame.rows} hexes, {frame.orientation}-top, with {counted(landmarks.length, 'place')} and{' '}
        {counted(labels.length, 'label')}.{' '}
        {atlas && (
          <b className="font-semibold text-text">The party starts {startOf(atlas)}: tap any land to change that.</b>
        )}
      </p>
      <ThingsToCheck sentences={reading.problems} />
      {landmarks.some((place) => place.kind === 'feature') && (
        <Tick
          label="Hide features from players until they are found"
          hint="Settlements show once their hex is seen. Whatever the file marks as GM-only stays hidden either way."
          checked={hideFeatures}
          onChange={(event) => setHideFeatures(event.target.checked)}
        />
      )}
      <TerrainMatches terrains={reading.terrains} matches={matches} onChange={setMatches} />
      {adding.nameField}
      <div className="sticky -bottom-5 -mx-5 -mb-5 flex flex-wrap items-center justify-end gap-2 border-t border-line bg-panel px-5 py-3">
        <Problem className="w-full">{adding.refusal ?? replacing.refusal}</Problem>
        <p className="min-w-0 flex-1 basis-52 text-sm text-muted">
          Adding keeps this map and the party as they are. Undo brings back a map that you replace.
        </p>
        <Button onClick={onDone}>Cancel</Button>
        <Button disabled={barred} onClick={() => atlas && adding.add({ atlas })}>
          {adding.pending ? 'One moment…' : 'Add the map'}
        </Button>
        <Button look="primary" disabled={barred} onClick={() => atlas && replace({ atlas })}>
          {replacing.pending ? 'One moment…' : 'Replace the map'}
        </Button>
      </div>
      {question}
    </>
  );
}
