import { FileUp } from 'lucide-react';
import { useRef, type ComponentProps } from 'react';
import { Button } from '@/components/ui/button';

interface Props extends ComponentProps<typeof Button> {
  multiple?: boolean;
  /** Asks for an image of a kind that the server takes. Safari then converts a HEIC photo to JPEG. */
  image?: boolean;
  onFiles: (files: [File, ...File[]]) => void;
}

/** Images apart, it offers every file: what a file holds decides how it is read, and phones grey out endings that they do not know. */
export function FileButton({ multiple, image, onFiles, children, ...props }: Props) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button onClick={() => input.current!.click()} {...props}>
        <FileUp aria-hidden /> {children}
      </Button>
      <input
        ref={input}
        hidden
        type="file"
        multiple={multiple}
        accept={image ? 'image/jpeg,image/png,image/webp' : undefined}
        onChange={({ target }) => {
          const [first, ...rest] = target.files ?? [];
          // Otherwise choosing the same file again, once it is mended, would do nothing.
          target.value = '';
          if (first) onFiles([first, ...rest]);
        }}
      />
    </>
  );
}
