import { useId, useState } from 'react';
import { CONTROL } from '@/components/ui/field';
import { Form } from '@/components/ui/form';
import { useCommand } from '@/components/ui/use-command';
import { useTable } from '@/lib/client/store';
import { LIMITS } from '@/lib/terms/limits';
import { SettingRow } from './setting';

export function CampaignName() {
  const name = useTable((table) => table.room.name);
  const [draft, setDraft] = useState<string | null>(null);
  const { run, refusal } = useCommand(() => setDraft(null));
  const id = useId();
  const save = () => draft !== null && run({ type: 'room.rename', name: draft });
  const control = (
    <Form className="w-full sm:w-80" onSubmit={save}>
      <input
        id={id}
        className={CONTROL}
        maxLength={LIMITS.nameLength}
        value={draft ?? name}
        onChange={(event) => setDraft(event.target.value)}
        onBlur={save}
      />
    </Form>
  );
  return (
    <SettingRow label="Campaign name" labels={id} control={control} refusal={refusal}>
      Players see it when they join.
    </SettingRow>
  );
}
