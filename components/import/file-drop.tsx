import clsx from 'clsx';
import type { ReactNode } from 'react';
import { DropZone } from './drop-zone';
import { FileButton } from './file-button';

interface Props {
  /** What to drop, as a sentence. */
  prompt: string;
  /** The name of the file that has been read, if one has. */
  chosen: string | undefined;
  multiple?: boolean;
  onFiles: (files: [File, ...File[]]) => void;
  /** Any other way of choosing. */
  beside?: ReactNode;
  children: ReactNode;
}

/** A large target for a file, which shrinks to one line above its `children` once a file has been read. */
export function FileDrop({ prompt, chosen, multiple, onFiles, beside, children }: Props) {
  return (
    <DropZone onFiles={onFiles} className="grid grid-cols-1 gap-3">
      <div
        className={
          chosen
            ? 'flex flex-wrap items-center justify-between gap-3'
            : 'grid justify-items-center gap-4 rounded-xl border border-dashed border-edge p-10 text-center'
        }
      >
        <p className={clsx('min-w-0 text-muted', chosen && 'flex-1 basis-32 truncate')}>
          {chosen ?? `${prompt} You see it before anything changes.`}
        </p>
        <div className="flex flex-wrap justify-center gap-2">
          <FileButton multiple={multiple} look={chosen ? 'outline' : 'primary'} onFiles={onFiles}>
            {chosen ? 'Choose another' : 'Choose a file'}
          </FileButton>
          {beside}
        </div>
      </div>
      {children}
    </DropZone>
  );
}
