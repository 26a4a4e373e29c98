import { useId } from 'react';
import { CONTROL } from '@/components/ui/field';
import { Form } from '@/components/ui/form';
import { useCommand } from '@/components/ui/use-command';
import { textOf, useDraft } from '@/lib/client/drafts';
import { useTable } from '@/lib/client/store';
import { LIMITS } from '@/lib/input/limits';
import { SettingRow } from './setting';

export function CampaignName() {
  const name = useTable((table) => table.room.name);
  const draft = useDraft('campaign name', { name });
  const { run, refusal } = useCommand(undefined, draft);
  const id = useId();
  const save = () => draft.changed && run({ type: 'room.rename', ...draft.value });
  const control = (
    <Form className="w-full sm:w-80" onSubmit={save}>
      <input id={id} className={CONTROL} maxLength={LIMITS.nameLength} {...textOf(draft, 'name')} onBlur={save} />
    </Form>
  );
  return (
    <SettingRow label="Campaign name" labels={id} control={control} refusal={refusal}>
      Players see it when they join.
    </SettingRow>
  );
}
