import { useMutation, useQueryClient } from '@tanstack/react-query';
import type { InferResponseType } from 'hono/client';
import { useEffect } from 'react';
import { replyTo } from '@/lib/client/api';
import { useDraftsNamed } from '@/lib/client/drafts';
import { useTableState } from '@/lib/client/store';
import { tableApi, type TableApi } from '@/lib/client/table-api';
import { Refused } from '@/lib/input/refusals';
import { isPassing } from '@/lib/protocol/wire';
import { NOTE, useNoteDraft } from './note-draft';

type HexReply = InferResponseType<TableApi['hexes'][':hex']['$get']>;

/** Milliseconds without a keystroke after which a note is saved. */
const PAUSE = 800;
const RETRY_AFTER = 2_000;

const warn = (why: string) => useTableState.setState({ notice: `Your note is not saved yet. ${why}` });

function NoteSaver({ where }: { where: string }) {
  const client = useQueryClient();
  const [hex, mapId] = where.split(' ');
  const draft = useNoteDraft(where);
  const { text, was, theirs, refusal, stuck } = draft.value;
  const { mutate, isPending, data, variables } = useMutation({
    mutationFn: (json: { text: string; was: string }) =>
      replyTo(tableApi().notes[':hex'].$put({ param: { hex: String(hex) }, query: { map: mapId }, json })),
    onError(error) {
      if (error instanceof Refused && isPassing(error)) return draft.change({ stuck: true });
      draft.change({ refusal: error.message });
      warn(error.message);
    },
    onSuccess({ saved, note }) {
      client.setQueriesData<HexReply>(
        { queryKey: ['hex', Number(hex), mapId] },
        (reply) => reply && { ...reply, note },
      );
      void client.invalidateQueries({ queryKey: ['notes'] });
      draft.change({ stuck: false, ...(saved ? { was: note } : { theirs: note }) });
      if (!saved) warn('Another window has changed it. Choose which words to keep on the hex’s card.');
    },
  });

  // The draft ends a render after the hex's card has the saved note, so that the old one never shows in between.
  const done = data?.saved === true && variables?.text === text;
  const { discard } = draft;
  useEffect(() => {
    if (done) discard();
  }, [done, discard]);

  const due = !done && !isPending && theirs === null && refusal === null;
  useEffect(() => {
    if (!due) return;
    const timer = setTimeout(() => mutate({ text, was }), stuck ? RETRY_AFTER : PAUSE);
    return () => clearTimeout(timer);
  }, [due, text, was, stuck, mutate]);
  return null;
}

/** Saves each note that has a draft, whether or not its hex is open, and whichever visit it was typed in. */
export function NoteSavers() {
  return useDraftsNamed(NOTE).map((where) => <NoteSaver key={where} where={where} />);
}
