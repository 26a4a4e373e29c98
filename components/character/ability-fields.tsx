import { Chips } from '@/components/ui/chips';
import { Stepper } from '@/components/ui/stepper';
import { ABILITIES, type AbilityId } from '@/lib/terms/characters';
import { signed } from '@/lib/text/figures';
import type { SheetFields } from './sheet-fields';

type Props = SheetFields & { title: string; abilities: AbilityId[] };

export function AbilityFields({ sheet, change, title, abilities }: Props) {
  if (abilities.length === 0) return null;
  return (
    <fieldset className="min-w-0">
      <legend className="capitals mb-2 text-muted">{title}</legend>
      <div className="grid grid-cols-2 gap-3">
        {abilities.map((ability) => (
          <Stepper
            key={ability}
            label={ABILITIES[ability]}
            value={sheet.abilities[ability]}
            least={-5}
            most={10}
            show={signed}
            onChange={(value) => change({ abilities: { ...sheet.abilities, [ability]: value } })}
          />
        ))}
      </div>
    </fieldset>
  );
}

export function SaveFields({ sheet, change, title, abilities }: Props) {
  if (abilities.length === 0) return null;
  return (
    <Chips
      label={title}
      options={abilities.map((value) => ({ value, label: `${ABILITIES[value]} saves` }))}
      chosen={sheet.saves}
      onChange={(saves) => change({ saves })}
    />
  );
}
