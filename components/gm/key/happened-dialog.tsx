import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { TextArea } from '@/components/ui/field';
import { Form } from '@/components/ui/form';
import { Problem } from '@/components/ui/problem';
import { useCommand } from '@/components/ui/use-command';
import { textOf, useDraft } from '@/lib/client/drafts';
import { LIMITS } from '@/lib/input/limits';
import type { EntryView } from '@/lib/protocol/key';

export function HappenedDialog({ view: { id, entry, find }, onClose }: { view: EntryView; onClose: () => void }) {
  const draft = useDraft(`happened ${id}`, { happened: find?.happened ?? '' });
  const { run, pending, refusal } = useCommand(onClose, draft);
  return (
    <Dialog title={entry.name} draft={draft} onClose={onClose}>
      <Form onSubmit={() => run({ type: 'entry.remember', id, ...draft.value })}>
        <TextArea
          label="What happened here"
          hint="Only you see this. The day stops to show it when the party comes back."
          rows={5}
          maxLength={LIMITS.textLength}
          {...textOf(draft, 'happened')}
        />
        <Problem>{refusal}</Problem>
        <Button type="submit" look="primary" disabled={pending}>
          Save
        </Button>
      </Form>
    </Dialog>
  );
}
