import { Grid3x3, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { DropZone } from '@/components/import/drop-zone';
import { FileButton } from '@/components/import/file-button';
import { Uploading } from '@/components/import/uploading';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { Problem } from '@/components/ui/problem';
import { useCommand } from '@/components/ui/use-command';
import { useTable } from '@/lib/client/store';
import { LIMITS } from '@/lib/input/limits';
import { useImageUpload } from '../use-image-upload';
import { AlignForm } from './align-form';

export function ImageDialog({ onClose }: { onClose: () => void }) {
  const laid = useTable((table) => table.backdrop);
  const [realigning, setRealigning] = useState(false);
  const upload = useImageUpload();
  const removal = useCommand(onClose);
  const image = upload.data ?? (realigning ? laid : null);
  const take = ([file]: [File, ...File[]]) => upload.mutate(file);

  return (
    <Dialog title={image ? 'Line up the grid' : 'A map image'} className={image ? 'max-w-6xl!' : ''} onClose={onClose}>
      {image ? (
        <AlignForm image={image} onDone={onClose} />
      ) : upload.isPending ? (
        <Uploading file={upload.variables} />
      ) : (
        <DropZone onFiles={take} className="grid gap-3">
          <p className="text-muted">
            Play on a map of your own: a PNG, JPEG or WebP of up to {LIMITS.imageMegabytes} MB and{' '}
            {LIMITS.imageSide.toLocaleString('en')} pixels a side. Players are sent only the hexes that the party knows.
          </p>
          <FileButton image look="primary" onFiles={take}>
            {laid ? 'Choose another image' : 'Choose an image'}
          </FileButton>
          {laid && (
            <>
              <Button onClick={() => setRealigning(true)}>
                <Grid3x3 /> Line the grid up again
              </Button>
              <Button disabled={removal.pending} onClick={() => removal.run({ type: 'map.backdrop', backdrop: null })}>
                <Trash2 /> Take the image away
              </Button>
            </>
          )}
          <Problem>{upload.error?.message ?? removal.refusal}</Problem>
        </DropZone>
      )}
    </Dialog>
  );
}
