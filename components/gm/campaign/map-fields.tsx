import { Dices } from 'lucide-react';
import { Button } from '@/components/ui/button';
import { TextField } from '@/components/ui/field';
import { Fold } from '@/components/ui/fold';
import { NumberField } from '@/components/ui/number-field';
import { Segmented } from '@/components/ui/segmented';
import type { AtlasOrder } from '@/lib/atlas/generate/generate';
import { LIMITS } from '@/lib/input/limits';
import { CLIMATE_CHOICES } from './choices';
import { LayoutSelect } from './layout-select';

const SIZES = {
  Small: { columns: 22, rows: 18 },
  Medium: { columns: 36, rows: 28 },
  Large: { columns: 64, rows: 48 },
};
const SIZE_NAMES = Object.keys(SIZES) as (keyof typeof SIZES)[];

/** Too long to be guessed from a stretch of coast: whoever has the seed has the whole map. */
const freshSeed = () => Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join('-');

export const freshMapOrder = (): AtlasOrder => ({
  seed: freshSeed(),
  ...SIZES.Medium,
  climate: 'temperate',
  layout: { orientation: 'pointy', offset: 'odd' },
});

export function MapFields({ value, onChange }: { value: AtlasOrder; onChange: (order: AtlasOrder) => void }) {
  const change = (fields: Partial<AtlasOrder>) => onChange({ ...value, ...fields });
  const size = SIZE_NAMES.find((name) => SIZES[name].columns === value.columns && SIZES[name].rows === value.rows);
  const side = { min: LIMITS.shortestGeneratedSide, max: LIMITS.mapSide, step: 1 };

  return (
    <div className="flex min-w-0 flex-col gap-2">
      <div className="flex flex-wrap gap-2">
        <Segmented
          label="Map size"
          className="flex-auto"
          options={SIZE_NAMES.map((name) => ({ value: name, label: name }))}
          value={size ?? null}
          onChange={(name) => change(SIZES[name])}
        />
        <Button data-repeats className="flex-auto px-3" onClick={() => change({ seed: freshSeed() })}>
          <Dices /> Another map
        </Button>
      </div>
      {value.shape !== 'caverns' && (
        <Segmented
          label="Climate"
          className="flex-wrap"
          options={CLIMATE_CHOICES}
          value={value.climate}
          onChange={(climate) => change({ climate })}
        />
      )}
      {/* A browser cannot point out a fault in a field that is folded away. */}
      <div onInvalid={(event) => (event.currentTarget.querySelector('details')!.open = true)}>
        <Fold title="Seed, exact size and grid">
          <div className="grid grid-cols-2 gap-3">
            <NumberField label="Columns" {...side} value={value.columns} onChange={(columns) => change({ columns })} />
            <NumberField label="Rows" {...side} value={value.rows} onChange={(rows) => change({ rows })} />
          </div>
          <TextField
            label="Seed"
            hint="The same seed and size always give the same country."
            maxLength={LIMITS.nameLength}
            value={value.seed}
            onChange={(event) => change({ seed: event.target.value })}
          />
          <LayoutSelect value={value.layout} onChange={(layout) => change({ layout })} />
        </Fold>
      </div>
    </div>
  );
}
