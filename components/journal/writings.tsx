import { useQuery, useQueryClient } from '@tanstack/react-query';
import { Lock, Pencil, PenLine, Trash2, Users } from 'lucide-react';
import { useState } from 'react';
import { Button } from '@/components/ui/button';
import { ConfirmCommand } from '@/components/ui/confirm-command';
import { Confirm } from '@/components/ui/confirm';
import { Fetched } from '@/components/ui/fetched';
import { TextArea } from '@/components/ui/field';
import { Segmented } from '@/components/ui/segmented';
import { useCommand } from '@/components/ui/use-command';
import { replyTo } from '@/lib/client/api';
import { textOf, useDraft } from '@/lib/client/drafts';
import { useTable, useTableState } from '@/lib/client/store';
import { tableApi } from '@/lib/client/table-api';
import { LIMITS } from '@/lib/input/limits';
import type { WritingView } from '@/lib/protocol/party-record';
import { Marked } from './marked';
import { useRights, useSigner } from './signer';

const READERS = [
  {
    value: 'everyone',
    label: (
      <>
        <Users /> Everyone
      </>
    ),
  },
  {
    value: 'me',
    label: (
      <>
        <Lock /> Only me
      </>
    ),
  },
];

/** A private note changes no stamp, so its writer's page asks again by itself. */
export function useRereading(then: () => void): () => void {
  const queries = useQueryClient();
  return () => {
    void queries.invalidateQueries({ queryKey: ['journal'] });
    then();
  };
}

/** With neither `day` nor `writing`, it writes on whichever day is today when it is sent. */
function WritingDialog({
  day,
  party,
  writing,
  onClose,
}: {
  day?: number;
  party?: string;
  writing?: WritingView;
  onClose: () => void;
}) {
  const traveller = useSigner();
  const draft = useDraft(`writing ${writing?.id ?? `${traveller} ${day}`}`, {
    text: writing?.text ?? '',
    private: writing?.private ?? false,
  });
  const { run, pending, refusal } = useCommand(useRereading(onClose), draft);
  const save = () =>
    run(
      writing
        ? { type: 'writing.edit', id: writing.id, ...draft.value }
        : { type: 'writing.add', day, party, traveller, ...draft.value },
    );
  return (
    <Confirm
      title={writing ? 'Change the note' : day ? `Write on day ${day}` : 'Write in the journal'}
      action="Save"
      {...{ draft, pending, onClose }}
      problem={refusal}
      onConfirm={save}
    >
      <TextArea
        label="Your note"
        hint={`${draft.value.text.length.toLocaleString('en')} of ${LIMITS.writingLength.toLocaleString('en')} characters`}
        rows={6}
        required
        maxLength={LIMITS.writingLength}
        {...textOf(draft, 'text')}
      />
      <Segmented
        label="Who can read it"
        options={READERS}
        value={draft.value.private ? 'me' : 'everyone'}
        onChange={(readers) => draft.change({ private: readers === 'me' })}
      />
    </Confirm>
  );
}

function Writing({ writing, search }: { writing: WritingView; search: string }) {
  const { own, removable } = useRights(writing);
  const [doing, setDoing] = useState<'edit' | 'remove' | null>(null);
  const close = () => setDoing(null);
  const reread = useRereading(close);
  const by = writing.by ?? 'The GM';
  return (
    <div role="note" className="rounded-lg border-l-2 border-ember bg-panel pb-3 pl-3">
      <div className="flex min-h-11 items-center text-sm text-muted">
        <bdi className="truncate font-semibold">{by}</bdi>
        {writing.private && (
          <span className="ml-3 flex shrink-0 items-center gap-1">
            <Lock aria-hidden className="size-3.5" /> Only you
          </span>
        )}
        <span className="flex-1" />
        {own && (
          <Button look="quiet" className="px-0" aria-label="Change this note" onClick={() => setDoing('edit')}>
            <Pencil />
          </Button>
        )}
        {removable && (
          <Button look="quiet" className="px-0" aria-label="Remove this note" onClick={() => setDoing('remove')}>
            <Trash2 />
          </Button>
        )}
      </div>
      <p dir="auto" className="pr-3 font-serif text-lg leading-snug wrap-anywhere whitespace-pre-line italic">
        <Marked text={writing.text} search={search} />
      </p>
      {doing === 'edit' && <WritingDialog writing={writing} onClose={close} />}
      {doing === 'remove' && (
        <ConfirmCommand
          title="Remove this note?"
          action="Remove"
          command={{ type: 'writing.remove', id: writing.id }}
          onClose={reread}
        >
          It cannot be brought back.
        </ConfirmCommand>
      )}
    </div>
  );
}

export const Writings = ({ writings, search = '' }: { writings: WritingView[]; search?: string }) =>
  writings.map((writing) => <Writing key={writing.id} {...{ writing, search }} />);

export function WriteButton({ day, party }: { day?: number; party?: string }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button
        look={day ? 'quiet' : 'outline'}
        className={day ? '-ml-2 self-start px-2' : 'self-start'}
        onClick={() => setOpen(true)}
      >
        <PenLine /> {day ? `Write on day ${day}` : 'Write in the journal'}
      </Button>
      {open && <WritingDialog day={day} party={party} onClose={() => setOpen(false)} />}
    </>
  );
}

export function TodaysWritings() {
  const campaign = useTableState((state) => state.campaign);
  const stamp = useTable((table) => table.stamps.writings);
  const today = useTable((table) => table.day.number);
  const query = useQuery({
    queryKey: ['journal', 'today', campaign, today, stamp],
    queryFn: ({ signal }) => replyTo(tableApi(signal).writings.$get()),
    placeholderData: (last) => last ?? { writings: [] },
    gcTime: 0,
  });
  return <Fetched query={query}>{({ writings }) => <Writings writings={writings} />}</Fetched>;
}
