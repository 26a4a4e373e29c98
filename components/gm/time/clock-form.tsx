import { Dialog } from '@/components/ui/dialog';
import { TextArea, TextField, Tick } from '@/components/ui/field';
import { Form } from '@/components/ui/form';
import { NumberField } from '@/components/ui/number-field';
import { Problem } from '@/components/ui/problem';
import { SaveOrRemove } from '@/components/ui/save-or-remove';
import { useCommand } from '@/components/ui/use-command';
import { textOf, useDraft } from '@/lib/client/drafts';
import { useGm, useTable } from '@/lib/client/store';
import { LIMITS } from '@/lib/input/limits';
import type { Clock } from '@/lib/travel/records/time';
import { DateSelects } from './date-selects';
import { DayField } from './day-field';

/** With no id, adds a clock. It is secret until the GM says otherwise. */
export function ClockForm({ id, onClose }: { id: string | undefined; onClose: () => void }) {
  const today = useTable((table) => table.day.number);
  const calendar = useGm((gm) => gm.calendar);
  const saved = useGm((gm) => gm.clocks[id ?? '']);
  const blank: Clock = { name: '', words: '', day: today + 7, every: null, secret: true };
  const draft = useDraft(`clock ${id ?? 'new'}`, saved ?? blank);
  const { value: clock, change } = draft;
  const { run, pending, refusal } = useCommand(onClose, draft);

  return (
    <Dialog title={id ? 'Change a clock' : 'Add a clock'} onClose={onClose} draft={draft}>
      <Form onSubmit={() => run({ type: 'clock.set', id, clock })}>
        <TextField
          label="Name"
          required
          maxLength={LIMITS.nameLength}
          placeholder="The pass closes"
          {...textOf(draft, 'name')}
        />
        <DayField label="Days until it falls due" value={clock.day} onChange={(day) => change({ day })} />
        {calendar && <DateSelects calendar={calendar} value={clock.day} onChange={(day) => change({ day })} />}
        <TextArea label="What happens, for you alone" maxLength={LIMITS.textLength} {...textOf(draft, 'words')} />
        <div>
          <Tick
            label="Players see its name and the countdown"
            checked={!clock.secret}
            onChange={({ target }) => change({ secret: !target.checked })}
          />
          <Tick
            label="It comes round again"
            checked={clock.every !== null}
            onChange={({ target }) => change({ every: target.checked ? 7 : null })}
          />
        </div>
        {clock.every !== null && (
          <NumberField
            label="Days between"
            min={1}
            step={1}
            value={clock.every}
            onChange={(every) => change({ every })}
          />
        )}
        <Problem>{refusal}</Problem>
        <SaveOrRemove
          what="clock"
          pending={pending}
          onRemove={id ? () => run({ type: 'clock.remove', id }) : undefined}
        />
      </Form>
    </Dialog>
  );
}
