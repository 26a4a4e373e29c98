import { Button } from '@/components/ui/button';
import { Clashes } from '@/components/ui/clashes';
import { Dialog } from '@/components/ui/dialog';
import { TextArea } from '@/components/ui/field';
import { Form } from '@/components/ui/form';
import { Problem } from '@/components/ui/problem';
import { useCommand } from '@/components/ui/use-command';
import { useMergingDraft } from '@/lib/client/clashes';
import { textOf } from '@/lib/client/drafts';
import { LIMITS } from '@/lib/input/limits';
import type { EntryView } from '@/lib/protocol/key';

export function HappenedDialog({ view: { id, entry, find }, onClose }: { view: EntryView; onClose: () => void }) {
  const draft = useMergingDraft(`happened ${id}`, { happened: find?.happened ?? '' });
  const { run, pending, refusal, dismiss } = useCommand(onClose, draft);
  const clashing = draft.clashes.length > 0;
  if (clashing && refusal) dismiss();
  return (
    <Dialog title={entry.name} draft={draft} onClose={onClose}>
      <Form onSubmit={() => run({ type: 'entry.remember', id, ...draft.value, was: draft.saved.happened })}>
        <TextArea
          label="What happened here"
          hint="Only you see this. The day stops to show it when the party comes back."
          rows={5}
          maxLength={LIMITS.textLength}
          {...textOf(draft, 'happened')}
        />
        <Clashes draft={draft} fields={{ happened: { name: 'What happened here', lines: true } }} />
        <Problem>{refusal}</Problem>
        <Button type="submit" look="primary" disabled={pending || clashing}>
          Save
        </Button>
      </Form>
    </Dialog>
  );
}
