import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { Select, TextArea, TextField } from '@/components/ui/field';
import { Form } from '@/components/ui/form';
import { Problem } from '@/components/ui/problem';
import { useCommand } from '@/components/ui/use-command';
import { textOf, useDraft } from '@/lib/client/drafts';
import { useGm } from '@/lib/client/store';
import type { Hex } from '@/lib/hex/hex';
import { LIMITS } from '@/lib/input/limits';
import type { EntryView } from '@/lib/protocol/key';
import { BLANK_WRITING, WAYS_FOUND, type WayFound } from '@/lib/terms/key';
import { WAYS } from './ways';

/** With no `view`, it writes a new entry. */
export function EntryDialog({ hex, view, onClose }: { hex: Hex; view?: EntryView; onClose: () => void }) {
  const mapId = useGm((gm) => gm.mapId);
  const was = view?.entry ?? BLANK_WRITING;
  const draft = useDraft(`entry ${mapId} ${hex} ${view?.id ?? 'new'}`, {
    ...was,
    range: String(was.range),
    chance: String(was.chance),
    clues: was.clues.join('\n'),
  });
  const { run, pending, refusal } = useCommand(onClose, draft);
  const { found, range, chance, clues } = draft.value;
  const entry = {
    ...draft.value,
    hex,
    range: Number(range),
    chance: Number(chance),
    clues: clues.split('\n').filter((clue) => clue.trim()),
  };

  return (
    <Dialog title={view ? 'Edit the entry' : 'New entry'} draft={draft} onClose={onClose} wide>
      <Form onSubmit={() => run({ type: 'entry.set', id: view?.id, entry })}>
        <TextField
          label="Name"
          hint="Players read it once it is found."
          required
          maxLength={LIMITS.nameLength}
          {...textOf(draft, 'name')}
        />
        <div className="grid gap-3 sm:grid-cols-2">
          <Select
            label="How it is found"
            value={found}
            onChange={({ target }) => draft.change({ found: target.value as WayFound })}
          >
            {WAYS_FOUND.map((way) => (
              <option key={way} value={way}>
                {WAYS[way].name}: {WAYS[way].how}
              </option>
            ))}
          </Select>
          {found === 'landmark' && (
            <TextField
              label="Seen from, in hexes"
              type="number"
              min={0}
              max={LIMITS.landmarkRange}
              {...textOf(draft, 'range')}
            />
          )}
          {found === 'hidden' && (
            <TextField label="Percent chance in passing" type="number" min={0} max={100} {...textOf(draft, 'chance')} />
          )}
        </div>
        <TextArea
          label="Only you read"
          hint="Markdown. [[0402]] or [[Eel Weir]] makes a link."
          rows={6}
          maxLength={LIMITS.entryLength}
          {...textOf(draft, 'text')}
        />
        <div className="grid gap-3 sm:grid-cols-2">
          <TextArea label="Players read" maxLength={LIMITS.entryLength} {...textOf(draft, 'players')} />
          <TextArea
            label="Clues"
            hint="One to a line. Explorers find those of a hidden entry."
            {...textOf(draft, 'clues')}
          />
        </div>
        <Problem>{refusal}</Problem>
        <div className="flex justify-end gap-2">
          {view && (
            <Button className="mr-auto" onClick={() => run({ type: 'entry.remove', id: view.id })}>
              Remove
            </Button>
          )}
          <Button type="submit" look="primary" disabled={pending}>
            Save the entry
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}
