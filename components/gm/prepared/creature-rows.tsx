import { Plus, X } from 'lucide-react';
import { useId } from 'react';
import { Button } from '@/components/ui/button';
import { TextField } from '@/components/ui/field';
import { NumberField } from '@/components/ui/number-field';
import { useGm } from '@/lib/client/store';
import { LIMITS } from '@/lib/input/limits';
import type { Prepared } from '@/lib/travel/records/prepared';

type Rows = Prepared['creatures'];

/** The creatures of a prepared encounter or a mover. `bestiary` holds the names to offer besides the GM's own. */
export function CreatureRows(props: { rows: Rows; bestiary: string[]; onChange: (rows: Rows) => void }) {
  const { rows, bestiary, onChange } = props;
  const own = useGm((gm) => gm.creatures.names);
  const list = useId();
  return (
    <div className="col-span-full grid grid-cols-1 gap-2">
      <datalist id={list}>
        {[...new Set([...Object.values(own), ...bestiary])].map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
      {rows.map((row, place) => (
        <div key={place} className="flex items-end gap-2">
          <NumberField
            label="How many"
            className="w-24"
            step={1}
            min={1}
            max={LIMITS.creatureCount}
            value={row.count}
            onChange={(count) => onChange(rows.with(place, { ...row, count }))}
          />
          <TextField
            label="Creature"
            className="flex-1"
            list={list}
            required
            maxLength={LIMITS.nameLength}
            value={row.name}
            onChange={({ target }) => onChange(rows.with(place, { ...row, name: target.value }))}
          />
          <Button
            look="quiet"
            className="px-0"
            aria-label={`Take out ${row.name || 'this creature'}`}
            onClick={() => onChange(rows.toSpliced(place, 1))}
          >
            <X />
          </Button>
        </div>
      ))}
      {rows.length < LIMITS.rowCreatures && (
        <Button className="justify-self-start" onClick={() => onChange([...rows, { name: '', count: 1 }])}>
          <Plus /> Add creatures
        </Button>
      )}
    </div>
  );
}
