import { TextField } from '@/components/ui/field';
import { diceRange } from '@/lib/dice/notation';
import { LIMITS } from '@/lib/input/limits';
import type { RollTable } from '@/lib/travel/records/random-table';

/** The fields for a table's name and dice. */
export function TableHeading({
  table,
  onChange,
}: {
  table: RollTable;
  onChange: (change: Partial<RollTable>) => void;
}) {
  const invalid = diceRange(table.dice) ? '' : 'Write dice such as 1d100 or 2d6.';
  return (
    <div className="grid grid-cols-[minmax(0,1fr)_9rem] gap-3">
      <TextField
        label="Name"
        required
        pattern=".*\S.*"
        maxLength={LIMITS.nameLength}
        value={table.name}
        onChange={(event) => onChange({ name: event.target.value })}
      />
      <TextField
        label="Dice"
        hint={invalid}
        ref={(input) => input?.setCustomValidity(invalid)}
        spellCheck={false}
        value={table.dice}
        onChange={(event) => onChange({ dice: event.target.value })}
      />
    </div>
  );
}
