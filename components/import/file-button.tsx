import { FileUp } from 'lucide-react';
import { useRef, type ComponentProps } from 'react';
import { Button } from '@/components/ui/button';

interface Props extends ComponentProps<typeof Button> {
  multiple?: boolean;
  onFiles: (files: [File, ...File[]]) => void;
}

/** It offers every file: what a file holds decides how it is read, and phones grey out endings that they do not know. */
export function FileButton({ multiple, onFiles, children, ...props }: Props) {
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
