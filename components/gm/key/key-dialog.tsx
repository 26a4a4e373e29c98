import { Download, FolderOpen } from 'lucide-react';
import { useRef, useState } from 'react';
import { FileDrop } from '@/components/import/file-drop';
import { readChosenKey } from '@/components/import/read-chosen';
import { useReading } from '@/components/import/use-reading';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { Select, Tick } from '@/components/ui/field';
import { Problem } from '@/components/ui/problem';
import { Waiting } from '@/components/ui/waiting';
import { send, tableUrl } from '@/lib/client/connection';
import { useGm, useTable } from '@/lib/client/store';
import type { KeyReading } from '@/lib/import/key/key-reading';
import { KeyPreview } from './key-preview';

function Numbering() {
  const first = useGm((gm) => gm.firstNumber);
  const shared = useTable((table) => table.numbers !== null);
  const hasKey = useGm((gm) => gm.keyStamp !== '');
  return (
    <div className="flex flex-wrap items-end gap-x-5 gap-y-2">
      <Select
        label="The first hex is"
        value={first}
        onChange={({ target }) => send({ type: 'map.number', first: target.value === '0' ? 0 : 1, shared })}
      >
        <option value={1}>0101</option>
        <option value={0}>0000</option>
      </Select>
      <Tick
        label="Show players the hex numbers"
        checked={shared}
        onChange={({ target }) => send({ type: 'map.number', first, shared: target.checked })}
      />
      {hasKey && (
        <a download href={tableUrl('key.zip')} className="ml-auto flex min-h-11 items-center gap-2 underline">
          <Download aria-hidden className="size-5" /> Export as Markdown notes
        </a>
      )}
    </div>
  );
}

function FolderButton({ onFiles }: { onFiles: (files: File[]) => void }) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button onClick={() => input.current!.click()}>
        <FolderOpen aria-hidden /> Choose a folder
      </Button>
      <input
        ref={input}
        hidden
        type="file"
        {...{ webkitdirectory: '' }}
        onChange={({ target }) => {
          if (target.files?.length) onFiles([...target.files]);
          target.value = '';
        }}
      />
    </>
  );
}

/** Brings a key in, sends it out, and sets how hexes are numbered. */
export function KeyDialog({ onClose }: { onClose: () => void }) {
  const { result, refusal, busy, start } = useReading<KeyReading>();
  const [chosen, setChosen] = useState('');
  function choose(files: File[]) {
    setChosen(files.length > 1 ? `${files.length} files` : files[0]!.name);
    void start(readChosenKey(files));
  }

  return (
    <Dialog title="Hex key" wide onClose={onClose}>
      <FileDrop
        multiple
        prompt="Drop a spreadsheet, a Markdown file or a zip of notes here."
        chosen={result ? chosen : undefined}
        onFiles={choose}
        beside={<FolderButton onFiles={choose} />}
      >
        <Problem>{refusal}</Problem>
        {busy ? (
          <Waiting>Reading the key…</Waiting>
        ) : result ? (
          <KeyPreview read={result} onDone={onClose} />
        ) : (
          <Numbering />
        )}
      </FileDrop>
    </Dialog>
  );
}
