import clsx from 'clsx';
import { Dialog } from '@/components/ui/dialog';
import { Problem } from '@/components/ui/problem';
import { Waiting } from '@/components/ui/waiting';
import type { MapReading } from '@/lib/import/maps/map-reading';
import { DropZone } from './drop-zone';
import { FileButton } from './file-button';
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
      <DropZone onFiles={choose} className="grid grid-cols-1 gap-3">
        <div
          className={
            result
              ? 'flex items-center justify-between gap-3'
              : 'grid justify-items-center gap-4 rounded-xl border border-dashed border-edge p-10 text-center'
          }
        >
          <p className={clsx('min-w-0 text-muted', result && 'truncate')}>
            {result?.fileName ??
              'Drop a Text Mapper or Worldographer (.wxx) map here. You see it before anything changes.'}
          </p>
          <FileButton look={result ? 'outline' : 'primary'} className="shrink-0" onFiles={choose}>
            {result ? 'Choose another' : 'Choose a file'}
          </FileButton>
        </div>
        <Problem>{refusal}</Problem>
        {busy ? <Waiting>Reading the map…</Waiting> : result && <MapMatcher reading={result.map} onDone={onClose} />}
      </DropZone>
    </Dialog>
  );
}
