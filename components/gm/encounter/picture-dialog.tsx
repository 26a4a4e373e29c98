import { FileButton } from '@/components/import/file-button';
import { Uploading } from '@/components/import/uploading';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { Problem } from '@/components/ui/problem';
import { send, tableUrl } from '@/lib/client/connection';
import { useGm } from '@/lib/client/store';
import { useImageUpload } from '../use-image-upload';

export function PictureDialog({ onClose }: { onClose: () => void }) {
  const picture = useGm((gm) => gm.encounter?.picture);
  const upload = useImageUpload();
  // Once this has closed nothing is sent, since another encounter may be on the card by then.
  const choose = (file: File) =>
    upload.mutate(file, { onSuccess: ({ image }) => send({ type: 'encounter.edit', picture: image }) });

  return (
    <Dialog title="Your own picture" onClose={onClose}>
      <div className="grid grid-cols-1 gap-3">
        <p className="text-muted">The table sees it when you reveal the name.</p>
        {picture && (
          <img
            src={tableUrl(`images/${picture}`)}
            alt="The picture that you chose"
            className="max-h-72 w-full rounded-lg object-contain"
          />
        )}
        {upload.isPending && <Uploading file={upload.variables} />}
        <Problem>{upload.error?.message}</Problem>
        <FileButton image disabled={upload.isPending} onFiles={([file]) => choose(file)}>
          Choose a picture
        </FileButton>
        {picture && !upload.isPending && (
          <div className="flex justify-between gap-2">
            <Button onClick={() => send({ type: 'encounter.edit', picture: null })}>Remove the picture</Button>
            <Button look="primary" onClick={onClose}>
              Done
            </Button>
          </div>
        )}
      </div>
    </Dialog>
  );
}
