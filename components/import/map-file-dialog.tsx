import { Dialog } from '@/components/ui/dialog';
import { Problem } from '@/components/ui/problem';
import { Waiting } from '@/components/ui/waiting';
import type { MapReading } from '@/lib/import/maps/map-reading';
import { FileDrop } from './file-drop';
import { MapMatcher } from './map-matcher';
import { readChosen } from './read-chosen';
import { useReading } from './use-reading';

/** Brings in a map from Text Mapper or Worldographer, beside the open one or in its place. */
export function MapFileDialog({ onClose }: { onClose: () => void }) {
  const { result, refusal, busy, start } = useReading<{ fileName: string; map: MapReading }>();
  const choose = ([file]: [File, ...File[]]) =>
    start(readChosen(file, 'map').then((map) => ({ fileName: file.name, map })));

  return (
    <Dialog title="Import a map file" wide onClose={onClose}>
      <FileDrop
        prompt="Drop a Text Mapper or Worldographer (.wxx) map here."
        chosen={result?.fileName}
        onFiles={choose}
      >
        <Problem>{refusal}</Problem>
        {busy ? <Waiting>Reading the map…</Waiting> : result && <MapMatcher reading={result.map} onDone={onClose} />}
      </FileDrop>
    </Dialog>
  );
}
