import { Button } from '@/components/ui/button';
import { Clashes } from '@/components/ui/clashes';
import { Dialog } from '@/components/ui/dialog';
import { Select, TextArea, TextField } from '@/components/ui/field';
import { Form } from '@/components/ui/form';
import { Problem } from '@/components/ui/problem';
import { Segmented } from '@/components/ui/segmented';
import { useCommand } from '@/components/ui/use-command';
import { useMergingDraft } from '@/lib/client/clashes';
import { send } from '@/lib/client/connection';
import { textOf } from '@/lib/client/drafts';
import { useGm } from '@/lib/client/store';
import type { Hex } from '@/lib/hex/hex';
import { LIMITS } from '@/lib/input/limits';
import type { EntryView } from '@/lib/protocol/key';
import { BLANK_WRITING, glyphOf, WAYS_FOUND, type WayFound } from '@/lib/terms/key';
import { GlyphPicker } from '../glyph-picker';
import { PictureField } from '../picture-field';
import { useImageUpload } from '../use-image-upload';
import { sortOf, SORTS, type Sort } from './sorts';
import { WAYS } from './ways';

const SORT_OPTIONS = Object.entries(SORTS).map(([value, { name }]) => ({ value: value as Sort, label: name }));

const FIELDS = {
  sort: { name: 'What it is', show: (sort: string) => SORTS[sort as Sort].name },
  name: { name: 'Name' },
  glyph: { name: 'Symbol', show: () => null },
  picture: { name: 'Picture', show: () => null },
  found: { name: 'How it is found', show: (way: string) => WAYS[way as WayFound].name },
  range: { name: 'Seen from' },
  chance: { name: 'Percent chance in passing' },
  text: { name: 'Only you read', lines: true },
  players: { name: 'Players read', lines: true },
  clues: { name: 'Clues', lines: true },
} as const;

/** With no `view`, it writes a new entry. */
export function EntryDialog({ hex, view, onClose }: { hex: Hex; view?: EntryView; onClose: () => void }) {
  const mapId = useGm((gm) => gm.mapId);
  const was = view?.entry ?? BLANK_WRITING;
  const draft = useMergingDraft(`entry ${mapId} ${hex} ${view?.id ?? 'new'}`, {
    sort: sortOf(was),
    name: was.name,
    glyph: glyphOf(was),
    picture: view?.entry.picture ?? null,
    found: was.found,
    range: String(was.range),
    chance: String(was.chance),
    text: was.text,
    players: was.players,
    clues: was.clues.join('\n'),
  });
  const { run, pending, refusal, dismiss } = useCommand(onClose, draft);
  const upload = useImageUpload();
  const { sort, picture, ...typed } = draft.value;
  const { found, glyph, range, chance, clues } = typed;
  const entry = {
    ...typed,
    hex,
    ...(sort !== 'place' && sort !== 'note' && { kind: sort }),
    ...(picture && { picture }),
    range: Number(range),
    chance: Number(chance),
    clues: clues.split('\n').filter((clue) => clue.trim()),
  };
  const clashing = draft.clashes.length > 0;
  // Once a clash is shown, the refusal that it caused has nothing to add.
  if (clashing && refusal) dismiss();
  const isNote = sort === 'note';

  /** What is already written keeps its symbol and its way of being found, unless it turns into a note or out of one. */
  function choose(next: Sort) {
    const { found, glyphs, name } = SORTS[next];
    const afresh = !view || isNote || next === 'note';
    const unnamed = typed.name === (isNote ? SORTS.note.name : '');
    draft.change({
      sort: next,
      ...(afresh && { found, glyph: glyphs[0] }),
      ...(unnamed && { name: next === 'note' ? name : '' }),
    });
  }

  return (
    <Dialog title={view ? 'Edit the entry' : 'New entry'} draft={draft} onClose={onClose} wide>
      <Form onSubmit={() => run({ type: 'entry.set', onMap: mapId, id: view?.id, entry, was: view?.entry })}>
        <div className="grid gap-1">
          <Segmented label="What it is" className="flex-wrap" options={SORT_OPTIONS} value={sort} onChange={choose} />
          <p className="text-sm text-muted">{SORTS[sort].hint}</p>
        </div>
        <TextField label="Name" required maxLength={LIMITS.nameLength} {...textOf(draft, 'name')} />
        {!isNote && (
          <GlyphPicker
            glyphs={[...SORTS[sort].glyphs, ...(view ? [glyphOf(was)] : [])]}
            value={glyph}
            onChange={(glyph) => draft.change({ glyph })}
          />
        )}
        {!isNote && sort !== 'encounter' && (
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
              <TextField
                label="Percent chance in passing"
                type="number"
                min={0}
                max={100}
                {...textOf(draft, 'chance')}
              />
            )}
          </div>
        )}
        <TextArea
          label="Only you read"
          hint="Markdown. [[0402]] or [[Eel Weir]] makes a link."
          rows={isNote ? 8 : 4}
          maxLength={LIMITS.entryLength}
          {...textOf(draft, 'text')}
        />
        {!isNote && (
          <div className="grid gap-3 sm:grid-cols-2">
            <TextArea
              label="Players read"
              hint="With its name and picture, once it is found."
              maxLength={LIMITS.entryLength}
              {...textOf(draft, 'players')}
            />
            <TextArea
              label="Clues"
              hint="One to a line. Scouts and Trackers find them first."
              {...textOf(draft, 'clues')}
            />
          </div>
        )}
        <div className="flex flex-wrap items-center gap-3">
          <PictureField picture={picture} upload={upload} onChange={(picture) => draft.change({ picture })} />
        </div>
        <Clashes draft={draft} fields={FIELDS} />
        <Problem>{upload.error?.message ?? refusal}</Problem>
        <div className="flex flex-wrap justify-end gap-2">
          {view && (
            <Button className="mr-auto" onClick={() => run({ type: 'entry.remove', id: view.id })}>
              Remove
            </Button>
          )}
          {view?.find && <Button onClick={() => send({ type: 'entry.reset', id: view.id })}>Mark as not found</Button>}
          <Button type="submit" look="primary" disabled={pending || upload.isPending || clashing}>
            Save the entry
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}
