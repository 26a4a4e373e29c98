import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { Button } from '@/components/ui/button';
import { TextArea } from '@/components/ui/field';
import { api } from '@/lib/client/api';
import { tableUrl } from '@/lib/client/connection';
import type { Hex } from '@/lib/hex/hex';
import type { HexReply } from '@/lib/protocol/http';
import { LIMITS } from '@/lib/terms/limits';

/** Milliseconds without a keystroke after which a note is saved. */
const PAUSE = 800;

/** The GM's own note. It saves itself as it is typed, and when the card closes. */
export function HexNote({ hex, note }: { hex: Hex; note: string }) {
  const client = useQueryClient();
  const [url] = useState(() => tableUrl(`notes/${hex}`));
  const [draft, setDraft] = useState<string | null>(null);
  const unsent = useRef<string>(null);
  const saving = useMutation({
    scope: { id: `note ${hex}` },
    mutationFn: (text: string) => api(url, { method: 'PUT', body: { text } }),
    onSuccess(_, text) {
      client.setQueriesData<HexReply>({ queryKey: ['hex', hex] }, (reply) => reply && { ...reply, note: text });
      return client.invalidateQueries({ queryKey: ['notes'] });
    },
  });

  const flush = useEffectEvent(() => {
    if (unsent.current !== null) saving.mutate(unsent.current);
    unsent.current = null;
  });
  useEffect(() => {
    unsent.current = draft;
    const timer = setTimeout(flush, PAUSE);
    return () => clearTimeout(timer);
  }, [draft]);
  useEffect(() => () => flush(), []);

  const saved = saving.isSuccess && saving.variables === draft;
  return (
    <div>
      <TextArea
        label="Your note"
        rows={2}
        maxLength={LIMITS.textLength}
        value={draft ?? note}
        onChange={(event) => setDraft(event.target.value)}
        hint={
          <span role="status">
            {draft === null ? 'Only you see this.' : (saving.error?.message ?? (saved ? 'Saved.' : 'Saving…'))}
          </span>
        }
      />
      {saving.isError && <Button onClick={() => saving.mutate(draft!)}>Save it again</Button>}
    </div>
  );
}
