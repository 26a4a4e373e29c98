import { useState } from 'react';
import { CharacterFileButton } from '@/components/import/character-file-button';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { TextField } from '@/components/ui/field';
import { Form } from '@/components/ui/form';
import { Problem } from '@/components/ui/problem';
import { Stepper } from '@/components/ui/stepper';
import { useCommand } from '@/components/ui/use-command';
import { BLANK_SHEET } from '@/lib/character/blank-sheet';
import { PORTRAIT_COLOURS, PORTRAITS } from '@/lib/character/portraits';
import type { Sheet } from '@/lib/character/sheet';
import { useDraft } from '@/lib/client/drafts';
import { useTable, useTableState } from '@/lib/client/store';
import { LIMITS } from '@/lib/input/limits';
import type { TravellerView } from '@/lib/protocol/traveller-view';
import { FigureFields } from './figure-fields';
import { FileExhaustion } from './file-exhaustion';
import { LikenessFields } from './likeness-fields';

interface Props {
  /** Left out to add one, whose seat a phone then takes. */
  traveller?: TravellerView;
  onSaved?: () => void;
  onClose: () => void;
}

export function SheetDialog({ traveller, onClose, onSaved = onClose }: Props) {
  const gm = useTableState((state) => state.as === 'gm');
  const place = useTable((table) => Object.keys(table.roster).length);
  const [blank] = useState<Sheet>({
    ...BLANK_SHEET,
    portrait: PORTRAITS[place % PORTRAITS.length]!,
    colour: place % PORTRAIT_COLOURS.length,
  });
  const draft = useDraft<Sheet & { fromFile: { exhaustion: number; taken: boolean } | null }>(
    `sheet ${traveller?.id ?? 'new'}`,
    { ...(traveller?.sheet ?? blank), fromFile: null },
  );
  const { fromFile, ...sheet } = draft.value;
  const { change } = draft;
  const exhaustionNow = traveller?.exhaustion ?? 0;
  const exhaustion = fromFile?.taken ? fromFile.exhaustion : undefined;
  const { run, pending, refusal } = useCommand(onSaved, draft);
  const save = () =>
    run(
      traveller
        ? { type: 'traveller.edit', traveller: traveller.id, sheet, exhaustion }
        : { type: 'traveller.add', sheet, exhaustion },
    );
  const [title, action] = traveller
    ? [`Edit ${traveller.sheet.name}`, 'Save']
    : gm
      ? ['Add a character', 'Add to the party']
      : ['Your character', 'Join the party'];

  return (
    <Dialog wide={gm} title={title} draft={draft} onClose={onClose}>
      <Form className="gap-4!" onSubmit={save}>
        <CharacterFileButton
          onRead={(read) => {
            change({ ...read.sheet, portrait: sheet.portrait, colour: sheet.colour });
            // A file knows nothing of exhaustion gained at this table, so a lower figure is only offered.
            change({ fromFile: { exhaustion: read.exhaustion, taken: read.exhaustion > exhaustionNow } });
          }}
        />
        {fromFile && (
          <FileExhaustion
            inFile={fromFile.exhaustion}
            now={exhaustionNow}
            gm={gm}
            taken={fromFile.taken}
            onTaken={(taken) => change({ fromFile: { ...fromFile, taken } })}
          />
        )}
        <div className="grid grid-cols-2 gap-3">
          <TextField
            label="Name"
            required
            pattern=".*\S.*"
            title="A name cannot be blank."
            autoComplete="off"
            maxLength={LIMITS.nameLength}
            value={sheet.name}
            onChange={(event) => change({ name: event.target.value })}
          />
          <TextField
            label="Calling"
            placeholder="Halfling rogue"
            autoComplete="off"
            maxLength={LIMITS.nameLength}
            value={sheet.calling}
            onChange={(event) => change({ calling: event.target.value })}
          />
          <Stepper label="Level" value={sheet.level} least={1} most={20} onChange={(level) => change({ level })} />
          <Stepper
            label="Speed"
            className={fromFile ? '[&>div]:border-2 [&>div]:border-ember' : undefined}
            value={sheet.speed}
            least={5}
            most={300}
            step={5}
            show={(feet) => `${feet} ft`}
            onChange={(speed) => change({ speed })}
          />
          {fromFile && (
            <p role="status" className="col-span-full text-ember">
              Check the speed: a file may leave out what a class, a feat or armour does to it.
            </p>
          )}
        </div>
        <LikenessFields sheet={sheet} change={change} />
        <FigureFields sheet={sheet} change={change} />
        <div className="dock -mt-4 bg-panel">
          <Problem>{refusal}</Problem>
          <Button type="submit" look="primary" className="min-h-12 text-[17px]" disabled={pending}>
            {pending ? 'Saving…' : action}
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}
