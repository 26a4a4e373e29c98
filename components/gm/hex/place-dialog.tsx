import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { TextArea, TextField, Tick } from '@/components/ui/field';
import { Form } from '@/components/ui/form';
import { Problem } from '@/components/ui/problem';
import { useCommand } from '@/components/ui/use-command';
import { textOf, useDraft } from '@/lib/client/drafts';
import { useGm } from '@/lib/client/store';
import type { Hex } from '@/lib/hex/hex';
import { LIMITS } from '@/lib/input/limits';
import type { PlaceKind } from '@/lib/terms/places';
import type { WrittenPlace } from '@/lib/travel/records/place';
import { GlyphPicker } from '../glyph-picker';
import { PLACE_WORDING } from './place-kinds';

interface Props {
  hex: Hex;
  kind: PlaceKind;
  /** Left out for a new one. */
  place?: WrittenPlace;
  onClose: () => void;
}

export function PlaceDialog({ hex, kind, place, onClose }: Props) {
  const { name, hint, glyphs } = PLACE_WORDING[kind];
  const noun = name.toLowerCase();

  const mapId = useGm((gm) => gm.mapId);
  const draft = useDraft(`place ${mapId} ${hex} ${kind}`, {
    name: place?.name ?? '',
    glyph: place?.glyph ?? glyphs[0]!,
    text: place?.text ?? '',
    secret: place?.secret ?? '',
    clues: place?.clues.join('\n') ?? '',
    hidden: kind === 'encounter' || (place?.hidden ?? kind !== 'settlement'),
  });
  const { run, pending, refusal } = useCommand(onClose, draft);
  const clues = draft.value.clues.split('\n').filter((clue) => clue.trim());

  return (
    <Dialog title={`${place ? 'Edit the' : 'New'} ${noun}`} draft={draft} onClose={onClose} wide>
      <Form onSubmit={() => run({ type: 'place.set', place: { ...draft.value, hex, kind, clues } })}>
        <TextField label="Name" hint={hint} required maxLength={LIMITS.nameLength} {...textOf(draft, 'name')} />
        <GlyphPicker
          glyphs={place ? [place.glyph, ...glyphs] : glyphs}
          value={draft.value.glyph}
          onChange={(glyph) => draft.change({ glyph })}
        />
        <TextArea label="What the party is told" maxLength={LIMITS.textLength} {...textOf(draft, 'text')} />
        <div className="grid gap-3 sm:grid-cols-2">
          <TextArea
            label="Secret"
            hint="Only you see this."
            maxLength={LIMITS.textLength}
            {...textOf(draft, 'secret')}
          />
          <TextArea label="Clues" hint="One to a line, for Scouts and Trackers to find." {...textOf(draft, 'clues')} />
        </div>
        {kind !== 'encounter' && (
          <Tick
            label="Keep it off the party’s map until it is found"
            checked={draft.value.hidden}
            onChange={(event) => draft.change({ hidden: event.target.checked })}
          />
        )}
        <Problem>{refusal}</Problem>
        <div className="flex justify-end gap-2">
          {place && (
            <Button className="mr-auto" onClick={() => run({ type: 'place.remove', hex, kind })}>
              Remove
            </Button>
          )}
          <Button type="submit" look="primary" disabled={pending}>
            Save the {noun}
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}
