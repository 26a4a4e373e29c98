import { TextField } from '@/components/ui/field';
import { NumberField } from '@/components/ui/number-field';
import { LIMITS } from '@/lib/input/limits';

interface Fields {
  name: string;
  count: number;
}

export function VesselFields({ name, count, onChange }: Fields & { onChange: (fields: Partial<Fields>) => void }) {
  return (
    <div className="grid grid-cols-2 gap-3">
      <TextField
        label="Name"
        required
        autoComplete="off"
        maxLength={LIMITS.nameLength}
        value={name}
        onChange={(event) => onChange({ name: event.target.value })}
      />
      <NumberField
        label="How many"
        min={1}
        max={LIMITS.vesselsAlike}
        step={1}
        value={count}
        onChange={(count) => onChange({ count })}
      />
    </div>
  );
}
