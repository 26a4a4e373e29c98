import { useIsMutating, useMutation, useQueryClient } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { Button } from '@/components/ui/button';
import { TextArea } from '@/components/ui/field';
import { api } from '@/lib/client/api';
import { tableUrl } from '@/lib/client/connection';
import { useGm, useTableState } from '@/lib/client/store';
import type { Hex } from '@/lib/hex/hex';
import type { HexReply } from '@/lib/protocol/http';
import { Refused } from '@/lib/protocol/refusals';
import { isPassing } from '@/lib/protocol/wire';
import { LIMITS } from '@/lib/terms/limits';

/** Milliseconds without a keystroke after which a note is saved. */
const PAUSE = 800;
const RETRY_AFTER = 2_000;

/** The GM's own note. It saves itself as it is typed, and when the card closes, however long that takes. */
export function HexNote({ hex, note }: { hex: Hex; note: string }) {
  const client = useQueryClient();
  const mapId = useGm((gm) => gm.mapId);
  const [url] = useState(() => tableUrl(`notes/${hex}?map=${mapId}`));
  const mutationKey = ['unsaved', 'note', mapId, hex];
  // The card may have been closed and opened again while the note was still on its way.
  const [draft, setDraft] = useState(() => {
    const onItsWay = client.getMutationCache().findAll({ mutationKey, status: 'pending' }).at(-1);
    return (onItsWay?.state.variables as string | undefined) ?? null;
  });
  const unsent = useRef<string>(null);
  const saving = useMutation({
    mutationKey,
    scope: { id: `note ${hex}` },
    mutationFn: (text: string) => api(url, { method: 'PUT', body: { text } }),
    retry: (_, error) => error instanceof Refused && isPassing(error),
    retryDelay: RETRY_AFTER,
    onError: ({ message }) => useTableState.setState({ notice: `Your note was not saved. ${message}` }),
    onSuccess(_, text) {
      client.setQueriesData<HexReply>({ queryKey: ['hex', hex, mapId] }, (reply) => reply && { ...reply, note: text });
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
  useEffect(() => {
    const askFirst = (event: Event) => {
      if (unsent.current !== null) event.preventDefault();
      flush();
    };
    addEventListener('beforeunload', askFirst);
    return () => {
      removeEventListener('beforeunload', askFirst);
      flush();
    };
  }, []);

  const saved = saving.isSuccess && saving.variables === draft;
  const stuck = useIsMutating({ mutationKey, predicate: ({ state }) => state.failureCount > 0 }) > 0;
  const progress = saved
    ? 'Saved.'
    : stuck
      ? 'Not saved yet. It will be sent when Hexmarch can be reached.'
      : 'Saving…';
  return (
    <div>
      <TextArea
        label="Your note"
        rows={2}
        maxLength={LIMITS.textLength}
        value={draft ?? note}
        onChange={(event) => setDraft(event.target.value)}
        hint={<span role="status">{draft === null ? 'Only you see this.' : (saving.error?.message ?? progress)}</span>}
      />
      {saving.isError && <Button onClick={() => saving.mutate(draft!)}>Save it again</Button>}
    </div>
  );
}
