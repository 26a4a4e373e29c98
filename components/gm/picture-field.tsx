import { FileButton } from '@/components/import/file-button';
import { Uploading } from '@/components/import/uploading';
import { Button } from '@/components/ui/button';
import { tableUrl } from '@/lib/client/connection';
import type { useImageUpload } from './use-image-upload';

interface Props {
  picture: string | null;
  onChange: (picture: string | null) => void;
  /** The form's own, so that it can wait for the upload before it is saved. */
  upload: ReturnType<typeof useImageUpload>;
}

/** A form's field for a picture of the GM's own. */
export function PictureField({ picture, onChange, upload }: Props) {
  const choose = (file: File) => upload.mutate(file, { onSuccess: ({ image }) => onChange(image) });
  return (
    <>
      {picture && (
        <img src={tableUrl(`images/${picture}`)} alt="The picture that you chose" className="h-20 rounded-lg" />
      )}
      <FileButton image disabled={upload.isPending} onFiles={([file]) => choose(file)}>
        {picture ? 'Change the picture' : 'Choose a picture'}
      </FileButton>
      {picture && <Button onClick={() => onChange(null)}>Remove the picture</Button>}
      {upload.isPending && <Uploading file={upload.variables} />}
    </>
  );
}
