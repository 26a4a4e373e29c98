import clsx from 'clsx';
import { useState, type DragEvent, type ReactNode } from 'react';

interface Props {
  onFiles: (files: [File, ...File[]]) => void;
  className?: string;
  children: ReactNode;
}

const carriesFiles = (event: DragEvent) => event.dataTransfer.types.includes('Files');

/** Takes files dropped anywhere on it. Dragged text is left to the fields inside. */
export function DropZone({ onFiles, className, children }: Props) {
  const [over, setOver] = useState(false);
  return (
    <div
      className={clsx(
        'rounded-xl',
        over && 'bg-raised outline-2 -outline-offset-2 outline-ember outline-dashed',
        className,
      )}
      onDragOver={(event) => {
        if (!carriesFiles(event)) return;
        event.preventDefault();
        setOver(true);
      }}
      onDragLeave={() => setOver(false)}
      onDrop={(event) => {
        if (!carriesFiles(event)) return;
        event.preventDefault();
        setOver(false);
        const [first, ...rest] = event.dataTransfer.files;
        if (first) onFiles([first, ...rest]);
      }}
    >
      {children}
    </div>
  );
}
