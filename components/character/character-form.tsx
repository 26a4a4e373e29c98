import { useState } from 'react';
import { CharacterFileButton } from '@/components/import/character-file-button';
import { Button } from '@/components/ui/button';
import { TextField, Tick } from '@/components/ui/field';
import { Stepper } from '@/components/ui/stepper';
import { useTable } from '@/lib/client/store';
import { LIMITS } from '@/lib/terms/limits';
import { BLANK_SHEET, PORTRAIT_COLOURS, PORTRAITS, type Sheet } from '@/lib/terms/sheet';
import { KitFields } from './kit-fields';
import { LikenessFields } from './likeness-fields';
import { RareFields } from './rare-fields';
import { SkillFields } from './skill-fields';

interface Props {
  sheet?: Sheet;
  submitLabel: string;
  /** `exhaustion` is given only when the sheet came from a file. */
  onSubmit: (sheet: Sheet, exhaustion?: number) => Promise<unknown>;
}

export function CharacterForm({ sheet: given, submitLabel, onSubmit }: Props) {
  const place = useTable((table) => Object.keys(table.roster).length);
  const [sheet, setSheet] = useState<Sheet>(
    given ?? {
      ...BLANK_SHEET,
      portrait: PORTRAITS[place % PORTRAITS.length]!,
      colour: place % PORTRAIT_COLOURS.length,
    },
  );
  const [fromFile, setFromFile] = useState<{ exhaustion: number } | null>(null);
  const [busy, setBusy] = useState(false);
  const change = (fields: Partial<Sheet>) => setSheet((sheet) => ({ ...sheet, ...fields }));

  return (
    <form
      className="grid grid-cols-1 gap-4"
      onSubmit={async (event) => {
        event.preventDefault();
        setBusy(true);
        await onSubmit(sheet, fromFile?.exhaustion);
        setBusy(false);
      }}
    >
      <CharacterFileButton
        onRead={(read) => {
          change({ ...read.sheet, portrait: sheet.portrait, colour: sheet.colour });
          setFromFile({ exhaustion: read.exhaustion });
        }}
      />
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
      <SkillFields sheet={sheet} change={change} />
      <Tick
        label="Proficient in Constitution saves"
        className="-my-2"
        checked={sheet.conSaveProficient}
        onChange={(event) => change({ conSaveProficient: event.target.checked })}
      />
      <KitFields sheet={sheet} change={change} />
      <RareFields sheet={sheet} change={change} />
      <div className="dock -mt-4 bg-panel">
        <Button type="submit" look="primary" className="min-h-12 text-[17px]" disabled={busy}>
          {busy ? 'Saving…' : submitLabel}
        </Button>
      </div>
    </form>
  );
}
