import { useState } from 'react';
import { Button } from '@/components/ui/button';
import { TextArea } from '@/components/ui/field';
import { useGm } from '@/lib/client/store';
import type { Hex } from '@/lib/hex/hex';
import { LIMITS } from '@/lib/input/limits';
import { useNoteDraft } from './note-draft';

/** The GM's own note. Typing only changes its draft, which `NoteSavers` saves. */
export function HexNote({ hex, note }: { hex: Hex; note: string }) {
  const mapId = useGm((gm) => gm.mapId);
  const draft = useNoteDraft(`${hex} ${mapId}`, note);
  const { text, was, theirs, refusal, stuck } = draft.value;
  // A saved note loses the space or new line at its end, which the box must keep for the next word.
  const [typed, setTyped] = useState<string | null>(null);
  const justSaved = !draft.changed && typed?.trim() === note;

  function write(words: string, over: string, more = {}) {
    setTyped(words);
    draft.change({ text: words, was: over, refusal: null, ...more });
  }

  function status() {
    if (!draft.changed) return justSaved ? 'Saved.' : 'Only you see this.';
    if (theirs !== null) return 'Not saved yet.';
    return refusal ?? (stuck ? 'Not saved yet. It will be sent when Hexmarch can be reached.' : 'Saving…');
  }

  return (
    <div className="grid grid-cols-1 gap-2">
      <TextArea
        label="Your note"
        rows={2}
        maxLength={LIMITS.textLength}
        value={justSaved ? typed : text}
        onChange={(event) => write(event.target.value, was)}
        hint={<span role="status">{status()}</span>}
      />
      {refusal && <Button onClick={() => write(text, was)}>Save it again</Button>}
      {theirs !== null && (
        <div className="grid grid-cols-1 gap-2 rounded-lg border border-ember p-3">
          <p className="font-semibold">
            Another window has {theirs ? 'changed this note to:' : 'rubbed this note out.'}
          </p>
          <p className="wrap-anywhere whitespace-pre-line empty:hidden">{theirs}</p>
          <div className="flex flex-wrap gap-2 *:flex-auto *:px-2">
            <Button onClick={() => write(`${theirs}\n${text}`, theirs, { theirs: null })}>Keep both</Button>
            <Button onClick={() => write(text, theirs, { theirs: null })}>Keep mine</Button>
            <Button onClick={draft.discard}>Keep that</Button>
          </div>
        </div>
      )}
    </div>
  );
}
