import { Dialog } from '@/components/ui/dialog';
import { Fetched } from '@/components/ui/fetched';
import { Select, TextField, Tick } from '@/components/ui/field';
import { Form } from '@/components/ui/form';
import { Problem } from '@/components/ui/problem';
import { Resumed } from '@/components/ui/resumed';
import { SaveOrRemove } from '@/components/ui/save-or-remove';
import { useCommand } from '@/components/ui/use-command';
import { textOf, useDraft } from '@/lib/client/drafts';
import { LIMITS } from '@/lib/input/limits';
import { ROW_MOODS } from '@/lib/terms/moods';
import type { Prepared } from '@/lib/travel/records/prepared';
import { BLANK_SCRIPT, Passages } from '../encounter/passages';
import { GlyphPicker, THREAT_GLYPHS } from '../glyph-picker';
import { PictureField } from '../picture-field';
import { useImageUpload } from '../use-image-upload';
import { BuiltInSearch } from './built-in-search';
import { CreatureRows } from './creature-rows';
import { IntoTable } from './into-table';
import { usePrepared } from './use-prepared';

type Typed = Omit<Prepared, 'hazard' | 'boons'>;

const BLANK: Typed = { ...BLANK_SCRIPT, mood: 'threat', creatures: [], stealthy: false, picture: null };
const MOODS = Object.entries(ROW_MOODS).filter(([mood]) => mood !== 'nothing');

const typedPart = ({ hazard: _hazard, boons: _boons, ...typed }: Prepared): Typed => typed;

interface Props {
  id?: string;
  onClose: () => void;
}

function PreparedForm({ id, saved, bestiary, onClose }: Props & { saved: Typed; bestiary: string[] }) {
  const draft = useDraft(`prepared ${id ?? 'new'}`, saved);
  const { run, pending, refusal } = useCommand(onClose, draft);
  const upload = useImageUpload();
  const { glyph, mood, creatures, stealthy, picture } = draft.value;

  return (
    <>
      <Resumed draft={draft} />
      {id ? (
        <IntoTable id={id} name={saved.name} />
      ) : (
        <BuiltInSearch onChoose={(copy) => draft.change(typedPart(copy))} />
      )}
      <Form
        onSubmit={() => run({ type: 'prepared.set', id, encounter: draft.value })}
        className="grid! grid-cols-1 sm:grid-cols-2"
      >
        <TextField label="Name" required maxLength={LIMITS.nameLength} {...textOf(draft, 'name')} />
        <Select
          label="What it is"
          value={mood}
          onChange={({ target }) => draft.change({ mood: target.value as Typed['mood'] })}
        >
          {MOODS.map(([mood, name]) => (
            <option key={mood} value={mood}>
              {name}
            </option>
          ))}
        </Select>
        <div className="col-span-full">
          <GlyphPicker
            glyphs={THREAT_GLYPHS.includes(glyph) ? THREAT_GLYPHS : [glyph, ...THREAT_GLYPHS]}
            value={glyph}
            onChange={(glyph) => draft.change({ glyph })}
          />
        </div>
        <CreatureRows rows={creatures} bestiary={bestiary} onChange={(creatures) => draft.change({ creatures })} />
        <Passages draft={draft} />
        <div className="col-span-full flex flex-wrap items-center gap-3">
          <PictureField picture={picture} upload={upload} onChange={(picture) => draft.change({ picture })} />
          <Tick
            label="It lies in wait"
            checked={stealthy}
            onChange={({ target }) => draft.change({ stealthy: target.checked })}
          />
        </div>
        <Problem className="col-span-full">{upload.error?.message ?? refusal}</Problem>
        <SaveOrRemove
          what="encounter"
          pending={pending || upload.isPending}
          onRemove={id ? () => run({ type: 'prepared.remove', id }) : undefined}
        />
      </Form>
    </>
  );
}

export function PreparedDialog({ id, onClose }: Props) {
  const query = usePrepared();
  return (
    <Dialog title={id ? 'Your encounter' : 'Prepare an encounter'} onClose={onClose} wide>
      <Fetched query={query}>
        {({ prepared, bestiary }) => {
          const saved = id ? prepared[id] && typedPart(prepared[id]) : BLANK;
          return saved ? <PreparedForm {...{ id, saved, bestiary, onClose }} /> : <p>It has been removed.</p>;
        }}
      </Fetched>
    </Dialog>
  );
}
