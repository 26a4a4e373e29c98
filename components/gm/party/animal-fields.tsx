import { Select, TextField } from '@/components/ui/field';
import { NumberField } from '@/components/ui/number-field';
import { LIMITS } from '@/lib/input/limits';
import { GAITS, type Gait } from '@/lib/terms/animals';
import type { Animal } from '@/lib/travel/records/animal';
import { GAIT_LOOKS } from './gaits';

interface Props {
  animal: Animal;
  onChange: (animal: Animal) => void;
  chooseGait: boolean;
}

export function AnimalFields({ animal, onChange, chooseGait }: Props) {
  const figure = (key: 'speed' | 'capacity' | 'load' | 'feed' | 'water') => ({
    value: animal[key],
    onChange: (value: number) => onChange({ ...animal, [key]: value }),
  });

  return (
    <div className="grid grid-cols-6 items-end gap-3 *:col-span-3">
      <TextField
        label="Name"
        className={chooseGait ? undefined : 'col-span-6!'}
        required
        maxLength={LIMITS.nameLength}
        value={animal.name}
        onChange={(event) => onChange({ ...animal, name: event.target.value })}
      />
      {chooseGait && (
        <Select
          label="Takes terrain as"
          value={animal.gait}
          onChange={(event) => onChange({ ...animal, gait: event.target.value as Gait })}
        >
          {GAITS.map((gait) => (
            <option key={gait} value={gait}>
              {GAIT_LOOKS[gait].name}
            </option>
          ))}
        </Select>
      )}
      <NumberField label="Speed (ft)" className="col-span-2!" min={5} step={1} {...figure('speed')} />
      <NumberField label="Capacity (lb)" className="col-span-2!" {...figure('capacity')} />
      <NumberField label="Baggage (lb)" className="col-span-2!" {...figure('load')} />
      <NumberField label="Feed a dry day (lb)" {...figure('feed')} />
      <NumberField label="Water a dry day (gal)" {...figure('water')} />
    </div>
  );
}
