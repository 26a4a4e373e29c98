import { useMutation } from '@tanstack/react-query';
import { FileButton } from '@/components/import/file-button';
import { uploadImage } from '@/components/map/upload-image';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { Problem } from '@/components/ui/problem';
import { Waiting } from '@/components/ui/waiting';
import { send, tableUrl } from '@/lib/client/connection';
import { useGm } from '@/lib/client/store';

export function PictureDialog({ onClose }: { onClose: () => void }) {
  const picture = useGm((gm) => gm.encounter?.picture);
  const upload = useMutation({
    async mutationFn(file: File) {
      const { image } = await uploadImage(file);
      await send({ type: 'encounter.edit', picture: image });
    },
  });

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
        {upload.isPending && <Waiting>Sending the picture…</Waiting>}
        <Problem>{upload.error?.message}</Problem>
        <FileButton disabled={upload.isPending} onFiles={([file]) => upload.mutate(file)}>
          Choose a picture
        </FileButton>
        {picture && (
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
