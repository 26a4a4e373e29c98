import { Move, Plus, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { regionColour } from '@/components/map/region-colour';
import { Button } from '@/components/ui/button';
import { ConfirmCommand } from '@/components/ui/confirm-command';
import { Select, TextField } from '@/components/ui/field';
import { Form } from '@/components/ui/form';
import { NumberField } from '@/components/ui/number-field';
import type { Region } from '@/lib/atlas/records';
import { send } from '@/lib/client/connection';
import { textOf, useDraft } from '@/lib/client/drafts';
import { useGm } from '@/lib/client/store';
import type { Hex } from '@/lib/hex/hex';
import { LIMITS } from '@/lib/input/limits';
import type { BrushProps } from './brush';
import { BrushSize, DrawOrErase, Hint } from './brush-options';
import { strandedTables } from './stranded-tables';

interface NameProps {
  region?: Region;
  onSubmit: (name: string, angle: number) => Promise<{ ok: boolean }> | void;
}

/** A new region's name waits for a hex to be picked; an old one's is saved where it is. */
function NameForm({ region, onSubmit }: NameProps) {
  const mapId = useGm((gm) => gm.mapId);
  const saved = { name: region?.name ?? '', angle: region?.angle ?? 0 };
  const draft = useDraft(`region ${mapId} ${region ? `${region.hex} ${region.name}` : 'new'}`, saved);
  const { name, angle } = draft.value;
  return (
    <Form onSubmit={async () => (await onSubmit(name.trim(), angle))?.ok !== false && draft.discard()}>
      <div className="grid grid-cols-[1fr_5.5rem] gap-2">
        <TextField
          label="Name"
          required
          pattern=".*\S.*"
          maxLength={LIMITS.nameLength}
          placeholder="The Tumbledowns"
          {...textOf(draft, 'name')}
        />
        <NumberField label="Slant, °" min={-90} max={90} value={angle} onChange={(angle) => draft.change({ angle })} />
      </div>
      {(!region || name !== region.name || angle !== region.angle) && (
        <Button type="submit">
          {region ? (
            'Save the name'
          ) : (
            <>
              <Plus /> Put it on the map
            </>
          )}
        </Button>
      )}
    </Form>
  );
}

/** Asks first if a table is rolled in this region alone. */
function RemoveRegion({ number, name }: { number: number; name: string }) {
  const tables = useGm((gm) => strandedTables(gm, (region) => region === number));
  const [asking, setAsking] = useState(false);
  const command = { type: 'region.remove', number } as const;
  return (
    <>
      <Button onClick={() => (tables ? setAsking(true) : send(command))}>
        <Trash2 /> Remove
      </Button>
      {asking && (
        <ConfirmCommand title={`Remove ${name}?`} action="Remove it" command={command} onClose={() => setAsking(false)}>
          <p>{tables}</p>
          <p className="text-muted">Undo brings everything back.</p>
        </ConfirmCommand>
      )}
    </>
  );
}

export function RegionsPanel({ brush, change, onFind }: BrushProps & { onFind: (hex: Hex) => void }) {
  const regions = useGm((gm) => gm.regions);
  const number = brush.region;
  const region = number === null ? undefined : regions[number];

  if (brush.naming) {
    return (
      <>
        <p role="status" className="font-semibold wrap-anywhere text-ember">
          Pick the hex to write “{brush.naming.name}” on.
        </p>
        <Button onClick={() => change({ naming: null })}>Cancel</Button>
      </>
    );
  }

  return (
    <>
      <Select
        label="Region"
        value={number ?? ''}
        onChange={({ target }) => {
          const chosen = target.value ? Number(target.value) : null;
          change({ region: chosen });
          if (chosen !== null) onFind(regions[chosen]!.hex);
        }}
      >
        <option value="">A new region or label</option>
        {Object.entries(regions)
          .sort(([, a], [, b]) => a.name.localeCompare(b.name))
          .map(([id, { name }]) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
      </Select>
      {number !== null && region ? (
        <>
          <p className="flex items-center gap-2 text-sm text-muted">
            <span aria-hidden className="hexagon size-6 shrink-0" style={{ background: regionColour(number) }} />
            Paint the hexes that belong to it, or leave it as a label.
          </p>
          <DrawOrErase brush={brush} change={change} />
          <BrushSize brush={brush} change={change} />
          <NameForm
            region={region}
            onSubmit={(name, angle) => send({ type: 'region.set', number, region: { ...region, name, angle } })}
          />
          <div className="flex gap-2 *:flex-auto">
            <Button onClick={() => change({ naming: region })}>
              <Move /> Move its name
            </Button>
            <RemoveRegion number={number} name={region.name} />
          </div>
        </>
      ) : (
        <>
          <NameForm onSubmit={(name, angle) => change({ naming: { name, angle } })} />
          <Hint>
            Players see a name once they know the hex that it is written on. A painted region can have its own encounter
            table.
          </Hint>
        </>
      )}
    </>
  );
}
