import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { TextField, Tick } from '@/components/ui/field';
import { Form } from '@/components/ui/form';
import { NumberField } from '@/components/ui/number-field';
import { Problem } from '@/components/ui/problem';
import { useCommand } from '@/components/ui/use-command';
import { textOf, useDraft } from '@/lib/client/drafts';
import { useGm } from '@/lib/client/store';
import { LIMITS } from '@/lib/input/limits';
import { GlyphPicker, THREAT_GLYPHS } from '../glyph-picker';
import { useIdentity, type LiveEncounter } from './live-encounter';
import { BLANK_SCRIPT, Passages } from './passages';

interface Props {
  /** The encounter to edit. Without it the GM writes a new one, in place of any that is on the card. */
  editing?: LiveEncounter;
  onClose: () => void;
}

export function ScriptDialog({ editing, onClose }: Props) {
  const replacing = useGm((gm) => gm.encounter !== null);
  const identity = useIdentity(editing);
  const draft = useDraft(
    editing ? 'edited encounter' : 'written encounter',
    {
      ...(editing ?? BLANK_SCRIPT),
      counts: editing?.foes.map(({ count }) => count) ?? [],
      stealthy: editing?.stealthy ?? false,
    },
    identity,
  );
  const { run, pending, refusal } = useCommand(onClose, draft);

  function save() {
    const { counts, stealthy, ...changes } = draft.changes;
    if (editing) return run({ type: 'encounter.edit', script: changes, counts, stealthy });
    const script = { ...BLANK_SCRIPT, ...changes };
    return run(replacing ? { type: 'encounter.edit', script, blank: true } : { type: 'encounter.call', script });
  }

  return (
    <Dialog title={editing ? 'Edit the encounter' : 'Write an encounter'} draft={draft} onClose={onClose} wide>
      <Form onSubmit={save} className="grid! grid-cols-1 sm:grid-cols-2">
        <div className="col-span-full flex flex-wrap gap-3">
          <TextField
            label="Name"
            hint={!editing && 'Only the name is needed. The reveal skips a stage that you leave blank.'}
            className="flex-[1_1_16rem]"
            required
            maxLength={LIMITS.nameLength}
            {...textOf(draft, 'name')}
          />
          {editing?.foes.map(({ name }, index) => (
            <NumberField
              key={index}
              label={`How many ${name}`}
              step={1}
              min={1}
              max={LIMITS.creatureCount}
              value={draft.value.counts[index]!}
              onChange={(count) => draft.change({ counts: draft.value.counts.with(index, count) })}
            />
          ))}
        </div>
        <div className="col-span-full">
          <GlyphPicker
            glyphs={[editing?.glyph ?? BLANK_SCRIPT.glyph, ...THREAT_GLYPHS]}
            value={draft.value.glyph}
            onChange={(glyph) => draft.change({ glyph })}
          />
        </div>
        <Passages draft={draft} />
        <div className="col-span-full flex flex-wrap items-center justify-between gap-3">
          {editing && editing.foes.length > 0 && (
            <Tick
              label="They lie in wait"
              checked={draft.value.stealthy}
              onChange={(event) => draft.change({ stealthy: event.target.checked })}
            />
          )}
          <Problem>{refusal}</Problem>
          <Button type="submit" look="primary" className="ml-auto" disabled={pending}>
            {editing ? 'Save the changes' : 'Put it on the card'}
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}
