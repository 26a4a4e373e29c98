import clsx from 'clsx';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { TextArea, TextField, Tick } from '@/components/ui/field';
import { Problem } from '@/components/ui/problem';
import { useCommand } from '@/components/ui/use-command';
import { useGm } from '@/lib/client/store';
import type { Script } from '@/lib/terms/encounter';
import { LIMITS } from '@/lib/terms/limits';
import { GlyphPicker, THREAT_GLYPHS } from '../glyph-picker';
import { submitted } from '../submitted';
import type { LiveEncounter } from './live-encounter';

const PASSAGES: [keyof Script, string][] = [
  ['readAloud', 'Read aloud with the name'],
  ['clue', 'Clue, for a lookout’s phone'],
  ['sign', 'Sign: what is noticed first'],
  ['sighting', 'Sighting'],
  ['doing', 'What they are doing (only you)'],
  ['wants', 'What they want (only you)'],
  ['wayThrough', 'A way by (only you)'],
];

interface Props {
  /** The encounter to edit. Without it the GM writes a new one, in place of any that is on the card. */
  editing?: LiveEncounter;
  onClose: () => void;
}

export function ScriptDialog({ editing, onClose }: Props) {
  const replacing = useGm((gm) => gm.encounter !== null);

  const { run, pending, refusal } = useCommand(onClose);
  const save = submitted((field) => {
    const script = Object.fromEntries(
      ['name', 'glyph', ...PASSAGES.map(([key]) => key)].map((key) => [key, field(key)]),
    );
    const changes = editing
      ? { counts: editing.foes.map((_, index) => Number(field(`count ${index}`))), stealthy: field('stealthy') !== '' }
      : { blank: true };
    return run(replacing ? { type: 'encounter.edit', script, ...changes } : { type: 'encounter.call', script });
  });

  return (
    <Dialog title={editing ? 'Edit the encounter' : 'Write an encounter'} onClose={onClose} wide>
      <form onSubmit={save} className="grid grid-cols-1 gap-3 sm:grid-cols-2">
        <div className="col-span-full flex flex-wrap gap-3">
          <TextField
            label="Name"
            hint={!editing && 'Only the name is needed. The reveal skips a stage that you leave blank.'}
            className="flex-[1_1_16rem]"
            name="name"
            required
            maxLength={LIMITS.nameLength}
            defaultValue={editing?.name}
          />
          {editing?.foes.map(({ name, count }, index) => (
            <TextField
              key={index}
              label={`How many ${name}`}
              name={`count ${index}`}
              type="number"
              required
              min={1}
              max={100}
              defaultValue={count}
            />
          ))}
        </div>
        <div className="col-span-full">
          <GlyphPicker name="glyph" glyphs={THREAT_GLYPHS} defaultValue={editing?.glyph ?? THREAT_GLYPHS[0]!} />
        </div>
        {PASSAGES.map(([key, label], index) => (
          <TextArea
            key={key}
            label={label}
            className={clsx('[&_textarea]:min-h-16 [&_textarea]:field-sizing-content', index === 0 && 'col-span-full')}
            name={key}
            rows={index === 0 ? 3 : 2}
            maxLength={LIMITS.textLength}
            defaultValue={editing?.[key]}
          />
        ))}
        <div className="col-span-full flex flex-wrap items-center justify-between gap-3">
          {editing && editing.foes.length > 0 && (
            <Tick label="They lie in wait" name="stealthy" defaultChecked={editing.stealthy} />
          )}
          <Problem>{refusal}</Problem>
          <Button type="submit" look="primary" className="ml-auto" disabled={pending}>
            {editing ? 'Save the changes' : 'Put it on the card'}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
