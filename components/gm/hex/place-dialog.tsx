import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { TextArea, TextField, Tick } from '@/components/ui/field';
import { send } from '@/lib/client/connection';
import type { Hex } from '@/lib/hex/hex';
import { LIMITS } from '@/lib/terms/limits';
import type { Place, PlaceKind } from '@/lib/terms/places';
import { GlyphPicker } from '../glyph-picker';
import { submitted } from '../submitted';
import { PLACE_WORDING } from './place-kinds';

interface Props {
  hex: Hex;
  kind: PlaceKind;
  /** Left out for a new one. */
  place?: Place;
  onClose: () => void;
}

export function PlaceDialog({ hex, kind, place, onClose }: Props) {
  const { name, hint, glyphs } = PLACE_WORDING[kind];
  const noun = name.toLowerCase();

  const save = submitted(async (field) => {
    const clues = field('clues').split('\n');
    const answer = await send({
      type: 'place.set',
      place: {
        hex,
        kind,
        name: field('name'),
        glyph: field('glyph'),
        text: field('text'),
        secret: field('secret'),
        clues: clues.filter((clue) => clue.trim()),
        hidden: kind === 'encounter' || field('hidden') !== '',
      },
    });
    if (answer.ok) onClose();
  });

  async function remove() {
    if ((await send({ type: 'place.remove', hex, kind })).ok) onClose();
  }

  return (
    <Dialog title={`${place ? 'Edit the' : 'New'} ${noun}`} onClose={onClose} wide>
      <form onSubmit={save} className="grid gap-3">
        <TextField
          label="Name"
          hint={hint}
          name="name"
          required
          maxLength={LIMITS.nameLength}
          defaultValue={place?.name}
        />
        <GlyphPicker name="glyph" glyphs={glyphs} defaultValue={place?.glyph ?? glyphs[0]!} />
        <TextArea label="What the party is told" name="text" maxLength={LIMITS.textLength} defaultValue={place?.text} />
        <div className="grid gap-3 sm:grid-cols-2">
          <TextArea
            label="Secret"
            hint="Only you see this."
            name="secret"
            maxLength={LIMITS.textLength}
            defaultValue={place?.secret}
          />
          <TextArea
            label="Clues"
            hint="One to a line, for Scouts and Trackers to find."
            name="clues"
            defaultValue={place?.clues.join('\n')}
          />
        </div>
        {kind !== 'encounter' && (
          <Tick
            label="Keep it off the party’s map until it is found"
            name="hidden"
            defaultChecked={place?.hidden ?? kind !== 'settlement'}
          />
        )}
        <div className="flex justify-end gap-2">
          {place && (
            <Button className="mr-auto" onClick={remove}>
              Remove
            </Button>
          )}
          <Button type="submit" look="primary">
            Save the {noun}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
